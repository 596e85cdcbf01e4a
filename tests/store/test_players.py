import json
import shutil
from random import Random

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from tablee.bots.traits import trait_of
from tablee.match.seating import Visitor, with_guest
from tablee.match.setup import quick_setup
from tablee.rules.validation import Unreadable
from tablee.store.library import Library
from tablee.store.players import (
    FIRST,
    Household,
    enrol_guests,
    players_file,
    read_household,
    with_player,
    write_household,
)
from tests.store.test_files import SAMPLES


def table(*names, game="toque"):
    setup = quick_setup(game, Random(0), people=len(names))
    for number, name in enumerate(names):
        setup = setup.with_seat(number, evolve(setup.seats[number], name=name))
    return setup


def ids_at(household, setup):
    return {seat: player.id for seat, player in household.players_at(setup).items()}


def test_the_first_name_at_this_screen_takes_the_first_players_place():
    household = Household().welcoming(table("Zoé", "Paul"))
    assert [(player.id == FIRST, player.name) for player in household.players] == [(True, "Zoé"), (False, "Paul")]
    assert len({player.face for player in household.players}) == 2


def test_someone_beside_the_nameless_first_player_is_another_player():
    household = Household().welcoming(setup := table("", "Paul"))
    assert ids_at(household, setup) == {0: FIRST, 1: household.called("Paul").id}


@pytest.mark.parametrize("typed", ["zoé", " ZOÉ ", "Zoe\u0301"])
def test_a_name_is_known_however_it_is_typed(typed):
    household = Household().welcoming(table("Zoé"))
    assert household.welcoming(table(typed)) == household
    assert household.seated(table(typed)).seats[0].name == "Zoé"


def test_a_game_begun_before_a_renaming_is_still_theirs_and_a_newcomer_may_have_the_name():
    household = Household().welcoming(table("Zoé"))
    household = household.renamed(FIRST, "Zo", "Olive")
    assert ids_at(household, table("Zoé")) == ids_at(household, table("")) == {0: FIRST}
    household = household.with_new("Zoé", "Prune")
    assert ids_at(household, table("Zoé", "Zo")) == {0: household.players[1].id, 1: FIRST}


def test_nobody_sits_twice():
    household = Household().welcoming(table("Zoé"))
    assert ids_at(household, table("", "Zoé", "zoé")) == {1: FIRST}


def test_a_guest_is_remembered_but_not_one_who_gave_no_name():
    setup = with_guest(table(""), 1, Visitor(number=1, name="Mamie", face="Olive"))
    setup = with_guest(setup, 2, Visitor(number=2, name="Colin", face="Colin"))
    household = Household().welcoming(setup)
    assert [(each.name, each.face, each.is_guest) for each in household.players[1:]] == [("Mamie", "Olive", True)]
    assert household.members() == []


def test_a_removed_player_who_comes_back_starts_afresh_and_somebody_always_remains():
    household = Household().welcoming(table("Zoé", "Paul"))
    paul = household.called("Paul")
    assert household.without(paul.id).with_new("Paul", "").called("Paul").id != paul.id
    (remaining,) = household.without(paul.id).without(FIRST).players
    assert (remaining.name, remaining.id == FIRST) == ("", False)


def test_a_bot_who_wore_a_players_face_takes_another_with_the_same_habit():
    setup = table("")
    worn = setup.seats[1].face
    seats = with_player(setup, 0, evolve(Household().current, name="Zoé", face=worn)).seats
    assert seats[0].portrait == worn != seats[1].face
    assert trait_of(seats[1].face) == trait_of(worn)


def test_players_of_format_version_1_still_open(tmp_path):
    shutil.copy(SAMPLES / "players-1.json", tmp_path / "players.json")
    household = read_household(Library(tmp_path))
    assert (household.current.name, household.known_as("Zoé").name, len(household.members())) == ("Paul", "Zo", 2)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([], "nobody"),
        ([{"id": "a", "name": "A"}, {"id": "b", "name": "a"}], "one name"),
        ([{"id": "a", "name": "A\nB"}], "cannot be a name"),
        ([{"id": "a", "face": "../x"}], "unknown face"),
    ],
)
def test_a_bad_file_names_its_cause_and_no_game_overwrites_it(players, cause, tmp_path):
    library = Library(tmp_path)
    text = json.dumps({"format": "tablee-players", "version": 1, "players": players})
    players_file(library).write_text(text)
    with pytest.raises(Unreadable, match=cause):
        read_household(library)
    assert enrol_guests(library, with_guest(table(""), 1, Visitor(number=1, name="Zoé", face="Olive"))).called("Zoé")
    assert players_file(library).read_text() == text


NAMES = st.sampled_from(["", "Zoé", "zoé ", "Anne  Marie", "Anne Marie", "\u200b", "Paul", "ﬁﬁ", "FIFI"])


@given(data=st.data())
def test_whatever_is_done_to_a_household_it_can_be_read_back(tmp_path_factory, data):
    household = Household()
    for _ in range(8):
        player = data.draw(st.sampled_from([FIRST, *(each.id for each in household.players)]))
        name = data.draw(NAMES)
        changes = [
            household.welcoming(table(name, data.draw(NAMES))),
            household.with_new(name, "", is_guest=bool(name.strip("\u200b"))),
            household.renamed(player, name, ""),
            household.without(player),
        ]
        household = data.draw(st.sampled_from(changes))
    library = Library(tmp_path_factory.getbasetemp() / "household")
    write_household(library, household)
    assert read_household(library) == household
    assert not household.current.is_guest


def test_a_second_person_with_no_name_is_nobody_and_a_former_name_is_free_for_a_newcomer():
    household = Household().renamed(FIRST, "Paul", "").renamed(FIRST, "Papa", "").with_new("Léa", "")
    assert list(ids_at(household, table("Léa", ""))) == [0]
    assert household.welcoming(table("Paul")).seated(table("Paul")).seats[0].name == "Paul"
