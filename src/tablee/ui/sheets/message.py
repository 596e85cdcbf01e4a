from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.text.direction import from_the_left
from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label

Button = tuple[str, Callable[[], object]]


class MessageSheet(Sheet):
    """Tells something; with an action, asks first. The other choice is to go back, unless others are given."""

    paper_width = 640

    def __init__(self, parent: QWidget, title: str, text: str, action: Button | None = None, *others: Button) -> None:
        super().__init__(parent)
        self._title = title
        self.text = text
        self._action = action
        self._others = others

    def title(self) -> str:
        return self._title

    def spoken(self) -> list[str]:
        return [self._title, self.text]

    def body(self) -> QLayout:
        words = label(from_the_left(self.text), wraps=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = QVBoxLayout()
        layout.addWidget(words)
        return layout

    def buttons(self) -> list[QPushButton]:
        if self._action is None:
            return super().buttons()
        others = self._others or [(_("Back"), lambda: None)]
        return [*(self.closing_button(*other) for other in others), self.closing_button(*self._action, "primary")]
