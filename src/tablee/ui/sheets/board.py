"""A small table among a sheet's widgets, with pieces to drag."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from tablee.text.lettering import current_lettering
from tablee.ui.stage.arrows import ARROWS
from tablee.ui.stage.freshness import ACTING
from tablee.ui.stage.looks import Patch
from tablee.ui.stage.sprites import Decision, Frame
from tablee.ui.stage.widget import StageWidget
from tablee.ui.style.widgets import styled, window_zoom


class Board(StageWidget):
    """The arrows go round its pieces, and Tab on to the sheet's next widget."""

    ground = Patch(None)

    def __init__(self, parent: QWidget, height: float, draw: Callable[[], Frame]) -> None:
        self._stage_height = height
        super().__init__(parent, current_lettering())
        self._draw_frame = draw
        self.keyboard.is_in_use = False
        styled(self, "board").setFixedHeight(round(height * window_zoom(parent)))
        self.is_calm = True
        self._changes = 0
        self.acted.connect(self._follow_change)
        self.resized.connect(self.redraw)

    def redraw(self) -> None:
        self.show_frame(self._draw_frame(), 0, Decision(number=self._changes))

    def _follow_change(self) -> None:
        self._changes += 1  # pieces have moved up, so the second half of a double click must take none
        self.redraw()

    def zoom_for(self, size: QSizeF) -> float:
        return size.height() / self._stage_height

    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ACTING, *ARROWS):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.keyboard.is_in_use = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.keyboard.is_in_use = False
        self.cancel()
