"""What lies on the lobby's table."""

from typing import ClassVar

import segno
from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tablee.registry import manifest_of
from tablee.ui.pages.boxes import paint_cover
from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.fonts import LARGE, TINY, Face
from tablee.ui.style.painting import band, inset, pen, rounded, slab, write

COVER_WIDTH = 184  # at its full size
QUIET_MODULES = 3  # of white, which a camera needs round the code


@frozen
class QrCode(Look):
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rows = list(segno.make_qr(self.text, error="m").matrix_iter(border=QUIET_MODULES))
        side = box.width() / len(rows)
        dark = QPainterPath()
        dark.setFillRule(Qt.FillRule.WindingFill)
        for down, modules in enumerate(rows):
            for across in (across for across, is_dark in enumerate(modules) if is_dark):
                dark.addRect(box.left() + across * side, box.top() + down * side, side, side)
        rounded(painter, box, 10, "#ffffff", pen(palette.PARCHMENT, 2))
        painter.fillPath(dark, QColor(palette.DARK_WALNUT))  # as one shape, or seams would show between modules


@frozen
class Cover(Look):
    """A game's box, small."""

    elevation: ClassVar[float] = 4
    game: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 12, palette.CREAM, 6)
        paint_cover(painter, top, self.game)
        scale = box.width() / COVER_WIDTH
        title = band(inset(top, 8 * scale - 3, 0), 5 * scale, 37 * scale)
        write(painter, title, self.spoken(), Face.ROUND, max(TINY, round((LARGE + 2) * scale)), palette.CREAM)

    def spoken(self) -> str:
        return manifest_of(self.game).title
