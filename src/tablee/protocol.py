"""The messages between a host and its clients, and the link that carries them.

Every message is frozen, and a move is text in the referee's notation, without its seat.
A `Sync` or a `Step` holds what one viewer may know, and no more. So a screen that plays several seats gets one for
each seat, and then the public one.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Protocol

from attrs import field, frozen

from tablee.match.record import Record
from tablee.match.seating import Visitor
from tablee.match.setup import Setup
from tablee.match.stars import Star
from tablee.match.variant import Variant
from tablee.rules.contract import Event, Position, View

PROTOCOL = 1  # of the public core, which docs/protocol.md describes
EDITION = 5  # of all the rest. It rises whenever a message, a view, an event, a rule or the levels change
CONSENT_SECONDS = 30
HOST = 0  # the number of the host's own screen, among the guests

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


# From the host of an evening


@frozen(kw_only=True)
class Welcome:
    token: str = field(repr=False)
    guest: int
    name: str  # the one asked for, unless someone had it already


@frozen(kw_only=True)
class Closed:
    """The last message."""

    code: str
    message: str = ""
    edition: int = EDITION


@frozen(kw_only=True)
class Interrupted:
    """Never sent: the link itself says that it is down, and trying again. A `Welcome` ends it."""

    code: str


@frozen(kw_only=True)
class Member(Visitor):
    is_here: bool
    watches: bool  # by choice
    wants_rematch: bool


class Matter(StrEnum):
    UNDO = "undo"
    ENCORE = "encore"
    RESTART = "restart"
    LOAN = "loan"  # of an absent guest's seat, to a bot
    CLAIM = "claim"  # to an absent guest's seat, by someone who has lost their token


@frozen(kw_only=True)
class Poll:
    number: int
    matter: Matter
    asker: int
    seat: int
    awaited: tuple[int, ...]  # the members who have yet to agree


@frozen(kw_only=True)
class Company:
    """Who has come, and what they are being asked. It is sent whole at every change."""

    members: tuple[Member, ...] = ()
    is_locked: bool = False
    poll: Poll | None = None
    next_game: Variant | None = None  # while it is being set up


@frozen(kw_only=True)
class PositionGiven:
    turn: int
    position: Position  # it fits the seat's view, and its secrets are made up


@frozen(kw_only=True)
class RecordGiven:
    record: Record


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


# From a guest of an evening


@frozen(kw_only=True)
class Hello:
    protocol: int = PROTOCOL
    name: str = ""
    token: str | None = field(default=None, repr=False)
    watch: bool = False
    moves: bool = False
    edition: int | None = None  # only a Tablée has one, and only a Tablée is sent more than the core
    face: str = ""


@frozen
class Rematch:
    pass


@frozen
class Restart:
    """Asks to give up the game in progress for a new one."""


@frozen
class Leave:
    pass


@frozen(kw_only=True)
class FaceChosen:
    face: str


@frozen(kw_only=True)
class Claim:
    seat: int


@frozen(kw_only=True)
class Answer:
    poll: int
    agrees: bool


@frozen
class PositionAsked:
    pass


@frozen
class RecordAsked:
    pass


AboutMatch = Sync | Step | Status | HintGiven | Refused
FromHost = AboutMatch | Welcome | Closed | Company | PositionGiven | RecordGiven
ForMatch = Play | Draft | HintAsked | StarGiven | MoveOn | HandOver | Resign | Undo | Redo | CaughtUp | Paused | Resumed
FromClient = ForMatch | Hello | Rematch | Restart | Leave | FaceChosen | Claim | Answer | PositionAsked | RecordAsked
Receiver = Callable[[AboutMatch], None]


class Link(Protocol):
    """A client's way to its host. Messages keep their order, and an answer may come at once or later."""

    def open(self, receive: Receiver) -> None:
        """The first thing received is a `Sync`."""

    def send(self, message: ForMatch) -> None: ...

    def close(self) -> None: ...


class Line(Protocol):
    """An evening's way to one guest."""

    def send(self, message: FromHost) -> None: ...

    def turn_away(self, why: Closed) -> None:
        """Says why, and hangs up."""


class Door(Protocol):
    """The way into an evening."""

    def hear(self, line: Line, message: FromClient) -> None: ...

    def lose(self, line: Line) -> None: ...

    def welcome_again(self, line: Line) -> None:
        """Tells its guest everything, from nothing."""

    def is_a_players(self, line: Line) -> bool: ...

    def has_seat_for(self, token: str) -> bool: ...
