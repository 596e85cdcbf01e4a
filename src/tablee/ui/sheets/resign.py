from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.client.client import Client
from tablee.text.evening import resigning_text
from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label, push_button


class ResignSheet(Sheet):
    """Where several people share the screen, it also asks who."""

    paper_width = 640

    def __init__(self, parent: QWidget, client: Client, resign: Callable[[int], None], *, ends_the_game: bool) -> None:
        super().__init__(parent)
        self._names = {seat: client.setup.names()[seat] for seat in client.seats_that_may_resign()}
        self._resign = resign
        self._ends_the_game = ends_the_game

    def title(self) -> str:
        return _("Resign?")

    def _warning(self) -> str:
        return _("The game ends here, and counts as lost.") if self._ends_the_game else resigning_text()

    def spoken(self) -> list[str]:
        return [self.title(), self._warning()]

    def body(self) -> QLayout:
        layout = QVBoxLayout()
        layout.addWidget(label(self._warning(), wraps=True))
        if len(self._names) > 1:
            for seat, name in self._names.items():
                layout.addWidget(push_button(_("{name} resigns", name=name), partial(self._resign, seat)))
        return layout

    def buttons(self) -> list[QPushButton]:
        back = push_button(_("No, play on"), self.closed.emit, "primary")
        if len(self._names) > 1:
            return [back]
        return [push_button(_("Resign"), partial(self._resign, *self._names)), back]
