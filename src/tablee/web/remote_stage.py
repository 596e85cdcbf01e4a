"""A stage whose screen is a browser. The page holds the piece in the hand, and says only what came of it."""

from collections.abc import Callable, Sequence
from random import Random

from attrs import evolve
from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal

from tablee.text.language import _
from tablee.ui.sound.speech import Voice
from tablee.ui.stage.aids import Aids
from tablee.ui.stage.explanations import NOTE_SECONDS
from tablee.ui.stage.gesture import Gesture
from tablee.ui.stage.landing import Landing
from tablee.ui.stage.looks import Patch
from tablee.ui.stage.notes import link_place, refusal_note, tip_note
from tablee.ui.stage.sprites import NOTE, TABLETOP, Action, Decision, Field, Frame, Objection, Sprite, Target
from tablee.ui.stage.tabletop import Tabletop
from tablee.ui.style.painting import inset
from tablee.web import deeds
from tablee.web.telling import Display, Teller

QUICK = 0.16


class RemoteStage(QObject):
    acted = Signal()
    landed = Signal()
    refused = Signal()
    pressed = Signal()
    resized = Signal()
    escaped = Signal()
    rule_asked = Signal(str)

    def __init__(self, display: Display, changed: Callable[[], None]) -> None:
        super().__init__()
        self.stage = display.stage
        self.by_touch = display.by_touch
        self.pace = 1.0
        self.aids = Aids()
        self.frame = Frame()
        self.voice = Voice(self)
        self.last_landing: Landing | None = None
        self.is_stale = True  # the page has yet to be told
        self._zoom = display.zoom
        self._changed = changed
        self._gesture = Gesture(self._perform, self._land)
        self._seconds = 0.0
        self._decision = Decision()
        self._decision_number = Random().randrange(10**8)  # so that a deed meant for another stage is ignored
        self._notes: list[Sprite] = []
        self._typed: str | None = None  # so far, in case the page is reloaded
        self._refused_text: str | None = None
        self._note_timer = QTimer(self, singleShot=True, interval=1000 * NOTE_SECONDS)
        self._note_timer.timeout.connect(self.cancel)

    def set_display(self, display: Display) -> None:
        self.stage = display.stage
        self.by_touch = display.by_touch
        self._zoom = display.zoom
        self.cancel()
        self.resized.emit()

    def show_frame(self, frame: Frame, seconds: float, decision: Decision) -> None:
        if decision != self._decision:
            self._decision = decision
            self._decision_number += 1
        if frame.field is None or self.frame.field is None or frame.field.id != self.frame.field.id:
            self._typed = None
            self._refused_text = None
        self.frame = frame
        self._gesture.set_sprites(frame.sprites)
        self._touch(seconds)

    def cancel(self) -> bool:
        had_note = bool(self._notes)
        if had_note:
            self._notes = []
            self._touch()
        return had_note

    def _touch(self, seconds: float | None = None) -> None:
        if seconds is not None or not self.is_stale:
            self._seconds = QUICK if seconds is None else seconds
        self.is_stale = True
        self._changed()

    # To the page

    def tell(self, teller: Teller, deeds_heard: int) -> None:
        self.is_stale = False
        sprites = [Sprite("tabletop", self.stage, Tabletop(), TABLETOP), *self.frame.sprites, *self._notes]
        each_once = {sprite.id: sprite for sprite in sprites}
        field = self.frame.field
        teller.courier.tell_frame(
            [teller.sprite(sprite) for sprite in each_once.values()],
            seconds=self._seconds * self.pace,
            decision=self._decision_number,
            heard=deeds_heard,
            field=teller.field(field, self._typed) if field else None,
        )

    def tell_preview(self, teller: Teller, aim: deeds.Aim) -> None:
        piece = self._named(aim.piece)
        targets: Sequence[Target] = piece.pick() if piece and piece.pick else ()
        target = next((each for each in targets if each.id == aim.target and not each.refusal), None)
        if target:
            each_once = {sprite.id: sprite.inert() for sprite in target.preview()}
            sprites = [teller.sprite(sprite) for sprite in each_once.values()]
            teller.courier.tell("preview", piece=aim.piece, target=aim.target, sprites=sprites)

    # From the page

    def carry_out(self, deed: deeds.Deed) -> None:
        self._touch()
        if deed.decision != self._decision_number:
            return
        field = self.frame.field
        match deed:
            case deeds.Skip():
                if not self.cancel():
                    self.pressed.emit()
            case deeds.Press(piece=piece):
                self._press(piece)
            case deeds.Drop():
                self._drop(deed)
            case deeds.Explain():
                self._explain(QPointF(deed.x, deed.y) / self._zoom, deed.pressed)
            case deeds.Type(text=text) if field:
                self._follow(field, text[: field.max_length])
            case deeds.Commit(text=text) if field:
                self._commit(field, text)
            case deeds.Leave(text=text) if field and text == self._refused_text:
                self.escaped.emit()  # a phone has no key for that
            case deeds.Leave(text=text, piece=piece) if field:
                self._commit(field, text)
                if self.frame.field is None:
                    self._press(piece)
            case deeds.Escape():
                self.escaped.emit()

    def _commit(self, field: Field, text: str) -> None:
        self._refused_text = text  # unless the field closes, which forgets it
        self._perform(lambda: field.commit(text[: field.max_length]), field.rect)

    def _named(self, sprite_id: str) -> Sprite | None:
        return next((each for each in reversed([*self.frame.sprites, *self._notes]) if each.id == sprite_id), None)

    def _press(self, sprite_id: str) -> None:
        decision = self._decision_number
        self.pressed.emit()
        if decision == self._decision_number and (sprite := self._named(sprite_id)):
            self._gesture.use(sprite, by_grip=False)
            self._gesture.cancel()

    def _drop(self, drop: deeds.Drop) -> None:
        self.cancel()
        if sprite := self._named(drop.piece):
            self._gesture.drop_at(sprite, drop.target, QPointF(drop.x, drop.y) / self._zoom)

    def _follow(self, field: Field, text: str) -> None:
        self._typed = text
        if field.edited:
            field.edited(text)
            self.acted.emit()

    def _explain(self, point: QPointF, is_pressed: bool) -> None:
        """A long press also reads out a piece that has no tip, since a finger hides it and small words may be cut."""

        def words(sprite: Sprite) -> str:
            return sprite.tip or (sprite.name if is_pressed else "")

        self.cancel()
        sprite = self._gesture.sprite_at(point, lambda each: each.opacity and words(each))
        if sprite and not self.frame.field:
            self._show_notes(tip_note(evolve(sprite, tip=words(sprite)), point, self.stage))

    def _show_notes(self, *notes: Sprite) -> None:
        self._notes = list(notes)
        self._note_timer.start()
        self._touch()

    def _land(self, piece: Sprite, target: Target) -> None:
        self.last_landing = Landing(piece, target.landing_place().center(), target.becomes)
        self.landed.emit()

    def _perform(self, action: Action, near: QRectF) -> None:
        self.cancel()
        if objection := action():
            self._refuse(objection, near)
        self.acted.emit()
        self.last_landing = None

    def _refuse(self, objection: Objection, near: QRectF) -> None:
        words = _("See the rule")
        note = refusal_note(objection, near, self.stage, self.frame, link=words)
        notes = [note]
        if objection.rule:
            place = inset(link_place(note), -6)
            notes.append(Sprite("note:rule", place, Patch(None), NOTE, click=self._asker(objection.rule), name=words))
        self._show_notes(*notes)
        self.voice.say(objection.words, urgent=True)
        self.refused.emit()

    def _asker(self, rule: str) -> Action:
        def ask() -> None:
            self.rule_asked.emit(rule)

        return ask
