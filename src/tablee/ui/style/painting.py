"""Brush strokes that every picture is made of."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgRenderer

from tablee.files import resource
from tablee.ui.style import palette
from tablee.ui.style.fonts import TINY, Face, enlarged, font

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
UPPER_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing
NARROWEST = 0.8  # the share of its width to which a lone word, such as a name, is squeezed before it is cut


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def inset(box: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return box.adjusted(across, down, -across, -down)


def band(box: QRectF, top: float, height: float) -> QRectF:
    """A strip as wide as the box; a negative top counts from its bottom."""
    return QRectF(box.left(), (box.bottom() if top < 0 else box.top()) + top, box.width(), height)


def row(centre: QPointF, count: int, width: float, height: float, gap: float) -> list[QRectF]:
    offsets = ((index - (count - 1) / 2) * (width + gap) for index in range(count))
    return [around(centre + QPointF(offset, 0), width, height) for offset in offsets]


def _shares(start: float, room: float, lengths: Sequence[float | None], gap: float) -> list[tuple[float, float]]:
    spare = room - sum(filter(None, lengths)) - gap * (sum(length != 0 for length in lengths) - 1)
    shares = []
    for wanted in lengths:
        length = spare / lengths.count(None) if wanted is None else wanted
        shares.append((start, length))
        start += length + gap if length else 0
    return shares


def stacked(box: QRectF, heights: Sequence[float | None], gap: float) -> list[QRectF]:
    """Cuts a box into strips, from the top. Those with no height share what is left."""
    return [
        QRectF(box.left(), top, box.width(), height) for top, height in _shares(box.top(), box.height(), heights, gap)
    ]


def abreast(box: QRectF, widths: Sequence[float | None], gap: float) -> list[QRectF]:
    """The same, from the left."""
    return [
        QRectF(left, box.top(), width, box.height()) for left, width in _shares(box.left(), box.width(), widths, gap)
    ]


def pen(colour: str, width: float = 1, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _prepare(painter: QPainter, fill: str | None, edge: QPen | None) -> None:
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(edge or Qt.PenStyle.NoPen)


def rounded(painter: QPainter, box: QRectF, radius: float, fill: str | None, edge: QPen | None = None) -> None:
    _prepare(painter, fill, edge)
    painter.drawRoundedRect(box, radius, radius)


def disc(painter: QPainter, box: QRectF, fill: str | None, edge: QPen | None = None) -> None:
    _prepare(painter, fill, edge)
    painter.drawEllipse(box)


def shape(painter: QPainter, path: QPainterPath, fill: str | None, edge: QPen | None = None) -> None:
    _prepare(painter, fill, edge)
    painter.drawPath(path)


def line(painter: QPainter, stroke: QPen, *points: QPointF) -> None:
    painter.setPen(stroke)
    painter.drawPolyline(points)


def cross(painter: QPainter, stroke: QPen, box: QRectF) -> None:
    line(painter, stroke, box.topLeft(), box.bottomRight())
    line(painter, stroke, box.topRight(), box.bottomLeft())


def polygon(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath(points[0])
    for point in points[1:]:
        path.lineTo(point)
    path.closeSubpath()
    return path


def slab(painter: QPainter, box: QRectF, radius: float, fill: str, thickness: float = 3) -> QRectF:
    """A piece with an edge that shows its thickness. Returns its top face."""
    top = box.adjusted(0, 0, 0, -thickness)
    rounded(painter, box, radius, palette.darker(fill))
    rounded(painter, top, radius, fill)
    return top


def text_height(text: str, face: Face, size: int, width: float) -> float:
    return _wrapped(text, face, size, width).height()


def _wrapped(text: str, face: Face, size: int, width: float) -> QRectF:
    return QFontMetricsF(font(face, size)).boundingRect(QRectF(0, 0, width, 1e4), Qt.TextFlag.TextWordWrap, text)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: Face,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    grows: bool = True,
) -> None:
    """Plain text that wraps, then shrinks, and is cut short only at the smallest size.

    With larger text it `grows`, as far as its box has room for, unless the box was made to measure.
    """
    if not text:
        return
    face = face.able_to_write(text)
    usual = size
    size = enlarged(size) if grows else size

    def fits() -> bool:
        needed = _wrapped(text, face, size, box.width())
        one_line = needed.height() < 2 * size and size <= max(usual, box.height() - 1)
        return needed.width() <= box.width() + 0.5 and (one_line or needed.height() <= box.height() + 2)

    while size > TINY and not fits():
        size -= 1
    flags = align | Qt.TextFlag.TextDontClip
    painter.setFont(font(face, size))
    painter.setPen(QColor(colour))
    if fits():
        painter.drawText(box, flags | Qt.TextFlag.TextWordWrap, text)
    elif " " not in text and 1 > (share := box.width() / _wrapped(text, face, size, 0).width()) >= NARROWEST:
        painter.save()
        painter.scale(share, 1)
        painter.drawText(QRectF(box.left() / share, box.top(), box.width() / share, box.height()), flags, text)
        painter.restore()
    else:
        cut = QFontMetricsF(font(face, size)).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, flags, cut)


@cache
def _renderer(name: str, resources: Path | None) -> QSvgRenderer:
    renderer = QSvgRenderer(str((resources or resource()) / "art" / f"{name}.svg"))
    if not renderer.isValid():
        raise FileNotFoundError(f"no artwork {name}")
    return renderer


def art(painter: QPainter, box: QRectF, name: str, resources: Path | None = None) -> None:
    _renderer(name, resources).render(painter, box)
