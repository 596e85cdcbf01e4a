"""Who sits where, and with which options."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from attrs import Factory, evolve, frozen

from tablee.bots.contract import ALL_LEVELS
from tablee.bots.traits import trait_of
from tablee.match.variant import Variant, check_variant
from tablee.registry import game_named
from tablee.rules.contract import Choice
from tablee.rules.options import written_options
from tablee.rules.validation import Unreadable, plain_text, require
from tablee.text.direction import isolated
from tablee.text.language import _, current_language
from tablee.text.wording import colour_name, wording_for

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
REGULARS = (
    *("Basile", "Madeleine", "Romarin", "Clémentine", "Anis", "Olive"),
    *("Colin", "Prune", "Marius", "Cerise", "Amandine", "Sésame"),
)
DEFAULT_LEVEL = "medium"
MAX_NAME = 20


@frozen
class Seat:
    colour: str
    level: str | None = None  # None for a person
    name: str = ""  # empty until somebody chooses one
    face: str = ""  # by the name of one of the regulars
    guest: int = 0  # the number of the guest who plays it from a screen of their own, or 0
    held_by: int | None = None  # the partner's seat, if its person plays this one too

    @property
    def portrait(self) -> str:
        """A person with no name has the plain face."""
        return self.face if self.level or self.guest or self.name else ""

    @property
    def character(self) -> str:
        """The regular who plays here. A person who wears that face gets no hints in their manner."""
        return self.face if self.level else ""


@frozen
class Setup:
    game: str
    seats: tuple[Seat, ...]
    options: dict[str, Choice] = Factory(dict)  # those left out take their default
    extras: dict[str, Any] = Factory(dict)  # carried whole, so that a saved game outlives the packs it came from

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.level is None)

    @property
    def usual_level(self) -> str:
        """For one more bot."""
        return next((seat.level for seat in self.seats if seat.level), DEFAULT_LEVEL)

    def seats_of(self, guest: int) -> tuple[int, ...]:
        """With 0, the seats of the people at the host's own screen."""
        return tuple(number for number in self.people if self.guest_at(number) == guest)

    def own_seats_of(self, guest: int) -> tuple[int, ...]:
        """One for each person, though they may play a partner's too."""
        return tuple(number for number in self.seats_of(guest) if self.seats[number].held_by is None)

    def seats_with(self, number: int) -> tuple[int, ...]:
        """All those of whoever plays this one."""
        return tuple(other for other in range(len(self.seats)) if self.holder_of(other) == self.holder_of(number))

    def is_left_to_bots_by(self, resigned: Collection[int]) -> bool:
        return bool(resigned) and set(self.people) <= set(resigned)

    def holder_of(self, number: int) -> int:
        """The own seat of whoever plays this one."""
        held_by = self.seats[number].held_by
        return number if held_by is None else held_by

    def guest_at(self, number: int) -> int:
        return self.seats[self.holder_of(number)].guest

    def portrait_at(self, number: int) -> str:
        return self.seats[self.holder_of(number)].portrait

    def possible_holder(self, number: int) -> int | None:
        """The partner who could play this seat as well as their own."""
        partners = (other for team in self.teams() if number in team for other in team if other != number)
        return next((other for other in partners if other in self.people and self.seats[other].held_by is None), None)

    def at_one_screen(self) -> "Setup":
        return evolve(self, seats=tuple(evolve(seat, guest=0) for seat in self.seats))

    def names(self) -> list[str]:
        """As they are shown, ready to sit in a sentence. `Seat.name` is what was typed, and what is saved."""
        own = [
            isolated(seat.name) or (seat.face if seat.level else "") or _("Player {number}", number=number)
            for number, seat in enumerate(self.seats, 1)
        ]
        return [
            name if seat.held_by is None else f"{own[seat.held_by]} ({colour_name(seat.colour)})"
            for name, seat in zip(own, self.seats, strict=True)
        ]

    def all_options(self) -> dict[str, Choice]:
        offered = game_named(self.game).options(len(self.seats), current_language())
        return {option.key: self.options.get(option.key, option.default) for option in offered}

    def teams(self) -> tuple[tuple[int, ...], ...]:
        return game_named(self.game).teams(len(self.seats), self.all_options())

    def settled(self) -> "Setup":
        """With the defaults written in, since some follow the language of the screen."""
        offered = game_named(self.game).options(len(self.seats), current_language())
        return evolve(self, options=written_options(self.options, offered))

    def resized(self, players: int, rng: Random) -> "Setup":
        """Drops the last seats or adds bots, and forgets any option that the new table does not offer."""
        seats = list(self.seats[:players])
        while len(seats) < players:
            colour = next(colour for colour in COLOURS if all(seat.colour != colour for seat in seats))
            seats.append(Seat(colour, self.usual_level, face=free_face(seats, rng)))
        offered = {option.key: option.choices for option in game_named(self.game).options(players, current_language())}
        options = {key: choice for key, choice in self.options.items() if choice in offered.get(key, ())}
        return evolve(self, seats=tuple(seats), options=options).mended(rng)

    def mended(self, rng: Random) -> "Setup":
        """A bot takes any seat whose holder has gone, or is no longer its partner."""
        seats = list(self.seats)
        for number, seat in enumerate(seats):
            if seat.held_by not in (None, self.possible_holder(number)):
                seats[number] = Seat(seat.colour, self.usual_level, face=free_face(seats, rng))
        return evolve(self, seats=tuple(seats))

    def variant(self) -> Variant:
        return Variant(self.game, len(self.seats), self.options)

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        """Whoever had the seat's new colour takes its old one."""
        old_colour = self.seats[number].colour
        seats = [evolve(other, colour=old_colour) if other.colour == seat.colour else other for other in self.seats]
        seats[number] = seat
        return evolve(self, seats=tuple(seats))


