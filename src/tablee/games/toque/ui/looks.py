from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.text.wording import menu_text
from tablee.games.toque.ui.fitting import write_uncut
from tablee.games.toque.ui.flow import flow_menu, grip_width, word_on_magnet
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Paper, Patch
from tablee.ui.stage.marks import Tick
from tablee.ui.style import palette
from tablee.ui.style.emblems import colour_chip, emblem
from tablee.ui.style.fonts import BODY, HEADING, LARGE, SMALL, TINY, TITLE, Face
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    abreast,
    around,
    art,
    band,
    disc,
    inset,
    line,
    pen,
    rounded,
    row,
    slab,
    stacked,
    write,
)

DISH_RULE = Patch(palette.faded(palette.CHALK, 0.45), radius=1)
TINTS = {
    Role.DISH: "#f6cf73",
    Role.PART: "#f3b6a2",
    Role.FOOD: "#fbf4e2",
    Role.ADJECTIVE: "#bfdca6",
    Role.METHOD: "#b3d3ea",
}


@frozen
class MagnetLook(Look):
    elevation: ClassVar[float] = 1.6
    role: Role
    word: str
    size: int
    grip: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        tint = TINTS[self.role]
        top = slab(painter, box, self.size * 0.3, tint, 1.5 if self.size <= SMALL else self.size / 6)
        if self.grip:
            pitch = self.size * 0.26
            dot_size = pitch / 2
            for down in (-pitch, 0, pitch):
                centre = QPointF(top.left() + self.size * 0.56, top.center().y() + down)
                for dot in row(centre, 2, dot_size, dot_size, gap=dot_size):
                    disc(painter, dot, palette.darker(tint, 0.42))
            top = top.adjusted(grip_width(self.size), 0, 0, 0)
        word = word_on_magnet(self.word, self.size, top.width())
        write(painter, top, word, Face.STRONG, self.size, palette.INK, grows=False)


@frozen
class RackMagnet(Look):
    """As large as a thumb, whatever its word."""

    elevation: ClassVar[float] = 1.6
    role: Role
    word: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 6, TINTS[self.role])
        write_uncut(painter, inset(top, 3, 1), self.word, Face.STRONG, BODY + 1, palette.INK)


def _chalk_alignment(text: str) -> Qt.AlignmentFlag:
    """A comma clings to the magnet before it, and an elision to the one after."""
    if text.startswith(","):
        return LEFT
    return RIGHT if text.endswith("’") else CENTRE


def write_chalk(painter: QPainter, box: QRectF, text: str, size: int) -> None:
    write(painter, inset(box, 2, 0), text, Face.CHALK, size + 1, palette.CHALK, _chalk_alignment(text), grows=False)


@frozen
class Chalk(Look):
    """What is written in a gap, or a faint invitation to write there."""

    text: str
    size: int
    open: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.open:
            rounded(painter, inset(box, 2), 6, palette.faded(palette.GLOW, 0.16), pen(palette.GLOW, 1.5))
        if self.text:
            write_chalk(painter, box, self.text, self.size)
        else:
            write(painter, box, "+", Face.PLAIN, max(TINY, self.size), palette.FAINT_CHALK)


@frozen
class ServedMenu(Look):
    """Magnets and chalk; or chalk alone, which takes less room, where magnets would be too small to read."""

    menu: Menu
    lexicon: Lexicon
    largest: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        flow = flow_menu(self.menu, self.lexicon, box, self.largest)
        if not flow.fits:
            write_uncut(painter, box, menu_text(self.menu, self.lexicon), Face.PLAIN, BODY, palette.CHALK)
            return
        for rule in flow.rules():
            DISH_RULE.paint(painter, rule)
        for gap in flow.gaps():
            write_chalk(painter, gap.rect, gap.text, flow.size)
        for spot in flow.magnets():
            MagnetLook(self.lexicon.tiles[str(spot.tile)].role, spot.text, flow.size).paint(painter, spot.rect)


@frozen
class Keepsake(Look):
    """A finished slate on its own, with its theme and its cook."""

    menu: Menu
    lexicon: Lexicon
    theme: str
    signature: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        surface = inset(framed_slate(painter, box, 16), 28, 14)
        write(painter, band(surface, 0, 64), self.theme, Face.CHALK, TITLE, palette.BRASS)
        ServedMenu(self.menu, self.lexicon, TITLE).paint(painter, surface.adjusted(0, 70, 0, -44))
        write(painter, band(surface, -36, 36), self.signature, Face.CHALK, LARGE, palette.CHALK, RIGHT)


@frozen
class CardBack(Look):
    elevation: ClassVar[float] = 3

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 12, palette.RED)
        rounded(painter, inset(top, 7), 7, None, pen(palette.BRASS, 1.5))
        art(painter, around(top.center(), min(top.width(), top.height()) * 0.6), "toque-hat")


