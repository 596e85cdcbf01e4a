"""A finished game on screen, with a timeline in its bar."""

from attrs import evolve
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from tablee.bots.appraisal import Appraisal, Decision
from tablee.client.client import Client
from tablee.host.replay_link import ReplayLink
from tablee.rules.contract import EVERYTHING, Viewer
from tablee.text.language import _
from tablee.text.lettering import Lettering
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.sprites import Frame
from tablee.ui.style.widgets import label


class Timeline(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Goes straight to the press, where a slider would move by a page."""
        self.setValue(round(self.maximum() * event.position().x() / self.width()))
        super().mousePressEvent(event)


class ReplayPage(TablePage):
    def __init__(
        self, replay: ReplayLink, lettering: Lettering, parent: QWidget, mistake: Appraisal | None = None
    ) -> None:
        """With a mistake, it opens just before that move, as its player saw the table."""
        self.replay = replay
        self._mistake = mistake
        self._viewers: list[Viewer] = [EVERYTHING, *range(len(replay.record.setup.seats))]
        viewer = mistake.decision.view.viewer if mistake else EVERYTHING
        replay.watch(viewer)
        replay.seek(mistake.decision.number if mistake else 0)
        super().__init__(Client(replay, lettering), parent)
        self.viewer_box.setCurrentIndex(self._viewers.index(viewer))
        self.on_keys(
            {
                "Left": self._back,
                "Right": self._forward,
                "Space": self._toggle,
                "V": self._watch_next,
                "Home": lambda: self._seek(0),
                "End": lambda: self._seek(replay.length),
                "R": self.review_button.click,
            }
        )

    def dress(self, frame: Frame) -> Frame:
        table = self.director.table
        mistake = self._mistake
        if mistake is None or not self._is_showing(mistake.decision):
            latest = "" if table.view.result else table.told(*self.replay.latest_events()[:1])
            return evolve(frame, status=latest or frame.status)
        frame = evolve(frame, status=_("Just before move {number}", number=mistake.decision.number + 1))
        advice = table.advice(table.view, mistake.better)
        played = _("Your move was: {move}.", move=table.move_text(mistake.decision.view, mistake.decision.played))
        advice = evolve(advice, title=_("Better: {move}", move=advice.title), words=f"{advice.words}\n{played}")
        return table.advised(frame, advice)

    def _is_showing(self, decision: Decision) -> bool:
        return self.replay.moves_shown == decision.number and self.client.view.viewer == decision.view.viewer

    def controls(self) -> list[QWidget]:
        self.back_button = self.bar_button(self._back, "‹")
        self.run_button = self.bar_button(self._toggle)
        self.forward_button = self.bar_button(self._forward, "›")
        self.timeline = Timeline(Qt.Orientation.Horizontal)
        self.timeline.setRange(0, self.replay.length)
        self.timeline.setPageStep(1)
        self.timeline.valueChanged.connect(self._seek)
        self._counter = label("", "counter")
        self.viewer_box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.viewer_box.addItems([""] * len(self._viewers))
        self.viewer_box.activated.connect(self._watch)
        self.review_button = self.bar_button(lambda: self.ask("review"))
        self.review_button.setEnabled(self.has_review)
        transport: list[QWidget] = [self.back_button, self.run_button, self.forward_button, self.timeline]
        return [*transport, self._counter, self.viewer_box, self.review_button]

    def lower_rows(self) -> list[list[QWidget]]:
        return [[self.timeline, self._counter, self.viewer_box], *super().lower_rows()]

    def refresh_controls(self) -> None:
        self.run_button.setText(_("Pause") if self.replay.is_running else _("Watch"))
        self.review_button.setText(_("Review"))
        self.back_button.setAccessibleName(_("Previous move"))
        self.forward_button.setAccessibleName(_("Next move"))
        self.timeline.setAccessibleName(_("Timeline"))
        self._counter.setText(f"{self.replay.moves_shown} / {self.replay.length}")
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(self.replay.moves_shown)
        seen_by = [_("Seen by {name}", name=name) for name in self.client.setup.names()]
        for index, words in enumerate([_("Everything shown"), *seen_by]):
            if self.viewer_box.itemText(index) != words:
                self.viewer_box.setItemText(index, words)

    def _seek(self, moves: int) -> None:
        self.replay.seek(moves)
        self.director.advance()

    def _back(self) -> None:
        self._seek(self.replay.moves_shown - 1)

    def _forward(self) -> None:
        self.replay.step_forward()
        self.director.interrupt()

    def _toggle(self) -> None:
        if self.replay.moves_shown == self.replay.length:
            self._seek(0)
        self.replay.set_running(not self.replay.is_running)
        self.director.advance()
        self.refresh_controls()

    def _watch_next(self) -> None:
        self.viewer_box.setCurrentIndex((self.viewer_box.currentIndex() + 1) % len(self._viewers))
        self.stage_widget.voice.say(self.viewer_box.currentText())
        self._watch(self.viewer_box.currentIndex())

    def _watch(self, index: int) -> None:
        self.replay.watch(self._viewers[index])
        self.director.advance()
