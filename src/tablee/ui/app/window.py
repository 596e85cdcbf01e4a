"""The top-level window. It opens on the bare table at once, and the rest is laid on it a moment later."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QPaintEvent, QResizeEvent, QScreen, QShowEvent
from PySide6.QtWidgets import QWidget

from tablee.ui.stage.look_widgets import paint_look
from tablee.ui.stage.tabletop import Tabletop
from tablee.ui.style.widgets import DESIGN_HEIGHT, DESIGN_WIDTH, window_zoom

if TYPE_CHECKING:
    from tablee.ui.app.bistro import Bistro

TITLE_BAR = 40  # at most: a window is not told before it is shown
SMALLEST = QSize(400, 576)
SMALLEST_SHARE = 0.8  # of a small screen, whose bars not every desktop tells of


class Window(QWidget):
    def __init__(self, make_content: "Callable[[QWidget], Bistro]") -> None:
        super().__init__()
        self._make_content = make_content
        self.content: Bistro | None = None
        self.setWindowTitle("Tablée")
        self._room = QSize()
        self.resize(QSize(DESIGN_WIDTH, DESIGN_HEIGHT).expandedTo(self.screen().availableSize() * 0.75))
        self._follow(self.screen())

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().screenChanged.connect(self._follow, Qt.ConnectionType.UniqueConnection)
        self._follow(self.screen())

    def _follow(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(self._fit_screen, Qt.ConnectionType.UniqueConnection)
        self._fit_screen()

    def _fit_screen(self) -> None:
        room = self.screen().availableSize()
        if room == self._room:
            return
        self._room = room
        self.setMinimumSize(SMALLEST.boundedTo(room * SMALLEST_SHARE))
        fitting = self.size().boundedTo(room - QSize(0, TITLE_BAR))
        if fitting != self.size() and not (self.isMaximized() or self.isFullScreen()):
            self.resize(fitting)
            self.setWindowState(self.windowState() | Qt.WindowState.WindowMaximized)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.content is None:
            paint_look(self, Tabletop(), self.rect().toRectF().center(), QSizeF(self.size()) / window_zoom(self))
            QTimer.singleShot(0, self, self._fill)

    def _fill(self) -> "Bistro":
        if self.content is None:
            self.content = self._make_content(self)
        return self.content

    def open_file(self, path: Path) -> None:
        """Even one that comes before the first frame, as when the file is what started the program."""
        self._fill().open_file(path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.content:
            self.content.resize(self.size())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.content:
            self.content.closeEvent(event)
