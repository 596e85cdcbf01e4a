from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.widgets import label, push_button


class MessageSheet(Sheet):
    """Tells something; with an action, asks first."""

    paper_width = 640

    def __init__(
        self, parent: QWidget, title: str, text: str, action: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__(parent)
        self._title, self.text, self._action = title, text, action

    def title(self) -> str:
        return self._title

    def body(self) -> QLayout:
        words = label(self.text, wraps=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = QVBoxLayout()
        layout.addWidget(words)
        return layout

    def buttons(self) -> list[QPushButton]:
        if self._action is None:
            return [push_button(_("Done"), self.closed.emit, "primary")]
        words, action = self._action

        def confirm() -> None:
            self.closed.emit()
            action()

        return [push_button(_("Back"), self.closed.emit), push_button(words, confirm, "primary")]
