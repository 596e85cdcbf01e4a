"""The chance of winning, decision by decision, chalked on a slate."""

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.text.language import _, percent
from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, SMALL, Face
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import LEFT, RIGHT, around, band, disc, inset, line, pen, polygon, shape, write


@frozen
class Point:
    move: int
    chance: float
    margin: float = 0  # of error, each way
    label: str = ""


@frozen
class ChanceChart(Look):
    points: tuple[Point, ...]
    moves: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        surface = inset(framed_slate(painter, box, 9), 14, 8)
        title = _("Your chance of winning, from what you could see")
        write(painter, band(surface, 0, 28), title, Face.CHALK, LARGE, palette.CHALK)
        plot = surface.adjusted(52, 44, -12, -26)

        def at(move: float, chance: float) -> QPointF:
            height = plot.height() * max(0, min(1, chance))
            return QPointF(plot.left() + plot.width() * move / self.moves, plot.bottom() - height)

        for chance in (0, 0.25, 0.5, 0.75, 1):
            line(painter, pen(palette.faded(palette.CHALK, 0.18), 1), at(0, chance), at(self.moves, chance))
            scale = QRectF(surface.left() - 6, at(0, chance).y() - 9, 50, 18)
            write(painter, scale, percent(chance), Face.PLAIN, SMALL, palette.FAINT_CHALK, RIGHT)
        foot = band(plot, plot.height() + 6, 20)
        write(painter, foot, _("move {number}", number=1), Face.PLAIN, SMALL, palette.FAINT_CHALK, LEFT)
        write(painter, foot, _("move {number}", number=self.moves), Face.PLAIN, SMALL, palette.FAINT_CHALK, RIGHT)
        write(painter, foot, _("The band is the margin of error."), Face.PLAIN, SMALL, palette.FAINT_CHALK)
        if not self.points:
            return
        upper = [at(point.move, point.chance + point.margin) for point in self.points]
        lower = [at(point.move, point.chance - point.margin) for point in reversed(self.points)]
        shape(painter, polygon(upper + lower), palette.faded(palette.GLOW, 0.2))
        line(painter, pen(palette.GLOW, 2.5), *(at(point.move, point.chance) for point in self.points))
        _paint_labels(painter, [(point, at(point.move, point.chance)) for point in self.points if point.label])


def _paint_labels(painter: QPainter, spots: list[tuple[Point, QPointF]]) -> None:
    marks: list[QRectF] = []
    for point, spot in spots:
        mark = around(spot, 24)
        while any(mark.intersects(other) for other in marks):
            mark.translate(0, 26 if point.chance > 0.5 else -26)
        line(painter, pen(palette.WHITE, 1.5), spot, mark.center())
        marks.append(mark)
    for mark, (point, _spot) in zip(marks, spots, strict=True):
        disc(painter, mark, palette.RED, pen(palette.WHITE, 1.5))
        write(painter, mark, point.label, Face.ROUND, BODY, palette.WHITE)
