"""How theme cards are painted."""

from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.text.wording import theme_flavour, theme_title
from tablee.games.toque.ui.fitting import fits, write_uncut
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Paper
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, SMALL, TINY, Face
from tablee.ui.style.painting import (
    LEFT,
    abreast,
    around,
    art,
    band,
    disc,
    inset,
    line,
    pen,
    rounded,
    slab,
    stacked,
    write,
)

OUR_PICTURE = "themes/ours"
ROOM_FOR_FLAVOUR = 84  # a card's height


def picture_of(theme: str) -> str:
    return f"themes/{theme}" if theme in pack.themes() else OUR_PICTURE


@frozen
class ThemeFace:
    title: str
    flavour: str
    picture: str

    @classmethod
    def of(cls, theme: str, lexicon: Lexicon) -> "ThemeFace":
        return cls(theme_title(theme, lexicon), theme_flavour(theme, lexicon), picture_of(theme))


def _square(place: QRectF) -> QRectF:
    return around(place.center(), min(place.width(), place.height()))


def _token_seat(painter: QPainter, seat: QRectF, number: int, size: int) -> None:
    disc(painter, inset(seat, 2), palette.PARCHMENT, pen(palette.DARK_BRASS, 1.2))
    write(painter, seat, str(number), Face.ROUND, size, palette.FAINT_INK)


@frozen
class Medallion(Look):
    """A picture on a cream ground, to go on a slate."""

    picture: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rounded(painter, box, box.width() / 5, palette.CREAM)
        art(painter, inset(box, box.width() / 12), self.picture)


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
    face: ThemeFace

    def paint(self, painter: QPainter, box: QRectF) -> None:
        Paper().paint(painter, box)
        words = inset(box, 18, 0)
        write(painter, band(words, 14, 20), self.caption, Face.STRONG, SMALL, palette.RED)
        art(painter, _square(band(words, 38, 84)), self.face.picture)
        write_uncut(painter, band(words, 124, 88), self.face.title, Face.SERIF, HEADING, palette.INK)
        rule = inset(band(words, 216, 0), 50, 0)
        line(painter, pen(palette.DARK_BRASS, 1.2), rule.topLeft(), rule.topRight())
        flavour = band(words, 220, box.height() - 234)
        write_uncut(painter, flavour, self.face.flavour, Face.ITALIC, BODY, palette.FAINT_INK)


@frozen
class ThemeStrip(Look):
    """A card on its side, with no number."""

    elevation: ClassVar[float] = 3
    face: ThemeFace
    size: int = LARGE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 10, palette.CREAM)
        margin = self.size / 4
        room = inset(top, margin, margin / 4)
        picture, words = abreast(room, (min(room.height(), room.width() / 5.5), None), gap=margin * 1.5)
        title, flavour = stacked(words, (words.height() * 0.41 if self.face.flavour else None, 0), gap=0)
        flavour.setBottom(words.bottom())
        art(painter, _square(picture), self.face.picture)
        write_uncut(painter, title, self.face.title, Face.SERIF, self.size, palette.RED, LEFT)
        write_uncut(painter, flavour, self.face.flavour, Face.ITALIC, round(self.size * 0.7), palette.INK, LEFT)


@frozen
class SmallTheme(Look):
    """Its flavour is left to a long press, and its picture gives way to a long title."""

    elevation: ClassVar[float] = 2
    number: int
    face: ThemeFace
    tag: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 8, palette.PARCHMENT if self.tag else palette.CREAM, thickness=2)
        seat = self.token_place(box)
        _token_seat(painter, seat, self.number, LARGE)
        words = top.adjusted(43, 0, -2, 0)
        beside, picture = abreast(words, (None, 28), gap=0)
        if fits(self.face.title, Face.SERIF, TINY, beside):
            art(painter, _square(picture), self.face.picture)
            words = beside
        write_uncut(painter, words, self.face.title, Face.SERIF, SMALL + 1, palette.INK, LEFT)
        if self.tag:
            tag = around(QPointF(seat.center().x() - 1, seat.bottom() - 6), 41, 15)
            rounded(painter, tag, 5, palette.RED)
            write(painter, tag, self.tag, Face.STRONG, TINY, palette.WHITE, grows=False)

    @staticmethod
    def token_place(card: QRectF) -> QRectF:
        return around(QPointF(card.left() + 22, card.center().y() - 1), min(38, card.height() - 2))


@frozen
class NumberedTheme(Look):
    elevation: ClassVar[float] = 3
    number: int
    face: ThemeFace
    tag: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 10, palette.CREAM)
        _token_seat(painter, self.token_place(box), self.number, HEADING)
        title = inset(top, 6, 3).adjusted(54, 0, 0, 0)
        if box.height() >= ROOM_FOR_FLAVOUR:
            title, flavour = stacked(title, (None, min(36, title.height() * 0.4)), gap=0)
            write_uncut(painter, flavour, self.face.flavour, Face.ITALIC, SMALL, palette.FAINT_INK, LEFT)
        title, picture = abreast(title, (None, min(64, title.height())), gap=4)
        write_uncut(painter, title, self.face.title, Face.SERIF, LARGE - 1, palette.INK, LEFT)
        art(painter, _square(picture), self.face.picture)
        if self.tag:
            tag = QRectF(box.left() + 3, box.top() - 3, 58, 18)
            rounded(painter, tag, 5, palette.RED)
            write(painter, tag, self.tag, Face.STRONG, TINY, palette.WHITE)

    @staticmethod
    def token_place(card: QRectF) -> QRectF:
        return around(QPointF(card.left() + 32, card.center().y() - 1), 46)
