"""The one widget on a table: the line in which a frame's `Field` is typed."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tablee.ui.sound.speech import Voice
from tablee.ui.stage.sprites import Field
from tablee.ui.style.widgets import styled

DIRECTIONS = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class FieldEditor(QLineEdit):
    def __init__(self, stage_widget: QWidget, voice: Voice) -> None:
        super().__init__(stage_widget, alignment=Qt.AlignmentFlag.AlignCenter)
        self._stage_widget = stage_widget
        self._voice = voice
        self._field: Field | None = None
        styled(self, "field").setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.hide()

    def show_field(self, field: Field | None, zoom: float) -> None:
        previous = self._field
        self._field = field
        if field:
            self.setGeometry(QRectF(field.rect.topLeft() * zoom, field.rect.size() * zoom).toRect())
        if field and (previous is None or previous.id != field.id):
            self.setMaxLength(field.max_length)
            self.setPlaceholderText(field.placeholder)
            self.setAccessibleName(field.placeholder)
            self.setText(field.text)
            self.selectAll()
            self.show()
            self._stage_widget.setFocusProxy(self)
            self.setFocus()
        elif previous and not field:
            self._stage_widget.setFocusProxy(None)  # type: ignore[arg-type]
            self._stage_widget.setFocus()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = DIRECTIONS.get(Qt.Key(event.key()))
        choices = self._field.suggestions if self._field else ()
        if direction and choices:
            following = 0 if direction > 0 else -1
            if self.text() in choices:
                following = choices.index(self.text()) + direction
            self.setText(choices[following % len(choices)])
            self.selectAll()
            self._voice.say(self.text(), urgent=True)
        else:
            super().keyPressEvent(event)
        event.accept()  # or Enter would go on to the table, and press something else

    def focusNextPrevChild(self, forward: bool) -> bool:
        return True
