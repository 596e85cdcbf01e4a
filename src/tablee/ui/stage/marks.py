"""What is drawn over the pieces to point at them, on a table and in the rules' pictures."""

from typing import ClassVar, Self

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.painting import cross, disc, inset, line, pen, polygon, rounded, shape


@frozen
class Tick(Look):
    """Or a cross."""

    elevation: ClassVar[float] = 2
    allowed: bool = True

    def paint(self, painter: QPainter, box: QRectF) -> None:
        disc(painter, box, palette.GREEN if self.allowed else palette.RED, pen(palette.WHITE, min(2, box.width() / 14)))
        stroke = pen(palette.WHITE, box.width() / 8)
        mark = inset(box, box.width() * 0.32)
        if self.allowed:
            tick = ((-0.21, 0.02), (-0.06, 0.17), (0.21, -0.15))
            line(painter, stroke, *(box.center() + QPointF(*offset) * box.width() for offset in tick))
        else:
            cross(painter, stroke, mark)


@frozen
class Ring(Look):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        for colour, width in ((palette.DARK_WALNUT, 7), (palette.SKY, 4)):
            rounded(painter, box, 13, None, pen(colour, width))


@frozen
class Arrow(Look):
    """A curve, edged so as to show on any ground."""

    points: tuple[tuple[float, float], ...]  # from the box's corner: the start, what it bends towards, and the tip
    colour: str
    width: float

    @classmethod
    def between(cls, start: QPointF, tip: QPointF, bend: float, colour: str, width: float) -> tuple[Self, QRectF]:
        """With its box. It bulges to its own left by `bend`."""
        straight = QLineF(start, tip)
        pull = straight.center() + QLineF.fromPolar(2 * bend, straight.angle() + 90).p2()
        box = inset(QRectF(start, tip).normalized(), -3 * width - abs(bend))
        points = (point - box.topLeft() for point in (start, pull, tip))
        return cls(tuple((point.x(), point.y()) for point in points), colour, width), box

    def paint(self, painter: QPainter, box: QRectF) -> None:
        start, pull, tip = (box.topLeft() + QPointF(*point) for point in self.points)
        back = QLineF(tip, pull).angle()
        neck = tip + QLineF.fromPolar(3.4 * self.width, back).p2()
        aside = QLineF.fromPolar(2 * self.width, back + 90).p2()
        shaft = QPainterPath(start)
        shaft.quadTo(pull, neck)
        for colour, edge in ((palette.DARK_WALNUT, 3.5), (self.colour, 0)):
            shape(painter, shaft, None, pen(colour, self.width + edge))
            shape(painter, polygon([tip, neck + aside, neck - aside]), colour, pen(colour, edge + 1))
