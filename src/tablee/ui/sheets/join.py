"""Asks where the table is, and who is coming."""

from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen
from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLayout, QLineEdit, QPushButton, QWidget

from tablee.match.setup import MAX_NAME, REGULARS
from tablee.net.address import Address, read_address
from tablee.rules.validation import Unreadable
from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookButton
from tablee.ui.stage.looks import Player, Portrait
from tablee.ui.style.widgets import is_upright, label, push_button, segments, window_zoom

EXAMPLE = "192.168.1.20:7353/ACEF34"
LONGEST_ADDRESS = 300
FACE = 40
CHOSEN_FACE = 48


@frozen(kw_only=True)
class Caller:
    name: str
    face: str
    watches: bool = False


class FaceButton(LookButton):
    def __init__(self, parent: QWidget, face: str, is_chosen: bool) -> None:
        side = CHOSEN_FACE if is_chosen else FACE
        super().__init__(parent, QSizeF(side, side))
        self._face = face
        self.setCheckable(True)
        self.setChecked(is_chosen)
        self.setAccessibleName(face)
        self.setFixedSize(QSize(side + 8, CHOSEN_FACE + 14) * window_zoom(parent))

    def look(self) -> Look:
        colour = "red" if self.isChecked() else ""
        return Portrait(Player(self._face, self._face, colour, level="", due=self.hasFocus()))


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
        self.address_field = self._field(self._address, _("Address"), LONGEST_ADDRESS, self._set_address)
        self.address_field.setPlaceholderText(_("such as {example}", example=EXAMPLE))
        self.name_field = self._field(self._caller.name, _("Your name"), MAX_NAME, self._set_name)
        roles = {False: _("Play"), True: _("Just watch")}
        form = QFormLayout()
        form.addRow(label(_("Address"), "caption"), self.address_field)
        form.addRow("", label(_("It is on the host’s screen, under the square code."), "help"))
        form.addRow(label(_("Your name"), "caption"), self.name_field)
        form.addRow(label(_("Your face"), "caption"), self._faces())
        form.addRow("", segments(roles, self._caller.watches, self._set_watching))
        if self.problem:
            form.addRow(label(self.problem, "problem", wraps=True))
        return form

    def _field(self, text: str, name: str, longest: int, edited: Callable[[str], None]) -> QLineEdit:
        field = QLineEdit(text, maxLength=longest)
        field.setAccessibleName(name)
        field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        field.textEdited.connect(edited)
        return field

    def _faces(self) -> QLayout:
        strip = QGridLayout()
        in_a_row = len(REGULARS) // 2 if is_upright(self.ground.size()) else len(REGULARS)
        strip.setSpacing(0)
        for index, face in enumerate(REGULARS):
            choice = FaceButton(self, face, is_chosen=face == self._caller.face)
            choice.clicked.connect(partial(self._set_face, face))
            strip.addWidget(choice, *divmod(index, in_a_row))
        return strip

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

    def _set_face(self, face: str, _checked: bool = False) -> None:
        self._caller = evolve(self._caller, face=face)
        self.rebuild_soon()

    def _set_watching(self, watches: bool) -> None:
        self._caller = evolve(self._caller, watches=watches)
