"""Opens the program as a user would, or else an empty Qt window, and leaves once it has been painted."""

import os
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget


class _FirstPaint(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, lambda: os._exit(0))  # which comes once every child has been painted too
        return False


def _watch(window: QWidget) -> None:
    window.installEventFilter(_FirstPaint(window))


if __name__ == "__main__":
    if sys.argv[1:] == ["empty"]:
        application = QApplication([])
        empty = QWidget()
        empty.resize(1280, 720)
        _watch(empty)
        empty.show()
        application.exec()
    else:
        import tablee.cli  # noqa: F401 - the command loads it first
        from tablee.ui.application import run_window

        run_window(_watch)
