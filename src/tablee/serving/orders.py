"""What a window and the process that holds its evening tell each other. The game itself goes by the socket."""

from pathlib import Path

from attrs import field, frozen

from tablee.match.record import Record
from tablee.match.setup import Setup
from tablee.match.variant import Variant
from tablee.rules.validation import Unreadable

READABLE_SECONDS = 1.0  # that bots leave after a move


@frozen(kw_only=True)
class Opening:
    folder: Path  # the library's
    bind: str
    port: int  # tried first
    name: str
    face: str = ""
    slot: Path | None = None  # of a saved game to take up, with its guests
    pace: float


# From the window


@frozen(kw_only=True)
class Start:
    setup: Setup
    allows_hints: bool
    seed: int | None = None


@frozen
class Announce:
    """The game that is being set up, for the guests to read its rules."""

    variant: Variant | None


@frozen
class Lock:
    is_locked: bool


@frozen
class Remove:
    guest: int


@frozen
class CopyAsked:
    pass


Order = Start | Announce | Lock | Remove | CopyAsked | None  # None ends the evening


# From the process


@frozen(kw_only=True)
class Opened:
    port: int
    code: str = field(repr=False)
    token: str = field(repr=False)  # the window's own
    has_moved: bool  # its old address could not be had, so its guests will not find it


@frozen
class NotOpened:
    error: OSError | Unreadable


@frozen
class NotSaved:
    error: OSError


@frozen
class Copy:
    """Of the game, secrets and all, for the host to save elsewhere."""

    record: Record


@frozen
class Died:
    pass


Report = Opened | NotOpened | NotSaved | Copy | Died
