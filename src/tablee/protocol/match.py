"""The messages about one match, and the link that carries them.

A `Sync` or a `Step` holds what one viewer may know, and no more. So a screen that plays several seats gets one for
each seat, and then the public one.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Protocol

from attrs import frozen

from tablee.match.setup import Setup
from tablee.match.stars import Star
from tablee.rules.contract import Event, View

# From the host


@frozen(order=True)
class Cue:
    """A moment of a scene, which is a show that the whole room watches together."""

    scene: int = 0
    beat: int = 0

    def following(self) -> "Cue":
        return Cue(self.scene, self.beat + 1)


class Role(StrEnum):
    """Who sets the pace of a scene. While a shared screen leads, every other follows it."""

    FREE = "free"
    LEADER = "leader"
    FOLLOWER = "follower"


@frozen(kw_only=True)
class Room:
    """It paces what screens show, and holds up no move."""

    cue: Cue  # the furthest that it has got
    role: Role
    readers: tuple[int, ...]  # the seats whose people are there to read out, if several people play
    is_hosts: bool  # this screen may move on from anyone


@frozen(kw_only=True)
class Status:
    """What is true of the match besides its position. It also comes alone, when a seat changes hands."""

    levels: tuple[str | None, ...]  # of the bot that plays each seat now; None for a person
    practice: bool = False
    undo_seat: int | None = None  # whose move an undo would take back, if this screen may ask for one
    undo_makes_practice: bool = False
    can_redo: bool = False
    away: tuple[int, ...] = ()  # the people whose screens are not connected
    resigned: tuple[int, ...] = ()
    allows_hints: bool = True
    room: Room | None = None  # None in a replay, and in a game that has no scenes


@frozen(kw_only=True)
class Outlook:
    """The match as one viewer sees it."""

    seat: int | None  # None for a watcher
    # Names the seat's next decision. It rises at the seat's own move and at an undo, so rivals' moves never collide.
    turn: int
    due: bool
    view: View
    scores: tuple[int, ...] | None
    played: int  # how many moves have been made
    status: Status
    stars: tuple[Star, ...] = ()
    moves: tuple[str, ...] = ()  # the seat's legal moves, for a guest who asked for them


@frozen(kw_only=True)
class Sync(Outlook):
    """All that a screen needs, from nothing: to start, to resume, after an undo, or on coming back."""

    setup: Setup
    seats: tuple[int, ...]  # all those that this screen holds
    events: tuple[Event, ...]  # since the start
    draft: str | None
    game_number: int = 0  # rises at each new game of an evening


@frozen(kw_only=True)
class Step(Outlook):
    """A move was made."""

    mover: int
    events: tuple[Event, ...]


@frozen(kw_only=True)
class HintGiven:
    seat: int
    turn: int
    move: str | None  # None if the expert could not answer


@frozen(kw_only=True)
class Refused:
    """Nothing changed."""

    code: str
    message: str
    seat: int | None = None


# From a client


@frozen(kw_only=True)
class ForSeat:
    """Something said for one decision of one seat."""

    turn: int
    seat: int | None = None  # a screen with one seat need not name it


@frozen(kw_only=True)
class Play(ForSeat):
    move: str
    standing: bool = False  # a standing bid made it, on a view that the person had not seen


@frozen(kw_only=True)
class Draft(ForSeat):
    move: str | None  # None once it is taken back


@frozen(kw_only=True)
class HintAsked(ForSeat):
    pass


@frozen(kw_only=True)
class StarGiven(ForSeat):
    to: int | None  # None takes it back


@frozen(kw_only=True)
class MoveOn:
    cue: Cue


@frozen(kw_only=True)
class HandOver:
    seat: int
    level: str | None  # None gives it back to its person


@frozen(kw_only=True)
class Resign:
    """A bot takes the seat for good, and any other that its person plays."""

    seat: int


@frozen(kw_only=True)
class Undo:
    played: int  # as the screen knew it, so that it takes back the move that was agreed to and no other


@frozen(kw_only=True)
class Redo:
    played: int


@frozen(kw_only=True)
class CaughtUp:
    """The screen has shown this many moves, and is ready for another."""

    played: int


@frozen
class Paused:
    """The screen is not ready, until it is next `CaughtUp`."""


@frozen
class Resumed:
    """The table is on show, though perhaps in the middle of a scene."""


AboutMatch = Sync | Step | Status | HintGiven | Refused
ForMatch = Play | Draft | HintAsked | StarGiven | MoveOn | HandOver | Resign | Undo | Redo | CaughtUp | Paused | Resumed
Receiver = Callable[[AboutMatch], None]


class Link(Protocol):
    """A client's way to its host. Messages keep their order, and an answer may come at once or later."""

    def open(self, receive: Receiver) -> None:
        """The first thing received is a `Sync`."""

    def send(self, message: ForMatch) -> None: ...

    def close(self) -> None: ...
