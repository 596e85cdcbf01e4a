from random import Random
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tablee.games.pic.rules.box import COLOURS, WASH
from tablee.games.pic.text.wording import COLOUR_NAMES
from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.emblems import colour_chip, emblem
from tablee.ui.style.fonts import HEADING, LARGE, SMALL, TINY, Face
from tablee.ui.style.painting import (
    LEFT,
    RIGHT,
    around,
    art,
    band,
    disc,
    inset,
    line,
    pen,
    polygon,
    rounded,
    shape,
    slab,
    write,
)

HEM = 0.3  # the cloth's border, in squares
FAR_EDGE = 0.86  # how wide the far edge looks, against the near one


def on_cloth(box: QRectF, size: int, across: float, down: float) -> QPointF:
    """Where a point of the grid, counted in squares, is seen from the front."""
    span = size + 2 * HEM
    depth = (down + HEM) / span
    nearness = FAR_EDGE + (1 - FAR_EDGE) * depth
    return QPointF(
        box.center().x() + ((across + HEM) / span - 0.5) * box.width() * nearness,
        box.top() + box.height() * depth * (0.94 + 0.06 * depth),
    )


@frozen
class Cloth(Look):
    elevation: ClassVar[float] = 3
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        def patch(left: float, top: float, right: float, bottom: float) -> QPainterPath:
            corners = ((left, top), (right, top), (right, bottom), (left, bottom))
            return polygon([on_cloth(box, self.size, *corner) for corner in corners])

        low = -HEM
        high = self.size + HEM
        shape(painter, patch(low, low, high, high), palette.WHITE, pen(palette.WHITE, 3))
        threads = round((high - low) / (HEM / 2)) | 1
        for index in range(0, threads, 2):
            start, end = (low + (high - low) * edge / threads for edge in (index, index + 1))
            for stripe in (patch(start, low, end, high), patch(low, start, high, end)):
                shape(painter, stripe, palette.faded(palette.RED, 0.55))
        shape(painter, patch(0, 0, self.size, self.size), palette.WHITE, pen(palette.RED, 2))
        for index in range(0, self.size, 2):
            for stripe in (patch(index, 0, index + 1, self.size), patch(0, index, self.size, index + 1)):
                shape(painter, stripe, palette.faded("#d9846c", 0.17))
        for index in range(self.size):
            column_letter = (chr(ord("a") + index), (index + 0.5, high - HEM / 2))
            row_number = (str(index + 1), (low / 2, index + 0.5))
            for words, place in (column_letter, row_number):
                spot = around(on_cloth(box, self.size, *place), min(18, box.width() / 24))
                disc(painter, spot, palette.WHITE)
                write(painter, spot, words, Face.STRONG, TINY, palette.INK)


@frozen
class Plate(Look):
    """Seen from above in a square box, and from the front in a flat one."""

    elevation: ClassVar[float] = 1.4
    colour: str
    shard: int = 0  # -1 or 1 for one half of a broken plate

    def paint(self, painter: QPainter, box: QRectF) -> None:
        name = COLOUR_NAMES[self.colour]
        colour = palette.PIECE_COLOURS[name]
        width = box.width()
        if self.shard:
            crack = [
                box.center() + QPointF(x * width, y * box.height())
                for x, y in ((0.06, -0.6), (-0.07, -0.2), (0.07, 0.05), (-0.05, 0.6))
            ]
            side = QPointF(self.shard * width, 0)
            painter.setClipPath(polygon([*crack, crack[-1] + side, crack[0] + side]))
        face = box.adjusted(0, 0, 0, -width * 0.05)
        disc(painter, face.translated(0, width * 0.05), palette.darker(colour, 0.38))
        disc(painter, face, colour, pen(palette.lighter(colour, 0.5), 1))
        well = inset(face, face.width() * 0.17, face.height() * 0.17)
        disc(painter, well, palette.lighter(colour, 0.6))
        disc(painter, well.adjusted(0.5, face.height() * 0.04, -0.5, 0), palette.WHITE)
        from_above = box.height() > width * 0.9
        mark_height = well.height() * (0.54 if from_above else 0.66)
        mark = around(well.center() + QPointF(0, 1), well.width() * 0.54, mark_height)
        emblem(painter, mark, name, palette.darker(colour, 0.4 if name == "yellow" else 0.12))


