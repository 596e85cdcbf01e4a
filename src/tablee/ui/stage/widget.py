"""The widget that shows a frame, and takes the mouse and the keyboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from tablee.text.language import _
from tablee.text.lettering import Lettering, lettered
from tablee.ui.sound.speech import Voice
from tablee.ui.stage.aids import Aids
from tablee.ui.stage.arrows import ARROWS
from tablee.ui.stage.explanations import Explanations
from tablee.ui.stage.feedback import feedback_for
from tablee.ui.stage.field import FieldEditor
from tablee.ui.stage.freshness import ACTING, Freshness
from tablee.ui.stage.gesture import Gesture
from tablee.ui.stage.holding import focus_ring
from tablee.ui.stage.keyboard import TABS, Keyboard
from tablee.ui.stage.landing import Landing
from tablee.ui.stage.look import Look
from tablee.ui.stage.notes import tip_note
from tablee.ui.stage.scene import TableScene
from tablee.ui.stage.sprites import TABLETOP, Action, Decision, Frame, Sprite, Target
from tablee.ui.stage.stage import WIDE, zoom_to_fit
from tablee.ui.stage.tabletop import Tabletop

QUICK = 0.16  # seconds for a piece to answer the hand
ZONE_SECONDS = 0.9  # the pointer is always over some zone, so those wait longer to explain themselves


class StageWidget(QGraphicsView):
    acted = Signal()
    landed = Signal()
    refused = Signal()
    pressed = Signal()
    resized = Signal()
    rule_asked = Signal()
    ground: Look = Tabletop()

    def __init__(self, parent: QWidget, lettering: Lettering) -> None:
        super().__init__(parent)
        self.lettering = lettering
        self.table_scene = TableScene(self)
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.stage = QRectF(QPointF(), WIDE)
        self.pace = 1.0
        self.by_touch = False
        self.aids = Aids()
        self.is_calm = False  # pieces appear in their places, and never travel
        self.frame = Frame()
        self.voice = Voice(self)
        self.gesture = Gesture(self._perform, self._land)
        self.keyboard = Keyboard(self.gesture, self.voice)
        self.keyboard.is_in_use = parent.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        self._explanations = Explanations(self, lettering, self.gesture, self.stage, zone_seconds=ZONE_SECONDS)
        self._explanations.changed.connect(self._draw)
        self.last_landing: Landing | None = None
        self._shown_for: object = None
        self._decision = Decision()
        self._freshness = Freshness()
        self.editor = FieldEditor(self, self.voice)
        self.editor.returnPressed.connect(self._enter_field)
        self.editor.textEdited.connect(self._follow_field)

    @property
    def note(self) -> Sprite | None:
        return self._explanations.note

    @property
    def tip(self) -> Sprite | None:
        return self._explanations.tip

    @property
    def broken_rule(self) -> str:
        return self._explanations.broken_rule

    @lettered
    def show_frame(self, frame: Frame, seconds: float, decision: Decision) -> None:
        previous = self.frame
        self.frame = frame
        self._explanations.set_frame(frame)
        self._decision = decision
        self._freshness.show(decision.control(sprite) for sprite in frame.sprites if sprite.is_live)
        self.gesture.set_sprites(frame.sprites)
        self.keyboard.set_sprites(frame.sprites)
        if frame.focus and (frame.focus, frame.spoken) != (previous.focus, previous.spoken):
            self.keyboard.go_to(frame.focus)
        self.keyboard.find_focus()
        self._draw(seconds)
        self.editor.show_field(frame.field, self.zoom)

    @property
    def zoom(self) -> float:
        return self.table_scene.zoom

    def to_widget(self, point: QPointF) -> QPointF:
        return point * self.zoom

    @lettered
    def cancel(self) -> bool:
        """Puts down whatever is held and takes away any note. Says whether there was either."""
        if was_holding := self.gesture.cancel():
            self.voice.say(_("Put back."))
        had_note = self.note is not None
        self._explanations.forget_note()
        self._draw()
        return was_holding or had_note

    @lettered
    def commit_field(self) -> None:
        if field := self.frame.field:
            self._perform(lambda: field.commit(self.editor.text()), field.rect)

    def _enter_field(self) -> None:
        self.commit_field()
        if self.frame.focus:  # somewhere for a second Enter. Otherwise a hand that came from the mouse goes back to it
            self.keyboard.is_in_use = True
            self._draw()
        self.editor.selectAll()  # if it was refused, typing starts afresh

    @lettered
    def _follow_field(self, text: str) -> None:
        if (field := self.frame.field) and field.edited:
            field.edited(text)
            self.acted.emit()

    @lettered
    def read_out(self, words: str) -> None:
        """Shown as well as spoken, until the next key or click."""
        self.voice.say(words, urgent=True)
        self._explanations.read_out(words)
        self._draw()

    def _land(self, piece: Sprite, target: Target) -> None:
        self.last_landing = Landing(piece, target.landing_place().center(), target.becomes)
        if target.becomes:
            self.table_scene.rename(piece.id, target.becomes)
        self.landed.emit()

    def _perform(self, action: Action, near: QRectF) -> None:
        self._explanations.forget_note()
        if objection := action():
            self._explanations.refuse(objection, near)
            self.voice.say(objection.words, _("F1 shows the rule.") if objection.rule else "", urgent=True)
            self.refused.emit()
        self.acted.emit()
        self.last_landing = None

    # Showing

    def _pointer_state(self) -> object:
        held = self.gesture.held
        hovered = self.gesture.hovered
        if held:
            return held.sprite.id, held.grasp is None, held.over.id if held.over else None
        return hovered.id if hovered else None, self._explanations.has_link_at(self.gesture.pointer)

    def _draw(self, seconds: float = QUICK) -> None:
        feedback = feedback_for(self.gesture, is_on_link=self._explanations.has_link_at(self.gesture.pointer))
        sprites = [
            Sprite("tabletop", self.stage, self.ground, TABLETOP),
            *self.frame.sprites,
            *feedback.sprites,
            *self._focus_sprites(),
            *self._explanations.sprites(),
        ]
        self._shown_for = self._pointer_state()
        self.viewport().setCursor(feedback.cursor)
        self.table_scene.show(sprites, 0 if self.is_calm else seconds * self.pace, feedback.lifts)
        self._carry()

    def _focus_sprites(self) -> list[Sprite]:
        focus = self.keyboard.focus
        if focus is None or self.gesture.held or self.frame.field:
            return []
        sprites = [focus_ring(focus.id, focus.rect, focus.angle)]
        if focus.tip and self.keyboard.is_looking and not self.note:
            sprites.append(tip_note(focus, focus.rect.center(), self.stage))
        return sprites

    def _carry(self) -> None:
        if self.gesture.held and (rect := self.gesture.carried_rect):
            self.table_scene.carry(self.gesture.held.sprite.id, rect.center())

    # The mouse

    @lettered
    def _press(self, event: QMouseEvent, *, double: bool) -> None:
        point = event.position() / self.zoom
        self.keyboard.is_in_use = False
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, False)
        if event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
            return
        if self._explanations.has_link_at(point) and not double:
            self.rule_asked.emit()
            return
        self._explanations.hide()
        aimed_at = {sprite.id for sprite in self.frame.sprites if sprite.rect.contains(point)}
        field = self.frame.field
        if field and not any(sprite_id.startswith(field.id) for sprite_id in aimed_at):
            self.commit_field()
            if self.note:
                return
        self.pressed.emit()
        # A press counts for what was under it, never for something that has only just taken its place.
        landed_on = self.gesture.sprite_at(point, lambda sprite: sprite.is_live)
        if landed_on is None or landed_on.id in aimed_at:
            self.gesture.drag_distance = QApplication.startDragDistance() / self.zoom
            self.gesture.press(point, double=double, may_click=not self._comes_too_soon(landed_on))
        self._draw()

    def _comes_too_soon(self, sprite: Sprite | None) -> bool:
        if sprite is None or self.gesture.held:
            return False
        return self._freshness.turns_away(self._decision.control(sprite))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event, double=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._press(event, double=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position() / self.zoom)

    @lettered
    def _point_at(self, point: QPointF) -> None:
        self.gesture.move(point)
        has_left_tip = self._explanations.follow_pointer()
        if has_left_tip or self._pointer_state() != self._shown_for:
            self._explanations.hide_tip()
            self._draw()
        self._carry()

    @lettered
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gesture.release(event.position() / self.zoom)
            self._explanations.hush_tips()
            self._draw(2 * QUICK)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        if self.gesture.carried_rect is None and not self.keyboard.is_in_use:
            self._point_at(QPointF(-1, -1))

    # The keyboard

    @lettered
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key == Qt.Key.Key_Tab and shifted:
            key = Qt.Key.Key_Backtab
        if key not in (*ACTING, *ARROWS, *TABS) or self.gesture.carried_rect:
            return
        acts = key in ACTING
        if acts and event.isAutoRepeat():
            return
        self._explanations.hide()
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        shown = self.frame
        if acts:
            self.pressed.emit()
        has_skipped = self.frame is not shown  # a key that skips an animation does nothing else
        if not has_skipped and not (acts and self._comes_too_soon(self.keyboard.focus)):
            self.keyboard.press(key, shifted=shifted)
        self._draw()

    @lettered
    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.keyboard.release(Qt.Key(event.key()))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return False  # Tab goes round the pieces

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A release never comes if another window takes the mouse.
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            self.cancel()

    # The size

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def zoom_for(self, size: QSizeF) -> float:
        return zoom_to_fit(size)

    def _fit(self) -> None:
        width, height = max(1, self.width()), max(1, self.height())
        zoom = self.zoom_for(QSizeF(width, height))
        self.table_scene.zoom = zoom
        self.table_scene.pixel_ratio = self.devicePixelRatioF()
        self.setSceneRect(0, 0, width, height)
        self.stage = QRectF(0, 0, width / zoom, height / zoom)
        self._explanations.set_stage(self.stage)
        self.resized.emit()
