from random import Random
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.games.boursicocotte.rules.box import ANIMALS, WORTH
from tablee.games.boursicocotte.rules.engine import FAMILY
from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.fonts import HEADING, LARGE, SMALL, TINY, Face
from tablee.ui.style.painting import (
    around,
    art,
    band,
    disc,
    inset,
    line,
    pen,
    polygon,
    rounded,
    row,
    shape,
    slab,
    write,
)

GRASS = "#3d6440"
SKIES = ("#fbe3b4", "#cfe5f3", "#f6d5dc", "#dcebc4", "#c9dcee", "#f4dfc0", "#d9e9d2", "#d3e8ea", "#f8e9ae", "#dfd8ef")
NOTE_COLOURS = {0: "#d8d2c4", 10: "#a9d3a4", 50: "#9fc6e6", 100: "#f3cf74", 200: "#f0a988", 500: "#c9a9e0"}


@frozen
class Pasture(Look):
    elevation: ClassVar[float] = 2
    lit: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        field = inset(slab(painter, box, 12, palette.GLOW if self.lit else palette.OAK), 4)
        rounded(painter, field, 9, GRASS)
        rng = Random(1)
        blade = pen(palette.lighter(GRASS, 0.1), 1.3)
        for _ in range(int(box.width() / 9)):
            x = rng.uniform(field.left() + 9, field.right() - 9)
            y = rng.uniform(field.top() + 56, field.bottom() - 5)
            root = QPointF(x, y)
            line(painter, blade, root + QPointF(-3, -5), root, root + QPointF(2, -6))


@frozen
class Stall(Look):
    """The auctioneer's stand, under its striped awning."""

    elevation: ClassVar[float] = 3

    def paint(self, painter: QPainter, box: QRectF) -> None:
        unit = min(1, box.height() / 200)
        rounded(painter, inset(box, 12 * unit, 10 * unit), 4, palette.darker(palette.WALNUT, 0.45))
        for left in (box.left() + 8 * unit, box.right() - 18 * unit):
            post = QRectF(left, box.top() + 10 * unit, 10 * unit, box.height() - 20 * unit)
            rounded(painter, post, 2, palette.darker(palette.OAK, 0.15))
        slab(painter, band(box, -20 * unit, 20 * unit), 5 * unit, palette.OAK, thickness=6 * unit)
        stripes = 11
        valance = band(box, 0, 16 * unit)
        awning = row(valance.center(), stripes, width=box.width() / stripes, height=valance.height(), gap=0)
        for index, stripe in enumerate(awning):
            colour = palette.CREAM if index % 2 else palette.RED
            disc(painter, stripe.adjusted(0, 6 * unit, 0, 10 * unit), colour)
            rounded(painter, stripe, 0, colour)


@frozen
class AnimalCard(Look):
    elevation: ClassVar[float] = 2.5
    animal: str | None  # None for its back
    name: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 10, palette.WHITE, thickness=2)
        if self.animal is None:
            rounded(painter, inset(top, 6), 6, palette.GREEN)
            disc(painter, around(top.center(), box.width() * 0.68), palette.CREAM, pen(palette.BRASS, 3))
            art(painter, around(top.center(), box.width() * 0.5), "gavel")
            return
        unit = box.height() / 152
        is_named = unit > 0.7  # else the sign and the status line name it
        worth = band(top, -30 * max(unit, 0.7), 26 * max(unit, 0.7))
        window = inset(top, 5 * unit)
        window.setBottom(worth.top() - (17 if is_named else 0))
        rounded(painter, window, 6, SKIES[ANIMALS.index(self.animal)])
        art(painter, around(window.center(), min(window.width(), window.height()) - 4), f"animals/{self.animal}")
        if is_named:
            write(painter, band(worth, -worth.height() - 16, 18), self.name, Face.STRONG, SMALL, palette.INK)
        write(painter, worth, str(WORTH[self.animal]), Face.ROUND, round(HEADING * max(unit, 0.7)), palette.RED)


