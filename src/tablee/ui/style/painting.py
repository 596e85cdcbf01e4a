"""Brush strokes that every picture is made of."""

from functools import cache
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from tablee.files import resource
from tablee.ui.style import palette
from tablee.ui.style.fonts import TINY, Face, enlarged, font

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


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
    usual, size = size, enlarged(size) if grows else size

    def fits() -> bool:
        needed = _wrapped(text, face, size, box.width())
        one_line = needed.height() < 2 * size and size <= max(usual, box.height() - 1)
        return needed.width() <= box.width() + 0.5 and (one_line or needed.height() <= box.height() + 2)

    while size > TINY and not fits():
        size -= 1
    if not fits():
        text = QFontMetricsF(font(face, size)).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font(face, size))
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip, text)


@cache
def _renderer(name: str) -> QSvgRenderer:
    renderer = QSvgRenderer(str(resource("art", f"{name}.svg")))
    if not renderer.isValid():
        raise FileNotFoundError(f"no picture {name}")
    return renderer


def art(painter: QPainter, box: QRectF, name: str) -> None:
    _renderer(name).render(painter, box)


def emblem(painter: QPainter, box: QRectF, colour_name: str, fill: str) -> None:
    """Each colour's own shape, so that colour never stands alone."""

    def at(x: float, y: float) -> QPointF:
        return box.center() + QPointF(x * box.width() / 2, y * box.height() / 2)

    def star(points: int, radii: tuple[float, ...], drop: float = 0) -> QPainterPath:
        corners = [(2 * pi * index / points, radii[index % len(radii)]) for index in range(points)]
        return polygon([at(radius * sin(angle), drop - radius * cos(angle)) for angle, radius in corners])

    path = QPainterPath()
    match colour_name:
        case "red":
            path.moveTo(at(0, 0.95))
            path.cubicTo(at(-1.75, -0.25), at(-0.6, -1.4), at(0, -0.45))
            path.cubicTo(at(0.6, -1.4), at(1.75, -0.25), at(0, 0.95))
        case "blue":
            path.addRect(QRectF(at(-0.72, -0.72), at(0.72, 0.72)))
        case "green":
            path = star(3, (1.12,), drop=0.16)
        case "yellow":
            path = star(10, (1.1, 0.5), drop=0.06)
        case "purple":
            path = star(4, (1.05, 0.8))
        case _:
            path.addEllipse(inset(box, box.width() * 0.08, box.height() * 0.08))
            path.addEllipse(inset(box, box.width() * 0.32, box.height() * 0.32))
    shape(painter, path, fill)


def colour_chip(painter: QPainter, box: QRectF, colour_name: str) -> None:
    colour = palette.PIECE_COLOURS[colour_name]
    disc(painter, box, colour, pen(palette.CREAM, box.width() / 14))
    emblem(painter, inset(box, box.width() * 0.23), colour_name, palette.ink_on(colour))


def portrait(painter: QPainter, box: QRectF, face: str, colour_name: str) -> None:
    """With no colour, the ring is plain wood."""
    colour = palette.PIECE_COLOURS.get(colour_name, palette.OAK)
    picture = inset(box, box.width() * 0.04)
    outline = QPainterPath()
    outline.addEllipse(picture)
    disc(painter, picture, palette.lighter(colour, 0.25))
    painter.save()
    painter.setClipPath(outline)
    art(painter, picture, f"faces/{face.lower().replace('é', 'e') or 'person'}")
    painter.restore()
    disc(painter, picture, None, pen(colour, box.width() * 0.08))
    if colour_name:
        chip = min(box.width() * 0.4, 30)
        colour_chip(painter, QRectF(box.right() - chip, box.bottom() - chip, chip, chip), colour_name)


def grain(painter: QPainter, box: QRectF, seed: int, strokes: int, strength: float = 1) -> None:
    rng = Random(seed)
    for _ in range(strokes):
        y = rng.uniform(box.top(), box.bottom())
        start, length = rng.uniform(box.left() - 200, box.right()), rng.uniform(200, 700)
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
