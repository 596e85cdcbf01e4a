"""Opens the program as a user would, or else an empty Qt window, and prints when it was painted."""

import os
import sys
from time import time

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget


class _FirstPaint(QObject):
    def __init__(self, watched: QWidget) -> None:
        super().__init__(watched)
        watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, _leave)  # which comes once the frame is whole
        return False


def _leave() -> None:
    print(time(), flush=True)
    os._exit(0)


def _first_frame() -> None:
    from tablee.ui.app.application import run_window, start_qt

    application = start_qt()
    QTimer.singleShot(0, lambda: _FirstPaint(application.topLevelWidgets()[0]))
    run_window()


def _home_screen() -> None:
    from tablee.ui.app.application import run_window

    def watch(window: QWidget) -> None:
        _FirstPaint(window)

    run_window(watch)


def _empty_window() -> None:
    application = QApplication([])
    empty = QWidget()
    empty.resize(1280, 720)
    _FirstPaint(empty)
    empty.show()
    application.exec()


if __name__ == "__main__":
    {"first": _first_frame, "home": _home_screen, "empty": _empty_window}[sys.argv[1]]()
