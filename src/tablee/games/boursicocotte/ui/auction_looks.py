"""What a bidder holds."""

from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.fonts import LARGE, SMALL, Face
from tablee.ui.style.painting import LEFT, around, inset, line, pen, rounded, slab, write


@frozen
class Paddle(Look):
    """It lies on its side, with a word on its handle and the bid on its face."""

    elevation: ClassVar[float] = 3
    word: str
    amount: int
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        width = min(1.45 * box.height(), box.width() * 0.55)
        head = QRectF(box.right() - width, box.top(), width, box.height())
        handle = around(box.center(), box.width(), max(28, 0.38 * box.height())).adjusted(0, 0, -width / 2, 0)
        grip = slab(painter, handle, handle.height() / 2, palette.lighter(palette.OAK, 0.25))
        write(painter, grip.adjusted(6, 0, -width / 2 - 2, 0), self.word, Face.STRONG, LARGE, palette.INK)
        face = slab(painter, head, box.height() / 2, self.colour, thickness=4)
        ink = palette.ink_on(self.colour)
        rounded(painter, inset(face, 4), face.height() / 2 - 4, None, pen(palette.faded(ink, 0.6), 1.5))
        write(painter, inset(face, 8, 4), str(self.amount), Face.ROUND, round(0.44 * box.height()), ink, grows=False)


@frozen
class TickBox(Look):
    words: str
    is_ticked: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        square = around(QPointF(box.left() + 13, box.center().y()), 18)
        rounded(painter, square, 4, None, pen(palette.CHALK, 1.5))
        if self.is_ticked:
            tick = (square.center() + QPointF(*offset) for offset in ((-5, 0), (-1, 5), (9, -9)))
            line(painter, pen(palette.GLOW, 3), *tick)
        write(painter, box.adjusted(30, 0, 0, 0), self.words, Face.PLAIN, SMALL + 1, palette.CHALK, LEFT)
