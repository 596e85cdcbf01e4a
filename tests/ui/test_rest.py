"""A screen that nobody touches does no work."""

from collections import Counter

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

PASSES = 20


class EventCounter(QObject):
    def __init__(self):
        super().__init__()
        self.seen = Counter()

    def eventFilter(self, watched, event):
        self.seen[type(watched).__name__, event.type().name] += 1
        return False


def events_at_rest():
    for _ in range(PASSES):
        QApplication.processEvents()
    counter = EventCounter()
    QApplication.instance().installEventFilter(counter)
    for _ in range(PASSES):
        QApplication.processEvents()
    QApplication.instance().removeEventFilter(counter)
    return counter.seen


def test_an_open_sheet_comes_to_rest(open_window, push):
    push(open_window(), "About")
    assert events_at_rest() == {}
