from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox

from tablee.match.setup import COLOURS
from tablee.text.wording import colour_name
from tablee.ui.style.emblems import colour_chip
from tablee.ui.style.painting import SMOOTH
from tablee.ui.style.widgets import drop_down


def colour_list(chosen: str, choose: Callable[[str], None], *, name: str, zoom: float) -> QComboBox:
    box = drop_down({colour: colour_name(colour) for colour in COLOURS}, chosen, choose, name)
    box.setIconSize(QSize(20, 20) * zoom)
    for index, colour in enumerate(COLOURS):
        chip = QPixmap(96, 96)
        chip.fill(Qt.GlobalColor.transparent)
        with QPainter(chip) as painter:
            painter.setRenderHints(SMOOTH)
            colour_chip(painter, QRectF(4, 4, 88, 88), colour)
        box.setItemIcon(index, QIcon(chip))
    return box
