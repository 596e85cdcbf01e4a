"""Apart from the other looks, since it is all that the window's first frame needs."""

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablee.ui.stage.look import Look
from tablee.ui.style.materials import walnut_table
from tablee.ui.style.painting import inset


@frozen
class Tabletop(Look):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        walnut_table(painter, inset(box, -2))