@frozen
class Pen(Look):
    """One species on a farm: how many of the four, and what the family is worth."""

    elevation: ClassVar[float] = 1.4
    animal: str
    count: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        whole = self.count == FAMILY
        top = slab(painter, box, 7, palette.GLOW if whole else palette.WHITE, thickness=2)
        side = min(top.height(), top.width()) - 15
        art(painter, around(top.center() - QPointF(6, 7), side), f"animals/{self.animal}")
        write(painter, band(top, -16, 15), str(WORTH[self.animal]), Face.STRONG, TINY + 1, palette.INK)
        for index in range(FAMILY):
            pip = around(QPointF(top.right() - 8, top.top() + 41.5 - index * 11), 9)
            filled = index < self.count
            disc(painter, pip, palette.RED if filled else None, pen(palette.RED if filled else palette.FAINT_INK, 1))


@frozen
class EmptyPen(Look):
    animal: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rounded(painter, box, 7, palette.faded(palette.DARK_WALNUT, 0.3))
        write(painter, band(box, -20, 18), str(WORTH[self.animal]), Face.STRONG, TINY, palette.lighter(GRASS, 0.7))
        painter.setOpacity(0.22)
        art(painter, around(box.center() - QPointF(0, 8), box.height() - 28), f"animals/{self.animal}")


@frozen
class Banknote(Look):
    elevation: ClassVar[float] = 1.4
    value: int
    copies: int = 1

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = NOTE_COLOURS[self.value]
        if self.copies > 1:
            rounded(painter, box.translated(-2, 3), 4, palette.darker(colour, 0.25))
        top = slab(painter, box, 4, colour, thickness=1.5)
        rounded(painter, inset(top, 3), 2, None, pen(palette.darker(colour, 0.4), 1))
        self._engrave(painter, inset(top, 4), palette.darker(colour, 0.22))
        medallion = inset(top, box.width() * 0.16, box.height() * 0.18)
        disc(painter, medallion, palette.lighter(colour, 0.6), pen(palette.darker(colour, 0.4), 1))
        write(painter, top, str(self.value), Face.ROUND, round(box.height() * 0.44), palette.INK, grows=False)
        if self.copies > 1:
            badge = QRectF(box.right() - 19, box.top() - 3, 23, 16)
            rounded(painter, badge, 8, palette.SLATE)
            write(painter, badge, f"×{self.copies}", Face.STRONG, TINY + 1, palette.WHITE)

    def _engrave(self, painter: QPainter, field: QRectF, ink: str) -> None:
        painter.save()
        painter.setClipRect(field)
        for corner in (field.topLeft(), field.topRight(), field.bottomLeft(), field.bottomRight()):
            for ring in range(1, 7):
                disc(painter, around(corner, field.height() * ring * 0.17), None, pen(ink, 0.7))
        painter.restore()


@frozen
class Bubble(Look):
    elevation: ClassVar[float] = 2
    text: str
    strong: bool
    from_above: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = palette.GLOW if self.strong else palette.WHITE
        ink = palette.INK if self.strong else palette.FAINT_INK
        if self.from_above:
            body = box.adjusted(0, 8, 0, 0)
            tip = box.top()
            root = body.top() + 2
        else:
            body = box.adjusted(0, 0, 0, -8)
            tip = box.bottom()
            root = body.bottom() - 2
        tail = [QPointF(box.left() + 16, root), QPointF(box.left() + 20, tip), QPointF(box.left() + 34, root)]
        shape(painter, polygon(tail), colour)
        rounded(painter, body, 14, colour)
        write(painter, inset(body, 6, 0), self.text, Face.ROUND, LARGE + 2 if self.strong else LARGE, ink)


@frozen
class Families(Look):
    animals: tuple[str, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height() if len(self.animals) < 3 else box.height() * 0.7
        gap = min(0, (box.width() - side * len(self.animals)) / max(1, len(self.animals) - 1))
        places = row(box.center(), len(self.animals), side, side, gap)
        for animal, place in zip(self.animals, places, strict=True):
            art(painter, place, f"animals/{animal}")
