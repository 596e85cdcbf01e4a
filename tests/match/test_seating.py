import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.match.seating import Visitor, distinct_name, laid_for, with_bot, with_guest, with_person
from tablee.match.setup import MAX_NAME, REGULARS, check_setup
from tests.playing import setup_for

VISITORS = [Visitor(number=number, name=REGULARS[-number], face=REGULARS[number]) for number in range(1, 8)]


def guests_of(setup):
    return [None if seat.level else seat.guest for seat in setup.seats]


@pytest.mark.parametrize(
    ("game", "host", "guests", "seated"),
    [
        ("toc", ["Host"], 1, [0, 1, None, None]),
        ("toc", ["Host", "Child"], 3, [0, 0, 1, 2, 3]),
        ("toc", [], 4, [1, 2, 3, 4]),
        ("pic", [""], 7, [0, 1, 2, 3]),
    ],
)
def test_the_table_grows_for_its_guests_as_far_as_the_game_allows(game, host, guests, seated):
    assert guests_of(laid_for(setup_for(game, 4), host, VISITORS[:guests])) == seated


def test_a_guest_changes_places_and_the_colours_stay():
    before = laid_for(setup_for("toc", 4), ["Host"], VISITORS[:1])
    after = with_guest(before, 0, VISITORS[0])
    assert after.names()[:2] == before.names()[1::-1]
    assert [seat.colour for seat in after.seats] == [seat.colour for seat in before.seats]


@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from([*VISITORS, None, *REGULARS[-3:]]))))
def test_however_the_seats_are_arranged_no_two_share_a_name_or_a_guest(changes):
    setup = laid_for(setup_for("toque", 6), ["Host"], [])
    for seat, who in changes:
        if isinstance(who, Visitor):
            setup = with_guest(setup, seat, who)
        else:
            setup = with_person(setup, seat, who) if who else with_bot(setup, seat)
    check_setup(setup)
    guests = [seat.guest for seat in setup.seats if seat.guest]
    assert (len(set(setup.names())), len(set(guests))) == (6, len(guests))


@given(st.text(), st.integers(1, 12))
def test_a_name_always_fits_a_seat_and_is_never_taken(wanted, times):
    taken = []
    for _ in range(times):
        taken.append(distinct_name(wanted, taken))
    assert len({name.casefold() for name in taken}) == times
    assert all(len(name) <= MAX_NAME and "\n" not in name for name in taken)
