from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.text.wording import menu_text, theme_title
from tablee.games.toque.ui.cards import Medallion, picture_of
from tablee.games.toque.ui.fitting import write_uncut
from tablee.games.toque.ui.flow import flow_menu, grip_width, word_on_magnet
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch
from tablee.ui.stage.marks import Tick
from tablee.ui.style import palette
from tablee.ui.style.emblems import colour_chip, emblem
from tablee.ui.style.fonts import BODY, LARGE, SMALL, TINY, TITLE, Face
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
    pen,
    rounded,
    row,
    slab,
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
class RivalMagnet(Look):
    """In the shade, so that the cook's own are what the eye goes to."""

    role: Role
    word: str
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        tint = TINTS[self.role]
        top = slab(painter, box, 4, palette.mixed(palette.DARK_WALNUT, tint, 0.2), thickness=1.5)
        word = word_on_magnet(self.word, self.size, top.width())
        write(painter, top, word, Face.PLAIN, self.size, palette.lighter(tint, 0.3), grows=False)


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
    theme: str  # its id
    signature: str
    stars: int = 0

    def paint(self, painter: QPainter, box: QRectF) -> None:
        surface = inset(framed_slate(painter, box, 16), 28, 14)
        picture, title, _margin = abreast(band(surface, 0, 76), (76, None, 76), gap=12)
        Medallion(picture_of(self.theme)).paint(painter, picture)
        write_uncut(painter, title, theme_title(self.theme, self.lexicon), Face.CHALK, TITLE, palette.BRASS)
        ServedMenu(self.menu, self.lexicon, TITLE).paint(painter, surface.adjusted(0, 82, 0, -44))
        foot = band(surface, -36, 36)
        write(painter, foot, self.signature, Face.CHALK, LARGE, palette.CHALK, RIGHT)
        for index in range(self.stars):
            art(painter, QRectF(foot.left() + 38 * index, foot.top(), 36, 36), "awards/star")


KEEPSAKE_SIZE = QSizeF(900, 480)


@frozen
class StarLook(Look):
    """A chalk outline until it is given."""

    is_given: bool = True
    count: int = 1

    def paint(self, painter: QPainter, box: QRectF) -> None:
        place = around(box.center(), min(box.width(), box.height()))
        art(painter, place, "awards/star" if self.is_given else "awards/no-star")
        if self.count > 1:
            write(painter, place.translated(0, 2), str(self.count), Face.ROUND, SMALL, palette.INK, grows=False)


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
