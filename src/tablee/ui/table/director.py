"""Runs a table: takes each move from the controller, plays its beats, then lets the table rest."""

from collections import deque

from attrs import evolve
from PySide6.QtCore import QObject, QPointF, QSizeF, QTimer, Signal, SignalInstance
from PySide6.QtGui import QPixmap

from tablee.control.controller import Controller
from tablee.text.language import _
from tablee.ui.style.painting import around
from tablee.ui.table.curtain import curtain_frame
from tablee.ui.table.finale import Choice, finale_sprites
from tablee.ui.table.looks import button
from tablee.ui.table.pixmaps import PIXMAPS
from tablee.ui.table.sprites import OVERLAY, Action, Beat, Frame, Look
from tablee.ui.table.table import table_class
from tablee.ui.table.view import TableView

PICTURE_SCALE = 1.5
SETTLE = 0.28  # seconds for pieces to reach their places at rest


class Director(QObject):
    shown = Signal()
    rematch_asked = Signal()
    home_asked = Signal()
    replay_asked = Signal()
    picture_offered = Signal(QPixmap)

    def __init__(self, controller: Controller, view: TableView, finale: bool) -> None:
        super().__init__(view)
        self.controller = controller
        self.table = table_class(controller.setup.game)(controller)
        self.table.offer_picture = self._offer_picture
        self._view = view
        self._beats: deque[Beat] = deque()  # the first is on show
        self._paused, self._has_finale = True, finale
        self._finale_folded = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next_beat)
        self._answered = QTimer(self, singleShot=True)  # an answer may come in the middle of `advance`
        self._answered.timeout.connect(self._hear_bot)
        controller.on_answer = self._answered.start
        view.acted.connect(self.advance)
        view.pressed.connect(self.skip)
        view.resized.connect(self.redraw)

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        self._timer.stop()
        self._view.cancel()
        self.advance()

    def stop(self) -> None:
        """For a table that is being put away. It draws nothing, since drawing may be what went wrong."""
        self._paused = True
        self._timer.stop()
        self._view.table_scene.empty()

    def advance(self) -> None:
        if self._timer.isActive():
            return
        while not self._paused:
            if self._beats:
                beat = self._beats[0]
                self._show(beat.motion)
                if self._view.pace:
                    if beat.seconds is not None:
                        self._timer.start(int(beat.seconds * self._view.pace * 1000))
                    return
                self._beats.popleft()
            elif step := self.controller.next_step():
                self.table.stage = self._view.stage
                self._beats.extend(self.table.beats(step))
            else:
                break
        self._show(SETTLE)

    def _hear_bot(self) -> None:
        if not self._paused:
            self.advance()

    def skip(self) -> None:
        if not self._beats or self._paused:
            return
        self._timer.stop()
        if not self._beats.popleft().lingers:
            while self._beats and not self._beats[0].lingers:
                self._beats.popleft()
        self.advance()

    def interrupt(self) -> None:
        """Drops the animation under way, for a game that has jumped to another moment."""
        self._timer.stop()
        self._beats.clear()
        self._view.cancel()
        self.advance()

    def escape(self) -> bool:
        typing = self._view.frame.field is not None
        backed_out = (self._view.cancel() and not typing) or self.table.escape()
        self.advance()
        return backed_out

    def redraw(self) -> None:
        self._show(0)

    def _next_beat(self) -> None:
        self._beats.popleft()
        self.advance()

    def _show(self, seconds: float) -> None:
        self.table.stage = self._view.stage
        self._view.show_frame(self._beats[0].draw() if self._beats else self._resting_frame(), seconds)
        self.shown.emit()

    def _resting_frame(self) -> Frame:
        if (seat := self.controller.curtain_for) is not None:
            return curtain_frame(self.table.stage, self.table.player(seat), self.controller.lift_curtain)
        view = self.controller.view()
        frame = self.table.frame(view)
        if view.result is None or not self._has_finale:
            self._finale_folded = False
            return frame
        if self._finale_folded:
            place = around(QPointF(self.table.stage.center().x(), self.table.stage.bottom() - 30), 220, 44)
            overlay = [button("finale:unfold", place, _("Show the scores"), self._fold_finale, True, z=OVERLAY)]
        else:
            overlay = finale_sprites(self.table, view, view.result, self._final_choices())
            frame = evolve(frame, sprites=[evolve(sprite, tip="", click=None) for sprite in frame.sprites])
        return Frame([*frame.sprites, *overlay], self.table.waiting(view), phase="final")

    def _final_choices(self) -> list[Choice]:
        prolong = [("prolong", _("One more round"), self.controller.prolong)] if self.controller.can_prolong else []
        return [
            ("again", _("Play again"), self._asking(self.rematch_asked)),
            *prolong,
            ("table", _("See the table"), self._fold_finale),
            ("replay", _("Watch it again"), self._asking(self.replay_asked)),
            ("home", _("Home"), self._asking(self.home_asked)),
        ]

    def _offer_picture(self, look: Look, size: QSizeF) -> None:
        picture = PIXMAPS.get(look, size, PICTURE_SCALE)
        QTimer.singleShot(0, self, lambda: self.picture_offered.emit(picture))

    def _fold_finale(self) -> None:
        self._finale_folded = not self._finale_folded

    def _asking(self, signal: SignalInstance) -> Action:
        """Later, since the answer takes this table away while it is still handling the click."""
        return lambda: QTimer.singleShot(0, self, signal.emit)
