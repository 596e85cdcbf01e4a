"""The messages of an evening, which holds one match after another, and the ways in and out of it."""

from enum import StrEnum
from typing import Protocol

from attrs import field, frozen

from tablee.match.record import Record
from tablee.match.seating import Visitor
from tablee.match.variant import Variant
from tablee.protocol.match import AboutMatch, ForMatch
from tablee.rules.contract import Position

PROTOCOL = 1  # of the public core, which docs/protocol.md describes
EDITION = 5  # of all the rest. It rises whenever a message, a view, an event, a rule or the levels change
CONSENT_SECONDS = 30
HOST = 0  # the number of the host's own screen, among the guests

# From the host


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


# From a guest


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


FromHost = AboutMatch | Welcome | Closed | Company | PositionGiven | RecordGiven
FromClient = ForMatch | Hello | Rematch | Restart | Leave | FaceChosen | Claim | Answer | PositionAsked | RecordAsked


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
