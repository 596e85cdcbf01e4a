"""What a page may send to its painter. It comes from anyone, so it is read strictly."""

from typing import get_args

from attrs import field, frozen
from attrs.validators import ge, in_, max_len

from tablee.rules.strict_json import load_json, structure
from tablee.rules.validation import require
from tablee.store.settings import PACES
from tablee.text.language import LANGUAGE_NAMES

MOST_PICTURES = 2000


@frozen(kw_only=True)
class Size:
    width: int = field(validator=ge(0))  # in CSS pixels
    height: int = field(validator=ge(0))
    ratio: int = field(validator=ge(0))  # device pixels to a hundred of those


@frozen(kw_only=True)
class Preferences:
    """The page keeps them, and hands them back."""

    language: str = field(default="en", validator=in_(LANGUAGE_NAMES))
    speed: str = field(default="normal", validator=in_(PACES))
    larger: bool = False
    muted: bool = False
    forced_moves: bool = False
    memory_aids: bool = False


@frozen(kw_only=True)
class Sit:
    """The answer to a welcome."""

    size: Size
    touch: bool
    address: str
    preferences: Preferences
    pictures: tuple[str, ...] = field(validator=max_len(MOST_PICTURES))  # that it has already


@frozen(kw_only=True)
class Resize:
    size: Size


@frozen(kw_only=True)
class Choose:
    sheet: str  # the name of the one that it was on, or empty for the bar
    choice: str


@frozen(kw_only=True)
class Dismiss:
    sheet: str


@frozen(kw_only=True)
class Aim:
    piece: str
    target: str


@frozen(kw_only=True)
class Deed:
    """Something done on the table."""

    deed: int  # counts them
    decision: int  # of the frame on which it was done


@frozen(kw_only=True)
class Skip(Deed):
    pass


@frozen(kw_only=True)
class Escape(Deed):
    pass


@frozen(kw_only=True)
class Press(Deed):
    piece: str


@frozen(kw_only=True)
class Drop(Deed):
    piece: str
    target: str  # empty if it missed them all
    x: int
    y: int


@frozen(kw_only=True)
class Explain(Deed):
    x: int
    y: int
    pressed: bool  # and not only pointed at


@frozen(kw_only=True)
class Type(Deed):
    text: str


@frozen(kw_only=True)
class Commit(Deed):
    text: str


@frozen(kw_only=True)
class Leave(Deed):
    """A tap outside the field, which commits it too."""

    text: str
    piece: str  # the button that it was on, if any


FromPage = Sit | Resize | Choose | Dismiss | Aim | Skip | Escape | Press | Drop | Explain | Type | Commit | Leave
_KINDS = {kind.__name__.lower(): kind for kind in get_args(FromPage)}


def read_from_page(text: str) -> FromPage:
    """Raises `Unreadable`."""
    data = load_json(text.encode(errors="replace"))
    require(isinstance(data, dict) and str(data.get("type")) in _KINDS, "no page sends that")
    message: FromPage = structure(data, _KINDS[data["type"]])
    return message
