"""A picture for the rules is a few of the table's own pieces, laid on a corner of the table."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from tablee.ui.stage.look import Look
from tablee.ui.stage.pixmaps import PIXMAPS
from tablee.ui.stage.tabletop import Tabletop
from tablee.ui.style.painting import SMOOTH, around

CANVAS = QRectF(0, 0, 340, 220)  # in stage units
Piece = tuple[Look, QRectF]
Illustration = Callable[[], Sequence[Piece]]  # from the bottom up; called afresh, since it may hold words


def at(x: float, y: float, width: float, height: float | None = None) -> QRectF:
    """A box, by its centre."""
    return around(QPointF(x, y), width, height)


def painted(illustration: Illustration, zoom: float, pixel_ratio: float) -> QImage:
    scale = zoom * pixel_ratio
    image = QImage((CANVAS.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        for look, box in ((Tabletop(), CANVAS), *illustration()):
            pixmap = PIXMAPS.get(look, box.size(), scale)
            # Whole pixels, so that nothing is resampled.
            corner = box.center() * scale - QPointF(pixmap.width(), pixmap.height()) / 2
            painter.drawPixmap(corner.toPoint(), pixmap)
        _round_corners(painter, QRectF(image.rect()), 12 * scale)
    image.setDevicePixelRatio(pixel_ratio)
    return image


def _round_corners(painter: QPainter, box: QRectF, radius: float) -> None:
    """By erasing, since a clip has jagged edges."""
    corners = QPainterPath()
    corners.addRect(box)
    corners.addRoundedRect(box, radius, radius)
    painter.setRenderHints(SMOOTH)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    painter.fillPath(corners, Qt.GlobalColor.black)
