"""How a colour and a player are shown."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tablee.files import face_art
from tablee.ui.style import palette
from tablee.ui.style.painting import art, disc, inset, pen, polygon, shape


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
    art(painter, picture, face_art(face))
    painter.restore()
    disc(painter, picture, None, pen(colour, box.width() * 0.08))
    if colour_name:
        chip = min(box.width() * 0.4, 30)
        colour_chip(painter, QRectF(box.right() - chip, box.bottom() - chip, chip, chip), colour_name)
