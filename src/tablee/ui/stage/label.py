"""The two looks that the home screen shares with the tables."""

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, Face
from tablee.ui.style.painting import CENTRE, pen, rounded, write


@frozen
class Label(Look):
    text: str
    size: int = BODY
    colour: str = palette.CREAM
    face: Face = Face.STRONG
    align: Qt.AlignmentFlag = CENTRE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        write(painter, box, self.text, self.face, self.size, self.colour, self.align)

    def spoken(self) -> str:
        return self.text


@frozen
class FocusRing(Look):
    """White inside dark, so that it shows on any ground."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for colour, width in ((palette.DARK_WALNUT, 8), (palette.WHITE, 3.5)):
            rounded(painter, box, 11, None, pen(colour, width))
