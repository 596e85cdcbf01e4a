"""Runs a table: takes each move from the client, plays its beats, then lets the table rest."""

from collections import deque
from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QObject, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap

from tablee.client.client import Client
from tablee.client.steps import ShownStep
from tablee.rules.contract import View
from tablee.text.lettering import lettered
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.landing import held_still
from tablee.ui.stage.look import Look
from tablee.ui.stage.pixmaps import PIXMAPS
from tablee.ui.stage.sprites import Beat, Decision, Frame
from tablee.ui.stage.stage import Stage
from tablee.ui.table.curtain import curtain_frame
from tablee.ui.table.forced_moves import ForcedMoves
from tablee.ui.table.narrator import Narrator
from tablee.ui.table.table import table_class

PICTURE_SCALE = 1.5
BRISK_FROM = 2  # moves behind, at which a screen shows them faster
BRISK = 0.45
SKIPPING_FROM = 6  # and at which it stops only for what there is to read
HOPELESS_FROM = 14
SETTLE = 0.28  # seconds for pieces to reach their places at rest


class Director(QObject):
    shown = Signal()
    restarted = Signal()  # the game has jumped to another moment
    sounded = Signal(Sound)
    picture_offered = Signal(QPixmap)

    def __init__(self, client: Client, stage: Stage, dress: Callable[[Frame], Frame]) -> None:
        """`dress` adds the page's own things to the table at rest: the final scores, a hint, a lesson."""
        assert isinstance(stage, QObject)
        super().__init__(stage)
        self.client = client
        self.lettering = client.lettering
        self._syncs_seen = client.syncs
        self.table = table_class(client.setup.game)(client)
        self.table.offer_picture = self._offer_picture
        self._stage = stage
        self._dress = dress
        self._narrator = Narrator(self.table, stage.voice)
        self.forced_moves = ForcedMoves(self.table)
        self._beats: deque[Beat] = deque()  # the first is on show
        self._paused = True
        self._sounded: Beat | None = None
        self._has_just_ended = False
        self._awaiting: Frame | None = None  # on show until the host has taken the move
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.end_beat)
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.ring)
        self._news = QTimer(self, singleShot=True)  # news may come in the middle of `advance`
        self._news.timeout.connect(self._hear_news)
        client.on_news = self._news.start
        stage.acted.connect(self.advance)
        stage.pressed.connect(self.skip)
        stage.resized.connect(self.redraw)
        stage.landed.connect(lambda: self.sounded.emit(self.table.piece_sound))
        stage.refused.connect(lambda: self.sounded.emit(Sound.REFUSAL))
        self._rejoin_scene()

    @property
    def is_animating(self) -> bool:
        return bool(self._beats)

    @property
    def awaits_own_reader(self) -> bool:
        return bool(self._beats) and self.client.pacing.is_own(self._beats[0].reader)

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        self.table.stopwatch.set_running(not (paused and self.client.holds_everyone))
        if paused:
            self.client.pause()
        else:
            self.client.resume()
        if paused and self.client.drop_curtain():  # everyone looks at a menu
            self._beats.clear()
        self._timer.stop()
        self._stage.cancel()
        self.advance()

    def stop(self) -> None:
        """For a table that is being put away. It draws nothing, since drawing may be what went wrong."""
        self._paused = True
        self._timer.stop()
        self._news.stop()
        self._alarm.stop()
        if self.client.status.room:
            self.client.pause()  # so that no other screen waits for this one
        self.client.close()

    @lettered
    def advance(self) -> None:
        if self._syncs_seen != self.client.syncs:
            self._syncs_seen = self.client.syncs
            self._drop_animation()
            self.forced_moves.leave_this_one()
            self.restarted.emit()
            self._rejoin_scene()
        self._catch_up_with_the_room()
        if self._timer.isActive():
            return
        self._fit_table()
        while not self._paused:
            if self._beats:
                if self._play(self._beats[0]):
                    return
                self._leave_beat()
            elif step := self.client.next_step():
                self._begin(step)
                self._catch_up_with_the_room()
            elif beat := self.forced_moves.beat():
                self._beats.append(beat)
            else:
                self.client.pacing.rest(self.client.view.scene())
                break
        if self._has_just_ended and not self._beats:
            self._has_just_ended = False
            self.sounded.emit(Sound.WIN)
        self._news.stop()
        self._show(SETTLE)

    def _play(self, beat: Beat) -> bool:
        """Says whether it stays on show."""
        if beat.cue:
            self.client.pacing.reach(beat.cue)
        self._show(beat.motion * self._haste(beat))
        is_held = self._is_held(beat)
        if not (is_held or self._stage.pace):
            return False
        if beat.sound and beat is not self._sounded:
            self._sounded = beat
            self.sounded.emit(beat.sound)
        if beat.seconds is not None and not is_held:
            self._timer.start(int(beat.seconds * self._haste(beat) * self._stage.pace * 1000))
        return True

    def _leave_beat(self) -> Beat:
        self._timer.stop()
        beat = self._beats.popleft()
        if beat.cue:
            self.client.pacing.reach(beat.cue.following())
        return beat

    def _is_held(self, beat: Beat) -> bool:
        return beat.cue is not None and self.client.pacing.holds(is_gate=beat.is_gate)

    def _catch_up_with_the_room(self) -> None:
        pacing = self.client.pacing
        while any(beat.cue and pacing.has_passed(beat.cue, is_gate=beat.is_gate) for beat in self._beats):
            self._timer.stop()
            self._beats.popleft()

    @lettered
    def _rejoin_scene(self) -> None:
        """For a screen that comes back while the others are still watching."""
        cue = self.client.pacing.cue
        is_yet_to_begin = any(step.before.scene() != step.after.scene() for step in self.client.steps)
        if cue.scene == self.client.view.scene() and not is_yet_to_begin:
            self._beats.extend(beat for beat in self.table.scene(self.client.view) if beat.cue and beat.cue >= cue)

    def _begin(self, step: ShownStep[View]) -> None:
        self._narrator.tell_move(step)
        behind = len(self.client.steps)
        if behind < HOPELESS_FROM:
            beats = self.table.beats(step)
            self._beats.extend(beat for beat in beats if beat.lingers or behind < SKIPPING_FROM)
        self._has_just_ended = step.after.result is not None

    def _haste(self, beat: Beat) -> float:
        """Nobody waits for this screen unless it is the only one, so it has to catch up by itself."""
        return BRISK if len(self.client.steps) >= BRISK_FROM and not beat.lingers else 1

    def _hear_news(self) -> None:
        if not self._paused:
            self.advance()

    def skip(self) -> None:
        if not self._can_leave_beat():
            return
        if not self._leave_beat().lingers:
            while self._beats and not self._beats[0].lingers:
                self._leave_beat()
        self.advance()

    def _can_leave_beat(self) -> bool:
        return bool(self._beats) and not self._paused and not self._is_held(self._beats[0])

    def interrupt(self) -> None:
        self._drop_animation()
        self.advance()

    def _drop_animation(self) -> None:
        self._timer.stop()
        self._beats.clear()
        self._stage.cancel()

    @lettered
    def redraw(self) -> None:
        self._show(0)

    def end_beat(self) -> None:
        if self._can_leave_beat():
            self._leave_beat()
            self.advance()

    def ring(self) -> None:
        alarm = self._stage.frame.alarm
        if alarm and not self._paused:
            if alarm.sound:
                self.sounded.emit(alarm.sound)
            self.advance()

    def _show(self, seconds: float) -> None:
        self._fit_table()
        if not self.client.is_waiting:
            self._awaiting = None
        if self._beats:
            frame = self._beats[0].draw()
            waits = self._beats[0].seconds is None or bool(frame.focus)
        else:
            frame = self._resting_frame()
            waits = bool(frame.spoken) or any(each.is_live for each in frame.sprites)
        if waits and not self._paused:
            self._narrator.tell_frame(frame)
        self._alarm.stop()
        if frame.alarm:
            self._alarm.start(ceil(frame.alarm.seconds * 1000))
        self._stage.show_frame(frame, seconds, self._decision())
        self.shown.emit()

    def _fit_table(self) -> None:
        self.table.stage = self._stage.stage
        self.table.by_touch = self._stage.by_touch
        self.table.aids = self._stage.aids

    def _decision(self) -> Decision:
        client = self.client
        seat = client.curtain_for if client.actor is None else client.actor
        return Decision(seat, client.decisions_made)

    def _resting_frame(self) -> Frame:
        if self.client.is_waiting and not self.client.view.result:
            self._awaiting = self._awaiting or held_still(self._stage.frame, self._stage.last_landing)
            return self._awaiting
        if (seat := self.client.curtain_for) is not None:
            return curtain_frame(self.table, seat)
        return self._dress(self.table.frame(self.client.view))

    def _offer_picture(self, look: Look, size: QSizeF) -> None:
        picture = PIXMAPS.get(look, size, PICTURE_SCALE)
        QTimer.singleShot(0, self, lambda: self.picture_offered.emit(picture))
