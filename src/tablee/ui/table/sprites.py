"""How a table describes what to show. Everything is in stage units: pixels at 1280×720."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from attrs import Factory, frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

Action = Callable[[], str | None]  # returns the reason, if it was refused

# Heights on the table, for `Sprite.z`.
TABLETOP, BOARD, PIECE, CONTROL, OVERLAY, CARRIED, NOTE = -10, 0, 10, 50, 100, 1000, 2000


@frozen
class Look(ABC):
    """A picture as a value: equal looks share one cached pixmap."""

    elevation: ClassVar[float] = 0  # how far its shadow falls

    @abstractmethod
    def paint(self, painter: QPainter, box: QRectF) -> None: ...


@frozen
class Target:
    """Somewhere a piece may be dropped, or a place that explains why it may not."""

    id: str
    rect: QRectF
    drop: Action = lambda: None
    refusal: str | None = None
    preview: Callable[[], Sequence[Sprite]] = tuple  # shown while hovering, in place of sprites with the same ids
    glow: QRectF | None = None  # where it lights up, if not all over; an empty rectangle for nowhere
    round: bool = False
    default: bool = False  # where a double click sends the piece
    becomes: str = ""  # the id of the sprite that the piece turns into, so that it settles from where it was dropped
    dwell: Callable[[], Sequence[Target]] | None = None  # the targets from then on, if a drag rests here


@frozen
class Sprite:
    """A thing on the table. One that keeps its id from a frame to the next slides to its new place."""

    id: str
    rect: QRectF
    look: Look
    z: float = PIECE
    pick: Callable[[], Sequence[Target]] | None = None
    click: Action | None = None
    hold: Callable[[bool], None] | None = None  # told when the button goes down on it, and when it comes up
    grip: float = 0  # for a sprite with both: how much of its left end picks it up on a click
    inviting: bool = True  # False if it answers only in order to refuse
    tip: str = ""
    side: str = ""  # when this changes, the sprite flips over
    origin: QPointF | None = None  # where it flies in from when it first appears
    via: tuple[QPointF, ...] = ()  # the way to its new place
    delay: float = 0  # how much of the movement's time it waits before leaving
    angle: float = 0
    opacity: float = 1


@frozen
class Field:
    """A line being typed. It is committed by Enter, and by a press anywhere but on its own sprites."""

    id: str
    rect: QRectF
    text: str
    commit: Callable[[str], str | None]
    placeholder: str = ""
    max_length: int = 30


@frozen
class Frame:
    sprites: Sequence[Sprite] = Factory(list)
    status: str = ""  # whose turn it is, and what to do next
    field: Field | None = None
    phase: str = ""  # names a moment that the demo should photograph


@frozen
class Beat:
    """One moment of a move's animation. It is drawn on demand, since the window may change size."""

    draw: Callable[[], Frame]
    seconds: float | None  # None waits for a click
    lingers: bool = False  # there is something to read: a click goes to the next beat, and no further
    motion: float = 0.35  # how long pieces take to reach their places


def numbered(pieces: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each piece with a name that lasts while others come and go."""
    return ((f"{piece}{pieces[:index].count(piece)}", piece) for index, piece in enumerate(pieces))