@frozen
class SpecialTile(Look):
    elevation: ClassVar[float] = 1.6
    tile: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = "#cfe6f2" if self.tile == WASH else palette.PARCHMENT
        top = slab(painter, box, radius=box.width() / 6, fill=fill, thickness=box.width() / 18)
        art(painter, around(top.center(), top.height() * 0.86), "wash" if self.tile == WASH else "broken")


def tile_look(tile: str) -> Look:
    return Plate(tile) if tile in COLOURS else SpecialTile(tile)


@frozen
class TileBack(Look):
    elevation: ClassVar[float] = 1.4

    def paint(self, painter: QPainter, box: QRectF) -> None:
        disc(painter, box.translated(0, 2), palette.darker(palette.PARCHMENT))
        disc(painter, box, palette.PARCHMENT)
        disc(painter, inset(box, box.width() * 0.24), None, pen(palette.darker(palette.PARCHMENT, 0.2), 1.5))


@frozen
class Height(Look):
    stays_clear: ClassVar[bool] = True
    count: int
    planned: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = palette.GLOW if self.planned else palette.SLATE
        ink = palette.INK if self.planned else palette.WHITE
        disc(painter, box, fill, pen(ink, 1.5))
        write(painter, box, str(self.count), Face.ROUND, round(box.height() * 0.66), ink)


@frozen
class WaiterCard(Look):
    elevation: ClassVar[float] = 2
    colour: str | None
    caption: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.colour is None:
            top = slab(painter, box, 9, palette.SLATE)
            rounded(painter, inset(top, 5), 5, None, pen(palette.BRASS, 1.2))
            write(painter, top, "?", Face.SERIF, round(box.width() * 0.55), palette.BRASS)
            return
        name = COLOUR_NAMES[self.colour]
        colour = palette.PIECE_COLOURS[name]
        top = slab(painter, box, 9, colour)
        window = inset(top, min(5, box.width() / 11)).adjusted(0, 0, 0, -24 if self.caption else 0)
        rounded(painter, window, 5, palette.lighter(colour, 0.75))
        side = min(window.width(), window.height())
        art(painter, QRectF(window.center().x() - side / 2, window.bottom() - side, side, side), "waiter")
        colour_chip(painter, QRectF(box.right() - side * 0.36, box.top() - 2, side * 0.4, side * 0.4), name)
        write(painter, band(top, -28, 26), self.caption, Face.STRONG, LARGE, palette.ink_on(colour))


@frozen
class Standing(Look):
    """How many plates a colour would collect now."""

    colour: str
    plates: int
    most: int
    owner: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        name = COLOUR_NAMES[self.colour]
        Plate(self.colour).paint(painter, around(QPointF(box.left() + 20, box.center().y()), 38))
        bar = QRectF(box.left() + 50, box.center().y() - (0 if self.owner else 6), box.width() - 96, 12)
        groove = pen(palette.faded(palette.CHALK, 0.12), 12)
        line(painter, groove, QPointF(bar.left() + 6, bar.center().y()), QPointF(bar.right() - 6, bar.center().y()))
        if self.plates:
            bar.setWidth(max(12, bar.width() * self.plates / self.most))
            rounded(painter, bar, 6, palette.lighter(palette.PIECE_COLOURS[name], 0.1))
        above_bar = QRectF(bar.left(), bar.top() - 20, box.width() - 96, 18)
        write(painter, above_bar, self.owner, Face.STRONG, SMALL, palette.GLOW, LEFT)
        write(painter, box, str(self.plates), Face.CHALK, HEADING, palette.CHALK, RIGHT)


@frozen
class SmallStanding(Look):
    colour: str
    plates: int
    is_own: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.is_own:
            rounded(painter, box, box.height() / 2, None, pen(palette.GLOW, 1.5))
        Plate(self.colour).paint(painter, around(QPointF(box.left() + 15, box.center().y()), 23))
        ink = palette.GLOW if self.is_own else palette.CHALK
        write(painter, box.adjusted(27, 0, -2, 0), str(self.plates), Face.CHALK, LARGE, ink, grows=False)


@frozen
class Bubbles(Look):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        rng = Random(2)
        for _ in range(30):
            side = box.width() * rng.uniform(0.1, 0.28)
            spot = QPointF(rng.uniform(-0.36, 0.36) * box.width(), rng.uniform(-0.34, 0.34) * box.height())
            bubble = around(box.center() + spot, side)
            disc(painter, bubble, palette.faded("#e6f5fc", 0.85), pen("#7db9d8", 1.2))
            disc(painter, around(bubble.center() - QPointF(side, side) * 0.18, side * 0.22), "#ffffff")
