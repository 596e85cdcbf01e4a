"""Asks for a player's name and face."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFormLayout, QLayout, QPushButton, QWidget

from tablee.match.seating import as_seen, seat_name
from tablee.match.setup import MAX_NAME
from tablee.text.language import _
from tablee.ui.sheets.identity import face_chooser, text_field
from tablee.ui.sheets.message import Button
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label, push_button


class NamingSheet(Sheet):
    paper_width = 780

    def __init__(
        self,
        parent: QWidget,
        *,
        title: str,
        name: str,
        face: str,
        taken: Sequence[str],
        accept: tuple[str, Callable[[str, str], object]],
        others: Sequence[Button],
    ) -> None:
        """`accept` is given the name and the face. Every button closes the sheet."""
        super().__init__(parent)
        self._title = title
        self._name = name
        self._face = face
        self._taken = taken
        self._accept = accept
        self._others = others
        self._problem = ""

    def title(self) -> str:
        return self._title

    def buttons(self) -> list[QPushButton]:
        others = [self.closing_button(words, action) for words, action in self._others]
        return [*others, push_button(self._accept[0], self._submit, "primary")]

    def body(self) -> QLayout:
        self.name_field = text_field(self._name, _("Name"), MAX_NAME, self._set_name)
        form = QFormLayout()
        form.addRow(label(_("Name"), "caption"), self.name_field)
        form.addRow(label(_("Face"), "caption"), face_chooser(self, self._face, self._set_face))
        form.addRow(label(_("Your results are kept under this name, on this computer alone."), "help", wraps=True))
        if self._problem:
            form.addRow(label(self._problem, "problem", wraps=True))
        return form

    def first_focus(self) -> QWidget:
        return self.name_field

    def _submit(self) -> None:
        name = seat_name(self._name)
        if not name:
            self._refuse(_("Type a name first."))
        elif as_seen(name) in map(as_seen, self._taken):
            self._refuse(_("There is already a player called {name}.", name=name))
        else:
            self.closed.emit()
            self._accept[1](name, self._face)

    def _refuse(self, problem: str) -> None:
        self._problem = problem
        self.voice.say(problem, urgent=True)
        self.name_field.setFocus()
        self.rebuild_soon()

    def _set_name(self, name: str) -> None:
        self._name = name

    def _set_face(self, face: str) -> None:
        self._face = face
