from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from tablee.registry import manifest_of
from tablee.ui.style.painting import art, band

COVER = QSizeF(280, 300)


def cover_art(painter: QPainter, lid: QRectF, game: str, radius: float) -> QRectF:
    """Across the top of the lid, and cut to it. Returns where it lies."""
    outline = QPainterPath()
    outline.addRoundedRect(lid, radius, radius)
    cover = band(lid, 0, COVER.height() * lid.width() / COVER.width())
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.setClipRect(cover, Qt.ClipOperation.IntersectClip)
    art(painter, cover, f"boxes/{game}", manifest_of(game).resources)
    painter.restore()
    return cover
