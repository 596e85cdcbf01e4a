"""How a table describes what to show. Everything is in stage units: pixels at 1280×720."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence

from attrs import Factory, evolve, frozen
from PySide6.QtCore import QPointF, QRectF

from tablee.protocol.match import Cue
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.look import Look


@frozen
class Objection:
    """Why the table will not do something, in words."""

    words: str
    rule: str = ""  # the code of the refusal behind it, which the rules page can open at


Action = Callable[[], Objection | None]
Choice = tuple[str, str, Action]  # a button's id, words and action
LANDING = "landing"  # the id that a preview gives to the outline of the piece in its new place
ADVICE_CARD = "advice"

# Heights on the table, for `Sprite.z`.
TABLETOP = -10
BOARD = 0
PIECE = 10
CONTROL = 50
OVERLAY = 100
ADVICE = 500
CARRIED = 1000
NOTE = 2000


@frozen
class Target:
    """Somewhere a piece may be dropped, or a place that explains why it may not."""

    id: str
    rect: QRectF
    drop: Action = lambda: None
    refusal: Objection | None = None
    preview: Callable[[], Sequence[Sprite]] = tuple  # shown while hovering, in place of sprites with the same ids
    glow: QRectF | None = None  # where it lights up, if not all over; an empty rectangle for nowhere
    round: bool = False
    default: bool = False  # where a double click sends the piece
    by_tap: bool = False  # one click or tap sends it here: for a piece with nowhere else to go
    label: str = ""  # a figure or a letter, written where it lights up
    becomes: str = ""  # the id of the sprite that the piece turns into, so that it settles from where it was dropped
    name: str = ""  # for a screen reader
    aim: QRectF | None = None  # where to tell someone to drop, if its landing place is still taken by other pieces

    @property
    def lit_place(self) -> QRectF:
        return self.rect if self.glow is None else self.glow

    def landing_place(self) -> QRectF:
        """The place to point at: where the preview puts the piece, or else where the target lights up."""
        previewed = () if self.refusal else self.preview()
        landing = next((sprite.rect for sprite in previewed if sprite.id == LANDING), None)
        return landing or (self.rect if self.lit_place.isEmpty() else self.lit_place)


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
    is_twin: bool = False  # it does what another piece does, so the keyboard passes it by
    tip: str = ""
    name: str = ""  # for a screen reader, where its look does not say enough
    side: str = ""  # when this changes, the sprite flips over
    origin: QPointF | None = None  # where it flies in from when it first appears
    via: tuple[QPointF, ...] = ()  # the way to its new place
    delay: float = 0  # how much of the movement's time it waits before leaving
    goes_with_words: bool = False  # a picture that is cleared away with them, under a card of advice
    angle: float = 0
    opacity: float = 1

    @property
    def is_live(self) -> bool:
        return bool(self.pick or self.click or self.hold)

    def spoken(self) -> str:
        return self.name or self.look.spoken()

    def inert(self) -> Sprite:
        return evolve(self, pick=None, click=None, hold=None)


@frozen
class Field:
    """A line being typed. It is committed by Enter, and by a press anywhere but on its own sprites."""

    id: str
    rect: QRectF
    text: str
    commit: Callable[[str], Objection | None]
    placeholder: str = ""
    max_length: int = 30
    suggestions: Sequence[str] = ()  # which the up and down arrows go through
    is_numeric: bool = False
    edited: Callable[[str], None] | None = None  # for a table that follows the text as it is typed


@frozen
class Alarm:
    """When a frame must be drawn again, though nothing has happened."""

    seconds: float
    sound: Sound | None = None


@frozen
class Frame:
    sprites: Sequence[Sprite] = Factory(list)
    status: str = ""  # whose turn it is, and what to do next
    field: Field | None = None
    phase: str = ""  # names a moment that the demo should photograph
    spoken: Sequence[str] = ()  # what else a screen reader says, when it first appears
    focus: str = ""  # the sprite that the keyboard should go to
    alarm: Alarm | None = None


@frozen
class Decision:
    """What a frame asks, and of whom."""

    seat: int | None = None
    number: int = 0

    def control(self, sprite: Sprite) -> Hashable:
        """A piece is the same until it changes hands. A button is a new one at each decision, though it looks alike."""
        return sprite.id, self.seat, self.number if sprite.click else None


@frozen
class Beat:
    """One moment of a move's animation. It is drawn on demand, since the window may change size."""

    draw: Callable[[], Frame]
    seconds: float | None  # None waits for a click
    lingers: bool = False  # there is something to read: a click goes to the next beat, and no further
    motion: float = 0.35  # how long pieces take to reach their places
    sound: Sound | None = None
    cue: Cue | None = None  # its place in a scene
    is_gate: bool = False  # with several people, it stays until one of them moves on
    reader: int | None = None  # the seat whose gate it is


def numbered(pieces: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each piece with a name that lasts while others come and go."""
    return ((f"{piece}{pieces[:index].count(piece)}", piece) for index, piece in enumerate(pieces))
