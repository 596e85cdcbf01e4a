"""Who sits where, when some of the players are guests."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from random import Random

from attrs import evolve, frozen

from tablee.bots.traits import trait_of
from tablee.match.setup import MAX_NAME, REGULARS, Seat, Setup
from tablee.registry import game_named
from tablee.rules.validation import plain_text


@frozen(kw_only=True)
class Visitor:
    number: int  # from 1, and 0 for the host
    name: str
    face: str


def seat_name(typed: str) -> str:
    """As a seat can bear it. Empty if none of it would show."""
    name = " ".join(plain_text(" ".join(typed.split())).split())[:MAX_NAME].rstrip()
    return name if as_seen(name) else ""


def distinct_name(wanted: str, taken: Iterable[str]) -> str:
    """Numbered, if someone has it already."""
    name = seat_name(wanted)
    in_use = {as_seen(each) for each in taken}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    candidates = (name[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in candidates if as_seen(each) not in in_use)


def as_seen(name: str) -> str:
    """The same for two names that look the same."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(letter for letter in letters if unicodedata.category(letter) != "Cf").split())


def with_guest(setup: Setup, number: int, visitor: Visitor) -> Setup:
    """A guest who sat elsewhere changes places with whoever had this seat."""
    seats = list(setup.seats)
    for other, seat in enumerate(seats):
        if seat.guest == visitor.number:
            seats[other] = evolve(seats[number], colour=seat.colour)
    seats[number] = Seat(seats[number].colour, name=visitor.name, face=visitor.face, guest=visitor.number)
    return tidied(evolve(setup, seats=tuple(seats)))


def with_bot(setup: Setup, number: int, level: str | None = None) -> Setup:
    level = level or setup.usual_level
    seat = setup.seats[number]
    bot = evolve(seat, level=level) if seat.level else Seat(seat.colour, level)
    return tidied(setup.with_seat(number, bot))


def with_person(setup: Setup, number: int, name: str = "") -> Setup:
    """Someone at the host's own screen."""
    return tidied(setup.with_seat(number, Seat(setup.seats[number].colour, name=name)))


def with_holder(setup: Setup, number: int) -> Setup:
    """The partner plays this seat too."""
    return setup.with_seat(number, Seat(setup.seats[number].colour, held_by=setup.possible_holder(number)))


def refilled(setup: Setup, staying: Iterable[Visitor], waiting: Sequence[Visitor]) -> Setup:
    """Bots replace the guests who have gone, and those who are waiting replace bots, as far as there is room."""
    by_number = {visitor.number: visitor for visitor in staying}
    for number, seat in enumerate(setup.seats):
        if seat.guest in by_number and seat.guest:
            setup = with_guest(setup, number, by_number[seat.guest])
        elif seat.guest:
            setup = with_bot(setup, number)
    free = [number for number, seat in enumerate(setup.seats) if seat.level]
    for number, visitor in zip(free, waiting, strict=False):
        setup = with_guest(setup, number, visitor)
    return tidied(setup)


def alone_at(setup: Setup, number: int) -> Setup:
    """That seat's player, at one screen, among bots."""
    own = setup.seats_with(number)
    seats = (
        evolve(seat, level=None, name=seat.name or (seat.face if seat.level else ""), guest=0)
        if other in own
        else evolve(seat, level=seat.level or setup.usual_level, guest=0, held_by=None)
        for other, seat in enumerate(setup.seats)
    )
    return tidied(evolve(setup, seats=tuple(seats)))


def tidied(setup: Setup) -> Setup:
    """No two seats are called the same, and no bot looks like someone else. Guests come first."""
    setup = setup.mended(Random(0))
    seats = list(setup.seats)
    taken = [seat.name for seat in seats if seat.guest]
    for number, seat in enumerate(seats):
        if seat.name and not seat.guest:
            seats[number] = evolve(seat, name=distinct_name(seat.name, taken))
            taken.append(seats[number].name)
    taken += [seat.portrait for seat in seats if not seat.level]
    for number, seat in enumerate(seats):
        if seat.level:
            in_use = {each.casefold() for each in taken if each != seat.name}
            alike = [face for face in REGULARS if trait_of(face) == trait_of(seat.face)]
            face = next(face for face in (seat.face, *alike, *REGULARS) if face and face.casefold() not in in_use)
            seats[number] = evolve(seat, face=face)
            taken.append(face)
    return evolve(setup, seats=tuple(seats))


def laid_for(setup: Setup, host_names: Sequence[str], visitors: Sequence[Visitor]) -> Setup:
    """Those at the host's screen, and then the guests. The table grows for them as far as the game allows."""
    needed = max(len(setup.seats), len(host_names) + len(visitors))
    counts = game_named(setup.game).player_counts
    setup = setup.resized(next((count for count in counts if count >= needed), counts[-1]), Random())
    for number in setup.people:
        setup = with_bot(setup, number)
    for number, name in enumerate(host_names[: len(setup.seats)]):
        setup = with_person(setup, number, name)
    return refilled(setup, staying=(), waiting=visitors)
