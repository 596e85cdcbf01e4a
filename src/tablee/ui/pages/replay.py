"""A finished game on screen, with a timeline."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from tablee.client.client import Client
from tablee.host.replay_link import ReplayLink
from tablee.match.study import Study
from tablee.rules.contract import EVERYTHING, Viewer
from tablee.store.settings import PACES
from tablee.text.language import _
from tablee.text.lettering import Lettering, lettered
from tablee.ui.pages.table_page import TablePage
from tablee.ui.review.looking_back import LookingBack, with_latest_move
from tablee.ui.review.remarks import Remark
from tablee.ui.stage.sprites import Choice, Frame
from tablee.ui.style.widgets import label, styled, window_zoom

TIMELINE_HEIGHT = 18


class Timeline(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Goes straight to the press, where a slider would move by a page."""
        self.setValue(round(self.maximum() * event.position().x() / self.width()))
        super().mousePressEvent(event)


class ReplayPage(TablePage):
    second_try_asked = Signal(Remark)

    def __init__(self, replay: ReplayLink, lettering: Lettering, parent: QWidget, at: int = 0) -> None:
        self.replay = replay
        self._pace = 1.0
        self._transport_keys: list[QShortcut] = []
        self.looking_back: LookingBack | None = None
        self._viewers: list[Viewer] = [EVERYTHING, *range(len(replay.record.setup.seats))]
        replay.watch(EVERYTHING)
        replay.seek(at)
        super().__init__(Client(replay, lettering), parent)
        # While the overview is open, these are its own.
        self._transport_keys = self.on_keys({"Left": self._back, "Right": self._forward, "Space": self._toggle})
        self.on_keys(
            {
                "V": self._watch_next,
                "Home": lambda: self._seek(0),
                "End": lambda: self._seek(replay.length),
                "R": self.review_button.click,
            }
        )

    def set_motion(self, pace: float, is_calm: bool) -> None:
        self._pace = pace
        super().set_motion(pace, is_calm)
        self._follow_pace()

    def _follow_pace(self) -> None:
        """At instant speed there would be nothing to watch."""
        self.stage_widget.pace = self._pace or (PACES["fast"] if self.replay.is_running else 0)

    def take_up(self, study: Study, ways_out: Callable[[], Sequence[Choice]], at: int | None) -> None:
        """Shows its overview, or else goes to that move."""
        if self.looking_back is None:
            self.looking_back = LookingBack(study, self.replay, try_again=self._ask_for_second_try, ways_out=ways_out)
            self.looking_back.on_news = lambda: self.client.on_news()
        if at is None:
            self.looking_back.open()
        else:
            self.looking_back.go_to(at)
        self.director.interrupt()

    def _ask_for_second_try(self, remark: Remark) -> None:
        self.later(lambda: self.second_try_asked.emit(remark))

    def dress(self, frame: Frame) -> Frame:
        table = self.director.table
        return (
            self.looking_back.dress(frame, table) if self.looking_back else with_latest_move(frame, table, self.replay)
        )

    @lettered
    def escape(self) -> bool:
        if self._close_overview():
            self.director.advance()
            return True
        return super().escape()

    def _close_overview(self) -> bool:
        return self.looking_back is not None and self.looking_back.close()

    def leave(self) -> None:
        if self.looking_back:
            self.looking_back.leave()
        super().leave()

    def arrange_under_bar(self, top: int) -> None:
        """The timeline straddles the bar's edge, so that it takes no height from the table."""
        height = round(TIMELINE_HEIGHT * max(1, window_zoom(self)))
        self.timeline.setGeometry(0, top - height // 2 + 1, self.stage_widget.width(), height)
        self.timeline.raise_()

    def controls(self) -> list[QWidget]:
        self.back_button = self.bar_button(self._back, "‹")
        self.run_button = self.bar_button(self._toggle)
        self.forward_button = self.bar_button(self._forward, "›")
        self.timeline = styled(Timeline(Qt.Orientation.Horizontal, self), "timeline")
        self.timeline.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.timeline.setRange(0, self.replay.length)
        self.timeline.setPageStep(1)
        self.timeline.valueChanged.connect(self._seek)
        self._counter = label("", "counter")
        self.viewer_box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.viewer_box.addItems([""] * len(self._viewers))
        self.viewer_box.activated.connect(self._watch)
        self.review_button = self.bar_button(lambda: self.ask("review"))
        self.review_button.setEnabled(self.has_review)
        transport: list[QWidget] = [self.back_button, self.run_button, self.forward_button]
        return [*transport, self._counter, self.viewer_box, self.review_button]

    def lower_rows(self) -> list[list[QWidget]]:
        return [[self._counter, self.viewer_box], *super().lower_rows()]

    def refresh_controls(self) -> None:
        self.run_button.setText(_("Pause") if self.replay.is_running else _("Watch"))
        for key in self._transport_keys:
            key.setEnabled(not (self.looking_back and self.looking_back.is_open))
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
        self.viewer_box.setCurrentIndex(self._viewers.index(self.client.view.viewer))

    def _seek(self, moves: int) -> None:
        self._close_overview()
        self.replay.seek(moves)
        self.director.advance()

    def _back(self) -> None:
        self._seek(self.replay.moves_shown - 1)

    def _forward(self) -> None:
        self._close_overview()
        self.replay.step_forward()
        self.director.interrupt()

    def _toggle(self) -> None:
        self._close_overview()
        if self.replay.moves_shown == self.replay.length:
            self._seek(0)
        self.replay.set_running(not self.replay.is_running)
        self._follow_pace()
        self.director.advance()
        self.refresh_controls()

    def _watch_next(self) -> None:
        self.viewer_box.setCurrentIndex((self.viewer_box.currentIndex() + 1) % len(self._viewers))
        self.stage_widget.voice.say(self.viewer_box.currentText())
        self._watch(self.viewer_box.currentIndex())

    def _watch(self, index: int) -> None:
        self.replay.watch(self._viewers[index])
        self.director.advance()
