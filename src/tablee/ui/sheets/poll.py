"""What one screen asks of the others, and how someone asks for their seat back."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.match.setup import Setup
from tablee.protocol.evening import Poll
from tablee.text.language import _
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.seat_portrait import SeatPortrait
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label, push_button, window_zoom


class PollSheet(MessageSheet):
    def __init__(self, parent: QWidget, poll: Poll, question: tuple[str, str], answer: Callable[[bool], None]) -> None:
        """To close it in any way but by agreeing is to say no."""
        super().__init__(parent, *question)
        self.poll = poll
        self._answer = answer
        self._agrees = False

    def buttons(self) -> list[QPushButton]:
        return [push_button(_("No"), self.closed.emit), push_button(_("I agree"), self._agree, "primary")]

    def build(self) -> None:
        super().build()
        self._buttons[0].setFocus()  # it comes unasked, and a key meant for the table must not agree

    def _agree(self) -> None:
        self._agrees = True
        self.closed.emit()

    def withdraw(self) -> None:
        """The question is no longer being asked, so closing it answers nothing."""
        self._answer = lambda _agrees: None

    def leave(self) -> None:
        self._answer(self._agrees)


class ClaimSheet(Sheet):
    def __init__(self, parent: QWidget, setup: Setup, seats: Sequence[int], claim: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._setup = setup
        self._seats = seats
        self._claim = claim

    def title(self) -> str:
        return _("Which seat is yours?")

    def buttons(self) -> list[QPushButton]:
        return [push_button(_("Back"), self.closed.emit)]

    def body(self) -> QLayout:
        grid = QGridLayout()
        for seat in self._seats:
            words = _("I am {name}", name=self._setup.names()[seat])
            grid.addWidget(SeatPortrait(self._setup, seat, side=round(44 * window_zoom(self))), seat, 0)
            grid.addWidget(push_button(words, partial(self._choose, seat)), seat, 1)
        layout = QVBoxLayout()
        layout.addLayout(grid)
        layout.addWidget(label(_("Someone at the table will be asked to confirm."), "help", wraps=True))
        return layout

    def _choose(self, seat: int) -> None:
        self.closed.emit()
        self._claim(seat)
