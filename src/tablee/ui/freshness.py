"""No press acts on a control that appeared, or changed hands, a moment before: it was meant for something else."""

from collections.abc import Hashable, Iterable
from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

ACTING = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Freshness:
    """Since when each control has been there."""

    def __init__(self) -> None:
        self._since: dict[Hashable, float] = {}

    def show(self, controls: Iterable[Hashable]) -> None:
        now = monotonic()
        self._since = {control: self._since.get(control, now) for control in controls}

    def turns_away(self, control: Hashable) -> bool:
        """A press that comes too soon starts the moment again, so that no burst of clicks gets through."""
        moment = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
        is_fresh = control in self._since and monotonic() - self._since[control] < moment
        if is_fresh:
            self._since[control] = monotonic()
        return is_fresh


class PressGuard(QObject):
    """Does the same for ordinary widgets, which come a whole page or sheet at a time."""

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
