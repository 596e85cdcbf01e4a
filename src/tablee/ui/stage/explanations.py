"""When a note or a tip comes and goes. A note answers something that was done, and a tip a pointer at rest."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal

from tablee.text.language import _
from tablee.text.lettering import Lettering, lettered
from tablee.ui.stage.gesture import Gesture
from tablee.ui.stage.notes import is_on_link, readout_note, refusal_note, tip_id, tip_note
from tablee.ui.stage.sprites import ADVICE_CARD, BOARD, Frame, Objection, Sprite

NOTE_SECONDS = 7
REST_SECONDS = 0.3
TREMOR = 5  # how far a resting pointer may wander


class Explanations(QObject):
    changed = Signal()  # by a timer; whoever calls a method redraws for themselves

    def __init__(
        self, parent: QObject, lettering: Lettering, gesture: Gesture, stage: QRectF, *, zone_seconds: float
    ) -> None:
        super().__init__(parent)
        self.lettering = lettering
        self.note: Sprite | None = None
        self.tip: Sprite | None = None
        self.broken_rule = ""  # outlasts its note, for those who need longer
        self._gesture = gesture
        self._stage = stage
        self._frame = Frame()
        self._resting_at = QPointF()
        self._note_timer = self._timer(NOTE_SECONDS, self._expire_note)
        self._rest_timer = self._timer(REST_SECONDS, self._rest)
        self._zone_timer = self._timer(zone_seconds, self._show_tip)

    def _timer(self, seconds: float, slot: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=int(seconds * 1000))
        timer.timeout.connect(slot)
        return timer

    def set_stage(self, stage: QRectF) -> None:
        self._stage = stage
        self.note = None

    def set_frame(self, frame: Frame) -> None:
        self._frame = frame
        self.tip = None

    def sprites(self) -> list[Sprite]:
        return [sprite for sprite in (self.note, self.tip) if sprite]

    def hide(self) -> None:
        self.note = None
        self.tip = None

    # The note

    def refuse(self, objection: Objection, near: QRectF) -> None:
        self.note = refusal_note(objection, near, self._stage, self._frame, link=_("See the rule (F1)"))
        self.broken_rule = objection.rule
        self._note_timer.start()

    def read_out(self, words: str) -> None:
        self.note = readout_note(words, self._stage)
        self._note_timer.stop()

    def forget_note(self) -> None:
        self.note = None
        self.broken_rule = ""

    def has_link_at(self, point: QPointF) -> bool:
        return is_on_link(self.note, point)

    @lettered
    def _expire_note(self) -> None:
        if self.note and self.note.rect.contains(self._gesture.pointer):
            self._note_timer.start()
        else:
            self.note = None
            self.changed.emit()

    # The tip

    def follow_pointer(self) -> bool:
        """Says whether the pointer has left the tip that is on show."""
        pointer = self._gesture.pointer
        has_wandered = (pointer - self._resting_at).manhattanLength() > TREMOR
        if has_wandered:
            self._resting_at = pointer
            self._rest_timer.start()
            self._zone_timer.start()
        if self.tip is None:
            return False
        tipped = self._tipped()
        if tipped is None or self.tip.id != tip_id(tipped):
            return True
        return has_wandered and tipped.z <= BOARD

    def hide_tip(self) -> None:
        self.tip = None

    def hush_tips(self) -> None:
        """Until the pointer moves again: whoever has just acted wants to see what came of it."""
        self._rest_timer.stop()
        self._zone_timer.stop()
        self._resting_at = self._gesture.pointer

    def _tipped(self) -> Sprite | None:
        top = self._gesture.sprite_at(self._gesture.pointer, lambda sprite: sprite.tip or sprite.id == ADVICE_CARD)
        return top if top and top.tip else None

    @lettered
    def _rest(self) -> None:
        sprite = self._tipped()
        if sprite and sprite.z > BOARD:
            self._show_tip()

    @lettered
    def _show_tip(self) -> None:
        gesture = self._gesture
        sprite = self._tipped()
        if sprite is None or gesture.held or gesture.is_holding_down or self.note or self._frame.field:
            return
        hovered = gesture.hovered
        if hovered and hovered.inviting and hovered.z > sprite.z:
            return
        self.tip = tip_note(sprite, gesture.pointer, self._stage)
        self.changed.emit()
