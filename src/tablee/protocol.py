"""The messages between a host and its clients, and the link that carries them.

Every message is frozen, and a move is text in the referee's notation, without its seat.
A `Sync` or a `Step` holds what one viewer may know, and no more. So a screen that plays several seats gets one for
each seat, and then the public one.
"""

from collections.abc import Callable
from typing import Protocol

from attrs import frozen

from tablee.match.setup import Setup
from tablee.rules.contract import Event, View

# From the host


@frozen(kw_only=True)
class Status:
    """What is true of the match besides its position. It also comes alone, when a seat changes hands."""

    levels: tuple[str | None, ...]  # of the bot that plays each seat now; None for a person
    practice: bool = False
    undo_seat: int | None = None  # whose move an undo would take back, if this screen may ask for one
    undo_makes_practice: bool = False
    can_redo: bool = False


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


@frozen(kw_only=True)
class Sync(Outlook):
    """All that a screen needs, from nothing: to start, to resume, after an undo, or on coming back."""

    setup: Setup
    seats: tuple[int, ...]  # all those that this screen holds
    events: tuple[Event, ...]  # since the start
    draft: str | None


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
class HandOver:
    seat: int
    level: str | None  # None gives it back to its person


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


FromHost = Sync | Step | Status | HintGiven | Refused
FromClient = Play | Draft | HintAsked | HandOver | Undo | Redo | CaughtUp | Paused
Receiver = Callable[[FromHost], None]


class Link(Protocol):
    """A client's way to its host. Messages keep their order, and an answer may come at once or later."""

    def open(self, receive: Receiver) -> None:
        """The first thing received is a `Sync`."""

    def send(self, message: FromClient) -> None: ...

    def close(self) -> None: ...
