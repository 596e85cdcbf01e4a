"""The one page on show, and the sheets that lie over it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tablee.ui.app.press_guard import PressGuard
from tablee.ui.pages.page import Page
from tablee.ui.sheets.stack import SheetStack


class Pages(QObject):
    entered = Signal(Page)
    left = Signal()

    def __init__(self, ground: QWidget) -> None:
        super().__init__(ground)
        self.ground = ground  # the parent of every page and sheet
        self.current: Page | None = None
        self.sheets = SheetStack(self._follow_sheets)
        self._press_guard = PressGuard(ground)
        self._focus_on_page: QWidget | None = None

    def enter(self, page: Page, title: str) -> None:
        """`leave` comes first, before the new page is even made."""
        if self.current:
            self.current.hide()
            self.current.deleteLater()
        self.current = page
        self.ground.window().setWindowTitle(title)
        self.entered.emit(page)
        page.setGeometry(self.ground.rect())
        page.show()
        page.setFocus()
        self._press_guard.page_changed()
        QTimer.singleShot(0, page, self._pause_for_sheets)

    def leave(self) -> None:
        self.sheets.close_all()
        if self.current:
            self.current.leave()
        self.left.emit()

    def fit(self) -> None:
        for widget in filter(None, (self.current, *self.sheets)):
            widget.setGeometry(self.ground.rect())

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For a dialog of the system's."""
        assert self.current
        self.current.set_paused(True)
        yield
        self._pause_for_sheets()

    def _follow_sheets(self) -> None:
        self._press_guard.page_changed()
        self._pause_for_sheets()

    def _pause_for_sheets(self) -> None:
        """Only what is on top takes the keyboard, and a game runs only while nothing covers it."""
        assert self.current
        if self.current.isEnabled():
            self._focus_on_page = self.current.focusWidget()
        self.current.setEnabled(not self.sheets)
        if self.sheets:
            self.sheets[-1].take_focus()
        else:
            self._give_focus_back(self.current)
        self.current.set_paused(bool(self.sheets))

    def _give_focus_back(self, page: Page) -> None:
        """To what opened the sheet, if that is still there."""
        stops = (widget for widget in page.findChildren(QWidget) if widget.isVisible())
        next((widget for widget in stops if widget is self._focus_on_page), page).setFocus()
