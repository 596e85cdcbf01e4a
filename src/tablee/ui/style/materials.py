"""Wood and slate."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from tablee.ui.style import palette
from tablee.ui.style.painting import band, inset, line, pen, rounded, shape, slab


def grain(painter: QPainter, box: QRectF, seed: int, strokes: int, strength: float = 1) -> None:
    rng = Random(seed)
    for _ in range(strokes):
        y = rng.uniform(box.top(), box.bottom())
        start = rng.uniform(box.left() - 200, box.right())
        length = rng.uniform(200, 700)
        path = QPainterPath(QPointF(start, y))
        bends = [QPointF(start + length * part, y + rng.uniform(-5, 5)) for part in (0.3, 0.7, 1)]
        path.cubicTo(*bends)
        tone = palette.faded(rng.choice(["#1a0d06", "#1a0d06", "#e8b57c"]), strength * rng.uniform(0.03, 0.09))
        shape(painter, path, None, pen(tone, rng.uniform(0.6, 2.4)))


def walnut_table(painter: QPainter, box: QRectF) -> None:
    plank = 138
    for index in range(int(box.height() // plank) + 1):
        board = band(box, index * plank, plank)
        tone = QLinearGradient(board.topLeft(), board.bottomLeft())
        tone.setColorAt(0, QColor(palette.mixed(palette.WALNUT, palette.OAK, 0.1 + 0.05 * (index * 7 % 3))))
        tone.setColorAt(1, QColor(palette.WALNUT))
        painter.fillRect(board, tone)
        grain(painter, inset(board, 0, 6), index, int(box.width() / 34))
        line(painter, pen(palette.faded(palette.DARK_WALNUT, 0.5), 1.5), board.bottomLeft(), board.bottomRight())
    lamp = QRadialGradient(box.center(), box.width() * 0.65)
    lamp.setColorAt(0, QColor(255, 205, 130, 26))
    lamp.setColorAt(0.55, QColor(40, 20, 8, 10))
    lamp.setColorAt(1, QColor(20, 9, 3, 120))
    painter.fillRect(box, lamp)


def framed_slate(painter: QPainter, box: QRectF, frame: float) -> QRectF:
    """Returns the surface that can be written on."""
    top = slab(painter, box, frame, palette.OAK, frame / 4)
    painter.save()
    painter.setClipRect(inset(top, frame / 3, 1))
    grain(painter, top, 3, int(box.height() / 3), strength=1.6)
    painter.restore()
    surface = inset(top, frame)
    rounded(painter, surface, frame / 3, palette.SLATE, pen(palette.darker(palette.OAK, 0.55), 2))
    rng = Random(5)
    for _ in range(7):
        spot = QPointF(rng.uniform(surface.left(), surface.right()), rng.uniform(surface.top(), surface.bottom()))
        dust = QRadialGradient(spot, surface.width() * rng.uniform(0.15, 0.35))
        dust.setColorAt(0, QColor(255, 255, 255, 9))
        dust.setColorAt(1, QColor(255, 255, 255, 0))
        painter.fillRect(surface, dust)
    return surface
