"""Looks painted once, shadow included, at the screen's own resolution."""

from collections import OrderedDict
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from tablee.text.lettering import current_lettering
from tablee.ui.stage.look import Look
from tablee.ui.style.painting import SMOOTH

CACHE_PIXELS = 6_000_000
OVERHANG = 4  # how far a look may paint outside its box


class _Pixmaps:
    def __init__(self) -> None:
        self._cache: OrderedDict[object, QPixmap] = OrderedDict()
        self._pixels = 0

    def get(self, look: Look, size: QSizeF, scale: float, lift: float = 0) -> QPixmap:
        """`scale` is device pixels to a stage unit. The look's box is centred in the pixmap."""
        key = (look, round(size.width(), 1), round(size.height(), 1), scale, lift, current_lettering().key())
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        pixmap = self._cache[key] = QPixmap.fromImage(render_look(look, size, scale, lift))
        self._pixels += pixmap.width() * pixmap.height()
        while self._pixels > CACHE_PIXELS and len(self._cache) > 1:
            oldest = self._cache.popitem(last=False)[1]
            self._pixels -= oldest.width() * oldest.height()
        return pixmap

    def clear(self) -> None:
        self._cache.clear()
        self._pixels = 0


PIXMAPS = _Pixmaps()  # one for the whole program, so that a page that has gone holds on to nothing


def render_look(look: Look, size: QSizeF, scale: float, lift: float = 0) -> QImage:
    elevation = look.elevation + lift if look.elevation else 0
    margin = OVERHANG + 3 * elevation
    # Even sizes put the centre, and so every edge, on the pixel grid.
    width, height = (2 * ceil((side / 2 + margin) * scale) for side in (size.width(), size.height()))
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(width / 2, height / 2)
        painter.scale(scale, scale)
        painter.translate(-size.width() / 2, -size.height() / 2)
        look.paint(painter, QRectF(QPointF(), size))
        if lift:
            painter.resetTransform()
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(image.rect(), QColor(255, 244, 214, 18))  # any more, and text loses its contrast
    if elevation:
        shadow = _shadow_of(image, elevation * scale)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.drawImage(QPointF(0, elevation * scale * 0.8), shadow)
    return image


def _shadow_of(image: QImage, blur: float) -> QImage:
    """Shrinking and stretching is a blur, and a far cheaper one than Qt's effect."""

    def resized(source: QImage, divisor: float) -> QImage:
        width, height = max(1, round(image.width() / divisor)), max(1, round(image.height() / divisor))
        return source.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)

    small = resized(image, max(1.5, blur * 1.3))
    with QPainter(small) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(small.rect(), QColor(18, 8, 2, 115))
    return resized(resized(resized(small, max(1.2, blur / 2)), max(1.4, blur)), 1)