@frozen
class SecretTheme(Look):
    elevation: ClassVar[float] = 3
    caption: str
    title: str
    flavour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if box.width() > box.height():
            self._paint_as_strip(painter, box)
            return
        Paper().paint(painter, box)
        words = inset(box, 18, 0)
        write(painter, band(words, 16, 20), self.caption, Face.STRONG, SMALL, palette.RED)
        art(painter, around(band(words, 40, 56).center(), 56), "toque-hat")
        write_uncut(painter, band(words, 100, 96), self.title, Face.SERIF, HEADING, palette.INK)
        rule = inset(band(words, 204, 0), 50, 0)
        line(painter, pen(palette.DARK_BRASS, 1.2), rule.topLeft(), rule.topRight())
        write_uncut(painter, band(words, 212, box.height() - 230), self.flavour, Face.ITALIC, BODY, palette.FAINT_INK)

    def _paint_as_strip(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 10, palette.CREAM)
        hat, words = abreast(top.adjusted(6, 3, -6, 0), (32, None), gap=5)
        title, flavour = stacked(words, (22, None), gap=0)
        art(painter, around(hat.center(), 34), "toque-hat")
        write_uncut(painter, title, self.title, Face.SERIF, LARGE, palette.RED, LEFT)
        write_uncut(painter, flavour, self.flavour, Face.ITALIC, SMALL, palette.INK, LEFT)


@frozen
class SmallTheme(Look):
    """Its flavour is left to a long press."""

    elevation: ClassVar[float] = 2
    number: int
    title: str
    tag: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 8, palette.PARCHMENT if self.tag else palette.CREAM, thickness=2)
        seat = self.token_place(box)
        disc(painter, inset(seat, 2), palette.PARCHMENT, pen(palette.DARK_BRASS, 1.2))
        write(painter, seat, str(self.number), Face.ROUND, LARGE, palette.FAINT_INK)
        write_uncut(painter, top.adjusted(45, 1, -3, -1), self.title, Face.SERIF, SMALL + 1, palette.INK, LEFT)
        if self.tag:
            tag = around(QPointF(seat.center().x(), seat.bottom() - 6), 44, 15)
            rounded(painter, tag, 5, palette.RED)
            write(painter, tag, self.tag, Face.STRONG, TINY, palette.WHITE, grows=False)

    @staticmethod
    def token_place(card: QRectF) -> QRectF:
        return around(QPointF(card.left() + 22, card.center().y() - 1), 38)


@frozen
class NumberedTheme(Look):
    elevation: ClassVar[float] = 3
    number: int
    title: str
    flavour: str
    tag: str = ""
    lit: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 10, palette.lighter(palette.GLOW, 0.4) if self.lit else palette.CREAM)
        seat = self.token_place(box)
        disc(painter, inset(seat, 2), palette.PARCHMENT, pen(palette.DARK_BRASS, 1.2))
        write(painter, seat, str(self.number), Face.ROUND, HEADING, palette.FAINT_INK)
        words = top.adjusted(62, 0, -22, 0)
        middle = words.height() / 2 + 3
        write_uncut(painter, band(words, max(0, middle - 44), 44), self.title, Face.SERIF, LARGE - 1, palette.INK, LEFT)
        write_uncut(painter, band(words, middle, 36), self.flavour, Face.ITALIC, SMALL, palette.FAINT_INK, LEFT)
        if self.tag:
            tag = QRectF(box.left() + 3, box.top() - 3, 58, 18)
            rounded(painter, tag, 5, palette.RED)
            write(painter, tag, self.tag, Face.STRONG, TINY, palette.WHITE)

    @staticmethod
    def token_place(card: QRectF) -> QRectF:
        return around(QPointF(card.left() + 32, card.center().y() - 1), 46)


@frozen
class Token(Look):
    elevation: ClassVar[float] = 2
    colour: str
    number: int | None  # None when face down
    right: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = palette.PIECE_COLOURS[self.colour]
        side = box.width()
        disc(painter, box.translated(0, 2), palette.darker(colour, 0.4))
        disc(painter, box, colour)
        if self.number is None:
            emblem(painter, inset(box, side * 0.25), self.colour, palette.ink_on(colour))
            return
        disc(painter, inset(box, side * 0.13), palette.WHITE)
        write(painter, box, str(self.number), Face.ROUND, round(side * 0.56), palette.INK)
        colour_chip(painter, QRectF(box.left() - 2, box.bottom() - side * 0.33, side * 0.38, side * 0.38), self.colour)
        if self.right:
            Tick().paint(painter, QRectF(box.right() - 11, box.top() - 3, 14, 14))


@frozen
class Point(Look):
    elevation: ClassVar[float] = 2

    def paint(self, painter: QPainter, box: QRectF) -> None:
        disc(painter, box, palette.GLOW, pen(palette.DARK_BRASS, 1.5))
        write(painter, box, "+1", Face.ROUND, BODY, palette.INK)


@frozen
class TileCount(Look):
    text: str
    used: int
    needed: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for index, pip in enumerate(row(band(box, 0, 18).center(), self.needed, 30, 16, 6)):
            filled = index < self.used
            rounded(painter, pip, 4, palette.BRASS if filled else None, pen(palette.BRASS, 1.5))
        write(painter, band(box, 22, 26), self.text, Face.STRONG, LARGE, palette.CREAM)
