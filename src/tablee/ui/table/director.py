"""Runs a table: takes each move from the controller, plays its beats, then lets the table rest."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QSizeF, QTimer, Signal
from PySide6.QtGui import QPixmap

from tablee.control.controller import Controller, Step
from tablee.rules.contract import View
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.pixmaps import PIXMAPS
from tablee.ui.stage.sprites import Beat, Decision, Frame, Look
from tablee.ui.stage.widget import StageWidget
from tablee.ui.table.curtain import curtain_frame
from tablee.ui.table.narrator import Narrator
from tablee.ui.table.table import table_class

PICTURE_SCALE = 1.5
SETTLE = 0.28  # seconds for pieces to reach their places at rest


class Director(QObject):
    shown = Signal()
    sounded = Signal(Sound)
    picture_offered = Signal(QPixmap)

    def __init__(self, controller: Controller, view: StageWidget, dress: Callable[[Frame], Frame]) -> None:
        """`dress` adds the page's own things to the table at rest: the final scores, a hint, a lesson."""
        super().__init__(view)
        self.controller = controller
        self.table = table_class(controller.setup.game)(controller)
        self.table.offer_picture = self._offer_picture
        self._view, self._dress = view, dress
        self._narrator = Narrator(self.table, view.voice)
        self._beats: deque[Beat] = deque()  # the first is on show
        self._paused = True
        self._sounded: Beat | None = None
        self._has_just_ended = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.end_beat)
        self._answered = QTimer(self, singleShot=True)  # an answer may come in the middle of `advance`
        self._answered.timeout.connect(self._hear_bot)
        controller.on_answer = self._answered.start
        view.acted.connect(self.advance)
        view.pressed.connect(self.skip)
        view.resized.connect(self.redraw)
        view.landed.connect(lambda: self.sounded.emit(self.table.piece_sound))
        view.refused.connect(lambda: self.sounded.emit(Sound.REFUSAL))

    @property
    def is_animating(self) -> bool:
        return bool(self._beats)

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if paused and self.controller.drop_curtain():  # everyone looks at a menu
            self._beats.clear()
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
                    self._linger_on(beat)
                    return
                self._beats.popleft()
            elif step := self.controller.next_step():
                self._begin(step)
            else:
                break
        if self._has_just_ended and not self._beats:
            self._has_just_ended = False
            self.sounded.emit(Sound.WIN)
        self._show(SETTLE)

    def _begin(self, step: Step[View]) -> None:
        self.table.stage = self._view.stage
        self._narrator.tell_move(step)
        self._beats.extend(self.table.beats(step))
        self._has_just_ended = step.after.result is not None

    def _linger_on(self, beat: Beat) -> None:
        if beat.sound and beat is not self._sounded:
            self._sounded = beat
            self.sounded.emit(beat.sound)
        if beat.seconds is not None:
            self._timer.start(int(beat.seconds * self._view.pace * 1000))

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

    def redraw(self) -> None:
        self._show(0)

    def end_beat(self) -> None:
        if self._beats and not self._paused:
            self._timer.stop()
            self._beats.popleft()
            self.advance()

    def _show(self, seconds: float) -> None:
        self.table.stage = self._view.stage
        frame = self._beats[0].draw() if self._beats else self._resting_frame()
        waits = (
            self._beats[0].seconds is None
            if self._beats
            else frame.spoken or any(each.is_live for each in frame.sprites)
        )
        if waits and not self._paused:
            self._narrator.tell_frame(frame)
        self._view.show_frame(frame, seconds, self._decision())
        self.shown.emit()

    def _decision(self) -> Decision:
        controller = self.controller
        seat = controller.curtain_for if controller.actor is None else controller.actor
        return Decision(seat, controller.decisions_made)

    def _resting_frame(self) -> Frame:
        if (seat := self.controller.curtain_for) is not None:
            return curtain_frame(self.table.stage, self.table.player(seat), self.controller.lift_curtain)
        return self._dress(self.table.frame(self.controller.view()))

    def _offer_picture(self, look: Look, size: QSizeF) -> None:
        picture = PIXMAPS.get(look, size, PICTURE_SCALE)
        QTimer.singleShot(0, self, lambda: self.picture_offered.emit(picture))
