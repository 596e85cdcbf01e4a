"""A finished game on screen, with a timeline in its bar."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from tablee.control.review import Review
from tablee.rules.contract import EVERYTHING, Viewer
from tablee.text.language import _
from tablee.ui.table.page import TablePage
from tablee.ui.widgets import label, push_button


class Timeline(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Goes straight to the press, where a slider would move by a page."""
        self.setValue(round(self.maximum() * event.position().x() / self.width()))
        super().mousePressEvent(event)


class ReplayPage(TablePage):
    def __init__(self, review: Review, parent: QWidget) -> None:
        self.review = review
        self._viewers: list[Viewer] = [EVERYTHING, *range(len(review.setup.seats))]
        review.watch(EVERYTHING)
        review.seek(0)
        super().__init__(review, parent, finale=False)
        for key, action in (("Left", self._back), ("Right", self._forward), ("Space", self._toggle)):
            QShortcut(QKeySequence(key), self).activated.connect(action)

    def controls(self) -> list[QWidget]:
        self.back_button = push_button("‹", self._back, "quiet")
        self.run_button = push_button("", self._toggle, "quiet")
        self.forward_button = push_button("›", self._forward, "quiet")
        self.timeline = Timeline(Qt.Orientation.Horizontal)
        self.timeline.setRange(0, self.review.length)
        self.timeline.setPageStep(1)
        self.timeline.valueChanged.connect(self._seek)
        self._counter = label("", "counter")
        self.viewer_box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.viewer_box.addItems([""] * len(self._viewers))
        self.viewer_box.activated.connect(self._watch)
        return [self.back_button, self.run_button, self.forward_button, self.timeline, self._counter, self.viewer_box]

    def refresh_controls(self) -> None:
        self.run_button.setText(_("Pause") if self.review.running else _("Watch"))
        self._counter.setText(f"{self.review.moves_shown} / {self.review.length}")
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(self.review.moves_shown)
        seen_by = [_("Seen by {name}", name=name) for name in self.review.setup.names()]
        for index, words in enumerate([_("Everything shown"), *seen_by]):
            if self.viewer_box.itemText(index) != words:
                self.viewer_box.setItemText(index, words)

    def _seek(self, moves: int) -> None:
        self.review.running = False
        self.review.seek(moves)
        self.start_afresh()

    def _back(self) -> None:
        self._seek(self.review.moves_shown - 1)

    def _forward(self) -> None:
        self.review.running = False
        self.review.step_forward()
        self.director.interrupt()

    def _toggle(self) -> None:
        if self.review.moves_shown == self.review.length:
            self._seek(0)
        self.review.running = not self.review.running
        self.director.advance()
        self.refresh_controls()

    def _watch(self, index: int) -> None:
        self.review.watch(self._viewers[index])
        self.start_afresh()
