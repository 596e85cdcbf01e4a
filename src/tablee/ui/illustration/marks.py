"""What a teacher would draw over the pieces."""

from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tablee.ui.illustration.canvas import Piece
from tablee.ui.style import palette
from tablee.ui.style.painting import disc, inset, line, pen, shape
from tablee.ui.table.looks import Player, Portrait
from tablee.ui.table.sprites import Look

BARB = 10


@frozen
class Verdict(Look):
    """A tick or a cross."""

    elevation: ClassVar[float] = 2
    allowed: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        disc(painter, box, palette.GREEN if self.allowed else palette.RED, pen(palette.WHITE, 2))
        stroke, mark = pen(palette.WHITE, box.width() / 8), inset(box, box.width() * 0.32)
        if self.allowed:
            tick = ((-0.21, 0.02), (-0.06, 0.17), (0.21, -0.15))
            line(painter, stroke, *(box.center() + QPointF(*offset) * box.width() for offset in tick))
        else:
            line(painter, stroke, mark.topLeft(), mark.bottomRight())
            line(painter, stroke, mark.topRight(), mark.bottomLeft())


@frozen
class Arrow(Look):
    """A curve, its points counted from the box's corner. It is edged so as to show on any ground."""

    points: tuple[tuple[float, float], ...]  # the start, what it bends towards, and the tip

    def paint(self, painter: QPainter, box: QRectF) -> None:
        start, pull, tip = (box.topLeft() + QPointF(*point) for point in self.points)
        path = QPainterPath(start)
        path.quadTo(pull, tip)
        for turn in (-36, 36):
            path.moveTo(tip)
            path.lineTo(tip + QLineF.fromPolar(BARB, QLineF(tip, pull).angle() + turn).p2())
        shape(painter, path, None, pen(palette.DARK_WALNUT, 6.5))
        shape(painter, path, None, pen(palette.GLOW, 3.5))


def arrow(start: tuple[float, float], tip: tuple[float, float], bend: float = 0) -> Piece:
    """It bulges to its own left by `bend`."""
    straight = QLineF(*start, *tip)
    pull = straight.center() + QLineF.fromPolar(2 * bend, straight.angle() + 90).p2()
    box = inset(QRectF(straight.p1(), straight.p2()).normalized(), -BARB - abs(bend))
    points = (point - box.topLeft() for point in (straight.p1(), pull, straight.p2()))
    return Arrow(tuple((point.x(), point.y()) for point in points)), box


def someone(colour: str) -> Portrait:
    """Each colour has the same face in every picture."""
    faces = {"red": "cerise", "blue": "anis", "green": "olive", "yellow": "romarin"}
    return Portrait(Player("", faces[colour], colour, ""))
