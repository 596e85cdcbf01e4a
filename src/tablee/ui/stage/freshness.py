"""No press acts on a control that appeared, or changed hands, a moment before: it was meant for something else."""

from collections.abc import Hashable, Iterable
from time import monotonic

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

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
