"""What every game offers to a host, a client, the bots and the referee."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from enum import Enum
from random import Random
from types import MappingProxyType, ModuleType
from typing import Any, ClassVar, Self, TypeVar

from attrs import frozen

from tablee.rules.chance import Chance
from tablee.rules.dice import Dice
from tablee.rules.validation import require


class Audience(Enum):
    PUBLIC = "public"
    EVERYTHING = "everything"


T = TypeVar("T")
PUBLIC = Audience.PUBLIC
EVERYTHING = Audience.EVERYTHING
Viewer = int | Audience
Choice = int | str
Position = dict[str, Any]
Extras = Mapping[str, Any]  # pieces of the players' own, as JSON that only their game reads
NO_EXTRAS: Extras = MappingProxyType({})


def knows(viewer: Viewer, *seats: int) -> bool:
    """Whether the viewer is in on a secret that these seats share."""
    return viewer is EVERYTHING or viewer in seats


def subclasses_in(module: ModuleType, base: type[T]) -> tuple[type[T], ...]:
    classes = (each for each in vars(module).values() if isinstance(each, type))
    return tuple(each for each in classes if issubclass(each, base) and each is not base)


def clockwise(first: int, players: int) -> list[int]:
    return [(first + offset) % players for offset in range(players)]


@frozen
class Refusal:
    """Why a move is not allowed: a code and its facts, with no words."""

    @property
    def code(self) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "-", type(self).__name__).lower()


@frozen
class GameOver(Refusal):
    pass


@frozen
class NotYourTurn(Refusal):
    due: tuple[int, ...]


@frozen
class NoSuchSeat(Refusal):
    seat: int


@frozen
class UnreadableMove(Refusal):
    text: str


@frozen
class Move(ABC):
    """A decision. A draft is a move that is not finished yet."""

    @abstractmethod
    def __str__(self) -> str:
        """The text that `Game.parse_move` reads back."""


@frozen
class Event:
    """Something that a move brought about."""

    # Whether it shows something that was hidden. With None, it does if it was a rival's move.
    reveals: ClassVar[bool | None] = None

    def seen_by(self, viewer: Viewer) -> Event:
        """The same event, less whatever is hidden from the viewer."""
        return self


@frozen
class Result:
    scores: tuple[int, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)


@frozen
class Judging:
    """For a game whose players may give stars."""

    rounds_done: int = 0  # whose stars are public
    is_open: bool = False  # in the round after those


@frozen
class View(ABC):
    """All that a viewer may know."""

    viewer: Viewer
    actors: tuple[int, ...]
    result: Result | None

    @property
    def seat(self) -> int:
        if isinstance(self.viewer, Audience):
            raise ValueError(f"the {self.viewer.value} view belongs to no seat")
        return self.viewer

    def scene(self) -> int:
        """How many scenes there have been. A scene is a show that the whole room watches together."""
        return 0

    def judging(self) -> Judging:
        return Judging()

    def seen_pieces(self) -> tuple[str, ...]:
        """Those shown so far that are better when new, and that the next game should keep for last."""
        return ()


class State(ABC):
    """A game in progress, secrets included."""

    @property
    @abstractmethod
    def players(self) -> int: ...

    @abstractmethod
    def actors(self) -> tuple[int, ...]:
        """The seats due to act, the foremost first; none once the game is over."""

    @abstractmethod
    def copy(self) -> Self: ...

    def check(self, seat: int, move: Move) -> Refusal | None:
        """The authority on what may be played."""
        if move == self.encore() and 0 <= seat < self.players:
            return None
        return self.check_seat(seat) or self._check(seat, move, finished=True)

    def allows(self, seat: int, move: Move) -> bool:
        return self.check(seat, move) is None

    def check_draft(self, seat: int, draft: Move) -> Refusal | None:
        """Like `check`, but a move need not be finished."""
        return self.check_seat(seat) or self._check(seat, draft, finished=False)

    def check_seat(self, seat: int) -> Refusal | None:
        due = self.actors()
        if not due:
            return GameOver()
        if not 0 <= seat < self.players:
            return NoSuchSeat(seat)
        return None if seat in due else NotYourTurn(due)

    @abstractmethod
    def _check(self, seat: int, move: Move, finished: bool) -> Refusal | None:
        """The game's own rules, for a seat that is due."""

    @abstractmethod
    def moves(self, seat: int) -> Sequence[Move]:
        """The legal moves of a seat that is due, or a sensible few where they are too many."""

    def is_listable(self) -> bool:
        """Whether `moves` is a fair account of what may be played now."""
        return True

    def needs_secret(self, seat: int, draft: Move | None) -> bool:
        """Whether the seat must see something hidden to go on from this draft; if not, it acts on a shared screen."""
        return True

    def draft_after_undo(self, move: Move) -> Move | None:
        """What is left in hand of a move that is taken back."""
        return None

    def encore(self) -> Move | None:
        """A move by which any seat may prolong a finished game."""
        return None

    @abstractmethod
    def apply(self, seat: int, move: Move, chance: Chance) -> list[Event]:
        """Plays a move that `check` has accepted."""

    def random_game(self, dice: Dice) -> int:
        """Plays a copy to its end at random, the way a search would, and returns the number of decisions."""
        state = self.copy()
        chance = Chance(dice.below(1 << 20))
        decisions = 0
        while actors := state.actors():
            moves = state.moves(actors[0])
            state.apply(actors[0], moves[dice.below(len(moves))], chance)
            decisions += 1
        return decisions

    @abstractmethod
    def view(self, viewer: Viewer) -> View: ...

    @abstractmethod
    def result(self) -> Result | None: ...

    @abstractmethod
    def position(self) -> Position:
        """The referee's notation, which `Game.read_position` reads back."""


@frozen
class Option:
    key: str
    choices: tuple[Choice, ...]
    default: Choice
    names_seats: bool = False  # its whole-number choices are seats
    is_house_rule: bool = False  # it is saved only when it differs from the default


class Game(ABC):
    id: str
    player_counts: tuple[int, ...]
    default_players: int
    view_type: type[View]
    event_types: tuple[type[Event], ...]
    has_scenes = False

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        """What can be chosen at set-up. The players' language may steer a default."""
        return ()

    def presets(self) -> dict[str, dict[str, Choice]]:
        """Well-known mixes of its house rules, the book's first. Each lists what differs from the book."""
        return {}

    def in_force(self, players: int, options: Mapping[str, Choice]) -> dict[str, Choice]:
        """The options as they apply, where the size of the table overrides some."""
        return dict(options)

    def check_extras(self, players: int, options: Mapping[str, Choice], extras: Extras) -> Refusal | None:
        """Refuses extras that cannot serve this table, and raises `Unreadable` for damaged ones."""
        require(not extras, f"{self.id} takes no extras")
        return None

    def constants(self, options: Mapping[str, Choice], extras: Extras) -> tuple[Hashable, ...]:
        """Large values in its views and events that follow from the set-up, and so need never be sent."""
        return ()

    def teams(self, players: int, options: Mapping[str, Choice]) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(players))

    @abstractmethod
    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> State: ...

    @abstractmethod
    def read_position(self, position: Position, chance: Chance) -> State:
        """Raises `Unreadable` for anything but a possible position."""

    @abstractmethod
    def sample(self, view: View, rng: Random) -> State:
        """A full state that fits the view, with the hidden things dealt at random."""

    def stand_in(self, view: View) -> State:
        """A state in which the viewer may do the same things, made quickly. It need not be a likely one."""
        return self.sample(view, Random(0))

    @abstractmethod
    def parse_move(self, text: str) -> Move | Refusal: ...
