from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablee.match.setup import Setup
from tablee.ui.style.emblems import portrait
from tablee.ui.style.painting import SMOOTH
from tablee.ui.table.table import table_class


class SeatPortrait(QWidget):
    def __init__(self, setup: Setup, number: int, *, side: int) -> None:
        super().__init__()
        seat = setup.seats[number]
        self._face = setup.portrait_at(number)
        self._colour = seat.colour if table_class(setup.game).shows_seat_colours else ""
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            portrait(painter, self.rect().toRectF(), self._face, self._colour)
