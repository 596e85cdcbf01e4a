"""A screen that nobody touches does no work."""

from collections import Counter

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from tablee.bench.screens import tour
from tablee.ui.sheets.sheet import Sheet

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


def kinds_of(kind):
    """Those that can be opened: a base such as `Recap` is not."""
    return {leaf for each in kind.__subclasses__() for leaf in kinds_of(each)} or {kind}


def test_every_screen_and_every_kind_of_sheet_comes_to_rest(open_window, hasty_reviewer):
    window = open_window()
    window.resize(960, 470)  # where some sheets scroll
    restless = {}
    opened = set()
    for name in tour(window):
        if events := events_at_rest():
            restless[name] = events
        opened.update(map(type, window.sheets))
        if name == "curtain":
            assert window.page.client.curtain_for is not None
    assert restless == {}
    assert kinds_of(Sheet) - opened == set(), "the tour of `tablee bench` leaves these out"