def free_face(seats: Sequence[Seat], rng: Random) -> str:
    """Of the trait that is rarest among the bots there, so that a table has one of each."""
    traits = [trait_of(seat.face) for seat in seats if seat.level]
    free = [face for face in REGULARS if all(seat.face != face for seat in seats)]
    rarest = min(traits.count(trait_of(face)) for face in free)
    return rng.choice([face for face in free if traits.count(trait_of(face)) == rarest])


def quick_setup(
    game: str, rng: Random, players: int | None = None, level: str = DEFAULT_LEVEL, people: int = 1
) -> Setup:
    count = game_named(game).default_players if players is None else players
    seats = Setup(game, tuple(map(Seat, COLOURS[:people]))).resized(count, rng).seats
    return Setup(game, tuple(evolve(seat, level=level) if seat.level else seat for seat in seats))


def obstacle_to(setup: Setup) -> str | None:
    """Why the players' own pieces cannot serve this table, in words."""
    try:
        refusal = game_named(setup.game).check_extras(len(setup.seats), setup.options, setup.extras)
    except Unreadable:
        return _("That is more than one game can hold: leave a pack out.")
    return wording_for(setup.game).refusal(refusal, setup.names()) if refusal else None


def check_setup(setup: Setup) -> None:
    """Raises `Unreadable` for a set-up that no table could have."""
    game = game_named(setup.game)
    players = len(setup.seats)
    check_variant(setup.variant())
    require(game.check_extras(players, setup.options, setup.extras) is None, "the packs are too small for the table")
    colours = [seat.colour for seat in setup.seats]
    require(len(set(colours) & set(COLOURS)) == players, f"each seat needs its own colour among {', '.join(COLOURS)}")
    guests = [seat.guest for seat in setup.seats if seat.guest]
    require(len(set(guests)) == len(guests), "a guest has one seat at most")
    for number, seat in enumerate(setup.seats):
        if seat.held_by is not None:
            is_free = seat.level is None and not seat.guest
            require(
                is_free and seat.held_by == setup.possible_holder(number),
                "only a person who is its partner holds a seat",
            )
        require(seat.guest == 0 or (seat.guest > 0 and seat.level is None), "a guest is a person, numbered from 1")
        require(seat.level in (None, *ALL_LEVELS), f"unknown level {seat.level!r:.40}")
        require(seat.face in ("", *REGULARS), f"unknown face {seat.face!r:.40}")
        require(len(seat.name) <= MAX_NAME, f"a name has at most {MAX_NAME} characters")
        require(seat.name == plain_text(seat.name), "a name holds characters that cannot be shown")
