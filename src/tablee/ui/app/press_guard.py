from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tablee.ui.stage.freshness import ACTING, Freshness


class PressGuard(QObject):
    """Turns away a press that comes a moment after a new page or sheet, as `Freshness` does for a table's controls."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._freshness = Freshness()
        self._changes = 0

    def page_changed(self) -> None:
        self._changes += 1
        self._freshness.show([self._changes])
        if handle := self._window.window().windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return _is_press(event) and self._freshness.turns_away(self._changes)


def _is_press(event: QEvent) -> bool:
    if isinstance(event, QKeyEvent):
        return event.type() == QEvent.Type.KeyPress and event.key() in ACTING
    return event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
