"""The widget that shows a frame and takes the mouse."""

from attrs import evolve
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QLineEdit, QWidget

from tablee.ui.table.gesture import Gesture
from tablee.ui.table.looks import Glow, Note
from tablee.ui.table.scene import TableScene
from tablee.ui.table.sprites import CARRIED, CONTROL, NOTE, TABLETOP, Action, Frame, Sprite
from tablee.ui.table.tabletop import Tabletop
from tablee.ui.widgets import styled

STAGE_WIDTH, STAGE_HEIGHT = 1280, 676
QUICK = 0.16  # seconds for a piece to answer the hand
NOTE_SECONDS, REST_SECONDS = 6, 0.3
TREMOR = 5  # how far a resting pointer may wander
HOVER_LIFT, HELD_LIFT = 1.5, 5


class TableView(QGraphicsView):
    acted = Signal()
    pressed = Signal()  # before the press is handled, so that an animation can get out of its way
    resized = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.table_scene = TableScene(self)
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.stage = QRectF(0, 0, STAGE_WIDTH, STAGE_HEIGHT)
        self.pace = 1.0
        self.frame = Frame()
        self.gesture = Gesture(self._perform, self.table_scene.rename)
        self.note: Sprite | None = None
        self._tip: Sprite | None = None
        self._shown_for: object = None
        self._note_timer = self._timer(NOTE_SECONDS, self._forget_note)
        self._rest_timer = self._timer(REST_SECONDS, self._rest)
        self._resting_at = QPointF()
        self.editor = styled(QLineEdit(self, alignment=Qt.AlignmentFlag.AlignCenter), "field")
        self.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.editor.returnPressed.connect(self.commit_field)
        self.editor.hide()

    def _timer(self, seconds: float, slot: Action) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=int(seconds * 1000))
        timer.timeout.connect(slot)
        return timer

    def show_frame(self, frame: Frame, seconds: float) -> None:
        previous, self.frame, self._tip = self.frame.field, frame, None
        self.gesture.set_sprites(frame.sprites)
        self._draw(seconds)
        if field := frame.field:
            self.editor.setGeometry(
                QRectF(self.to_widget(field.rect.topLeft()), field.rect.size() * self.zoom).toRect()
            )
            if previous is None or previous.id != field.id:
                self.editor.setMaxLength(field.max_length)
                self.editor.setPlaceholderText(field.placeholder)
                self.editor.setText(field.text)
                self.editor.selectAll()
                self.editor.show()
                self.setFocusProxy(self.editor)
                self.editor.setFocus()
        elif previous:
            self.setFocusProxy(None)  # type: ignore[arg-type]
            self.setFocus()
            self.editor.hide()

    @property
    def zoom(self) -> float:
        return self.table_scene.zoom

    def to_widget(self, point: QPointF) -> QPointF:
        return point * self.zoom

    def cancel(self) -> bool:
        """Puts down whatever is held and takes away any note. Says whether there was either."""
        was_busy = self.gesture.cancel() or self.note is not None
        self.note = None
        self._draw()
        return was_busy

    def commit_field(self) -> None:
        if field := self.frame.field:
            self._perform(lambda: field.commit(self.editor.text()), field.rect)

    def _perform(self, action: Action, near: QRectF) -> None:
        self.note = None
        if reason := action():
            look = Note(reason, refusal=True)
            self.note = Sprite("note", look.beside(near, self.stage, below=self.frame.field is not None), look, NOTE)
            self._note_timer.start()
        self.acted.emit()

    def _forget_note(self) -> None:
        self.note = None
        self._draw()

    def _rest(self) -> None:
        if self.gesture.dwell():
            self._draw()
        sprite = self.gesture.sprite_at(self.gesture.pointer, lambda sprite: sprite.tip)
        if sprite and not self.gesture.held and not self.note and not self.frame.field:
            look = Note(sprite.tip, refusal=False)
            self._tip = Sprite(f"tip:{sprite.id}", look.beside(sprite.rect, self.stage), look, NOTE)
            self._draw()

    def _pointer_state(self) -> object:
        held, hovered = self.gesture.held, self.gesture.hovered
        if held:
            return held.sprite.id, held.grasp is None, held.over and held.over.id
        return hovered and hovered.id

    def _draw(self, seconds: float = QUICK) -> None:
        gesture, held, hovered = self.gesture, self.gesture.held, self.gesture.hovered
        sprites = [Sprite("tabletop", self.stage, Tabletop(), TABLETOP), *self.frame.sprites]
        lifts: dict[str, float] = {}
        cursor = Qt.CursorShape.ArrowCursor
        if held:
            for target in held.targets:
                rect = target.rect if target.glow is None else target.glow
                if not target.refusal and not rect.isEmpty():
                    sprites.append(Sprite(f"glow:{target.id}", rect, Glow(target.round, target is held.over), CONTROL))
            if held.over and not held.over.refusal:
                sprites += held.over.preview()
            rect = gesture.carried_rect or held.sprite.rect.translated(0, -6)
            sprites.append(evolve(held.sprite, rect=rect, z=CARRIED, opacity=1, angle=0, via=(), delay=0))
            lifts[held.sprite.id] = HELD_LIFT
            cursor = Qt.CursorShape.ClosedHandCursor
        elif hovered and hovered.inviting:
            lifts[hovered.id] = HOVER_LIFT
            cursor = Qt.CursorShape.OpenHandCursor if hovered.pick else Qt.CursorShape.PointingHandCursor
        sprites += filter(None, (self.note, self._tip))
        self._shown_for = self._pointer_state()
        self.viewport().setCursor(cursor)
        self.table_scene.show(sprites, seconds * self.pace, lifts)
        self._carry()

    def _carry(self) -> None:
        if self.gesture.held and (rect := self.gesture.carried_rect):
            self.table_scene.carry(self.gesture.held.sprite.id, rect.center())

    def _press(self, event: QMouseEvent, double: bool) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
            return
        point = event.position() / self.zoom
        self.note = self._tip = None
        aimed_at = {sprite.id for sprite in self.frame.sprites if sprite.rect.contains(point)}
        field = self.frame.field
        if field and not any(sprite_id.startswith(field.id) for sprite_id in aimed_at):
            self.commit_field()
            if self.note:
                return
        self.pressed.emit()
        # A press counts for what was under it, never for something that has only just taken its place.
        landed_on = self.gesture.sprite_at(point, lambda sprite: sprite.pick or sprite.click)
        if landed_on is None or landed_on.id in aimed_at:
            self.gesture.press(point, double)
        self._draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event, double=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._press(event, double=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position() / self.zoom)

    def _point_at(self, point: QPointF) -> None:
        self.gesture.move(point)
        if (point - self._resting_at).manhattanLength() > TREMOR:
            self._resting_at = point
            self._rest_timer.start()
        tipped = self.gesture.sprite_at(point, lambda sprite: sprite.tip)
        stale_tip = self._tip is not None and (tipped is None or self._tip.id != f"tip:{tipped.id}")
        if stale_tip or self._pointer_state() != self._shown_for:
            self._tip = None
            self._draw()
        self._carry()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gesture.release(event.position() / self.zoom)
            self._draw(2 * QUICK)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        if self.gesture.carried_rect is None:
            self._point_at(QPointF(-1, -1))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A release never comes if another window takes the mouse.
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            self.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        width, height = max(1, self.width()), max(1, self.height())
        zoom = min(width / STAGE_WIDTH, height / STAGE_HEIGHT)
        self.table_scene.zoom, self.table_scene.pixel_ratio = zoom, self.devicePixelRatioF()
        self.setSceneRect(0, 0, width, height)
        self.stage = QRectF(0, 0, width / zoom, height / zoom)
        self.note = None
        self.resized.emit()
