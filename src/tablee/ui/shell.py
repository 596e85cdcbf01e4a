"""The top-level window. It opens on the bare table at once, and the rest is laid on it a moment later."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablee.ui.painted import paint_look
from tablee.ui.table.tabletop import Tabletop
from tablee.ui.widgets import DESIGN_HEIGHT, DESIGN_WIDTH, window_zoom

TITLE_BAR = 40  # at most: a window is not told before it is shown


class Shell(QWidget):
    def __init__(self, make_content: Callable[[QWidget], QWidget]) -> None:
        super().__init__()
        self._make_content = make_content
        self.content: QWidget | None = None
        self.setWindowTitle("Tablée")
        self.setMinimumSize(1024, 576)
        room = self.screen().availableSize()
        self.resize(DESIGN_WIDTH, DESIGN_HEIGHT)
        self.resize(self.size().expandedTo(room * 0.75).boundedTo(room))
        if self.height() + TITLE_BAR > room.height():
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.content is None:
            paint_look(self, Tabletop(), self.rect().toRectF().center(), QSizeF(self.size()) / window_zoom(self))
            QTimer.singleShot(0, self, self._fill)

    def _fill(self) -> None:
        if self.content is None:
            self.content = self._make_content(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.content:
            self.content.resize(self.size())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.content:
            self.content.closeEvent(event)
