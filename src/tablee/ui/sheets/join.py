"""Asks where the table is, and who is coming."""

from collections.abc import Callable

from attrs import evolve, frozen
from PySide6.QtWidgets import QFormLayout, QLayout, QPushButton, QWidget

from tablee.match.setup import MAX_NAME
from tablee.net.address import Address, read_address
from tablee.rules.validation import Unreadable
from tablee.text.language import _
from tablee.ui.sheets.identity import face_chooser, text_field
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label, push_button, segments

EXAMPLE = "192.168.1.20:7353/ACEF34"
LONGEST_ADDRESS = 300


@frozen(kw_only=True)
class Caller:
    name: str
    face: str
    watches: bool = False


class JoinSheet(Sheet):
    paper_width = 780

    def __init__(
        self,
        parent: QWidget,
        address: str,
        caller: Caller,
        call: Callable[[Address, Caller], None],
        give_up: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self.problem = ""
        self._address = address
        self._caller = caller
        self._call = call
        self._give_up = give_up
        self._is_calling = False

    def title(self) -> str:
        return _("Join a table")

    def buttons(self) -> list[QPushButton]:
        join = push_button(_("Knocking…") if self._is_calling else _("Join"), self.submit, "primary")
        join.setEnabled(not self._is_calling)
        return [push_button(_("Back"), self.closed.emit), join]

    def body(self) -> QLayout:
        self.address_field = text_field(self._address, _("Address"), LONGEST_ADDRESS, self._set_address)
        self.address_field.setPlaceholderText(_("such as {example}", example=EXAMPLE))
        self.name_field = text_field(self._caller.name, _("Your name"), MAX_NAME, self._set_name)
        roles = {False: _("Play"), True: _("Just watch")}
        form = QFormLayout()
        form.addRow(label(_("Address"), "caption"), self.address_field)
        form.addRow("", label(_("It is on the host’s screen, under the square code."), "help"))
        form.addRow(label(_("Your name"), "caption"), self.name_field)
        form.addRow(label(_("Your face"), "caption"), face_chooser(self, self._caller.face, self._set_face))
        form.addRow("", segments(roles, self._caller.watches, self._set_watching))
        if self.problem:
            form.addRow(label(self.problem, "problem", wraps=True))
        return form

    def point_at_address(self) -> None:
        self.address_field.setFocus()
        self.address_field.selectAll()

    def submit(self) -> None:
        try:
            address = read_address(self._address)
        except Unreadable:
            self.fail(_("An address has three parts, as in {example}: a computer, a port and a code.", example=EXAMPLE))
            return
        self.problem = ""
        self._is_calling = True
        self.rebuild_soon()
        self._call(address, self._caller)

    def fail(self, problem: str) -> None:
        self.problem = problem
        self._is_calling = False
        self.voice.say(problem, urgent=True)
        self.rebuild_soon()

    def leave(self) -> None:
        self._give_up()

    def _set_address(self, text: str) -> None:
        self._address = text

    def _set_name(self, name: str) -> None:
        self._caller = evolve(self._caller, name=name)

    def _set_face(self, face: str) -> None:
        self._caller = evolve(self._caller, face=face)

    def _set_watching(self, watches: bool) -> None:
        self._caller = evolve(self._caller, watches=watches)
