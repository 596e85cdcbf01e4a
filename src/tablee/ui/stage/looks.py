"""Pieces that every table uses."""

from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.text.language import _
from tablee.ui.stage.look import Look
from tablee.ui.stage.sprites import CONTROL, Action, Sprite
from tablee.ui.style import palette
from tablee.ui.style.emblems import portrait
from tablee.ui.style.fonts import BODY, LARGE, SMALL, TINY, Face
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import LEFT, around, art, band, disc, inset, pen, rounded, row, slab, write


@frozen
class Patch(Look):
    """A flat area: a tray, a shade or an outline."""

    fill: str | None = palette.faded(palette.DARK_WALNUT, 0.55)
    edge: str | None = None
    radius: float = 12
    dashed: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rounded(painter, box, self.radius, self.fill, pen(self.edge, 2, self.dashed) if self.edge else None)


def shade(opacity: float) -> Patch:
    """Dims the table, under something that is laid over it."""
    return Patch(palette.faded(palette.SHADE, opacity), radius=0)


@frozen
class Paper(Look):
    elevation: ClassVar[float] = 4
    radius: float = 12
    ruled: bool = True

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, self.radius, palette.CREAM)
        if self.ruled:
            rounded(painter, inset(top, 6), self.radius - 4, None, pen(palette.faded(palette.DARK_BRASS, 0.6), 1.2))


@frozen
class Slate(Look):
    elevation: ClassVar[float] = 5
    frame: float = 14

    def paint(self, painter: QPainter, box: QRectF) -> None:
        framed_slate(painter, box, self.frame)


@frozen
class Artwork(Look):
    elevation: ClassVar[float] = 2
    name: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        art(painter, box, self.name)


@frozen
class Button(Look):
    elevation: ClassVar[float] = 2
    text: str
    colour: str = palette.PARCHMENT
    size: int = BODY
    ready: bool = True

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = min(10, box.height() / 3)
        if self.ready:
            top = slab(painter, box, radius, self.colour)
            ink = palette.ink_on(self.colour)
        else:  # hollow, so that it differs in more than colour
            top = inset(box, 1)
            ink = palette.PARCHMENT
            rounded(painter, top, radius, palette.darker(palette.WALNUT, 0.25), pen(palette.OAK, 1.2))
        write(painter, inset(top, 6, 1), self.text, Face.STRONG, self.size, ink)

    def spoken(self) -> str:
        return self.text


def button(
    name: str, rect: QRectF, text: str, action: Action, primary: bool = False, ready: bool = True, z: float = CONTROL
) -> Sprite:
    """A button that is not ready can still be pressed, so that it can say why."""
    look = Button(text, palette.RED, LARGE, ready) if primary else Button(text, ready=ready)
    return Sprite(name, rect, look, z, click=action, inviting=ready)


@frozen
class Tag(Look):
    """A word or two, as small as they can be."""

    text: str
    colour: str = palette.GLOW

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rounded(painter, box, 6, self.colour, pen(palette.DARK_BRASS, 1))
        write(painter, box, self.text, Face.STRONG, SMALL, palette.INK, grows=False)


@frozen
class Glow(Look):
    aimed: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = min(10, box.width() / 2)
        rounded(painter, inset(box, -1), radius, None, pen(palette.faded(palette.DARK_WALNUT, 0.8), 6))
        fill = palette.faded(palette.GLOW, 0.3 if self.aimed else 0.14) if box.height() < 130 else None
        rounded(painter, inset(box, -1), radius, fill, pen(palette.WHITE if self.aimed else palette.GLOW, 3))


@frozen
class RoundGlow(Look):
    """It keeps within its box, since round places may lie side by side."""

    label: str = ""
    aimed: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        stroke = min(3, box.width() / 11)
        ring = inset(box, stroke)
        fill = palette.faded(palette.DARK_WALNUT, 0.62) if self.label else palette.faded(palette.GLOW, 0.14)
        disc(painter, ring, None, pen(palette.faded(palette.DARK_WALNUT, 0.8), 2 * stroke))
        disc(painter, ring, fill, pen(palette.WHITE if self.aimed else palette.GLOW, stroke))
        size = max(TINY, round(box.width() * (0.5 if len(self.label) < 3 else 0.38)))
        write(painter, inset(box, -3, 0), self.label, Face.STRONG, size, palette.WHITE, grows=False)


@frozen
class Player:
    name: str
    face: str
    colour: str
    level: str  # in words; empty for a person
    due: bool = False
    thinking: bool = False
    away: bool = False


@frozen
class Portrait(Look):
    elevation: ClassVar[float] = 2
    player: Player

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.player.due:
            disc(painter, inset(box, -3), palette.GLOW)
        portrait(painter, box, self.player.face, self.player.colour)
        if self.player.away:
            disc(painter, inset(box, box.width() * 0.02), palette.faded(palette.SLATE, 0.55))
            side = max(26, box.width() * 0.42)
            bubble = QRectF(box.left() - 3, box.top() - 3, side, side * 0.62)
            rounded(painter, bubble, bubble.height() / 2, palette.WHITE, pen(palette.INK, 0.8))
            write(painter, bubble, "zZ", Face.ROUND, max(TINY, round(side * 0.46)), palette.INK, grows=False)
        if self.player.thinking:
            bubble = QRectF(box.right() - 20, box.top() - 3, 23, 12)
            rounded(painter, bubble, 6, palette.WHITE, pen(palette.INK, 0.8))
            for dot in row(bubble.center(), 3, 3.4, 3.4, 2):
                disc(painter, dot, palette.INK)


@frozen
class NamePlate(Look):
    """A face, a name, and under it a level and whatever the table wants to add."""

    player: Player
    detail: str = ""
    on_paper: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height()
        Portrait(self.player).paint(painter, around(box.topLeft() + QPointF(side / 2, side / 2), side))
        words = box.adjusted(side + 8, 0, 0, 0)
        strong, faint = (palette.INK, palette.FAINT_INK) if self.on_paper else (palette.CREAM, palette.PARCHMENT)
        caption = " · ".join(filter(None, (_("away") if self.player.away else "", self.player.level, self.detail)))
        large = side >= 48
        name_box = around(words.center() - QPointF(0, 9 if caption else 0), words.width(), 22)
        write(painter, name_box, self.player.name, Face.STRONG, LARGE if large else BODY, strong, LEFT)
        write(painter, band(words, side / 2 + 2, 16), caption, Face.PLAIN, SMALL if large else TINY + 1, faint, LEFT)
