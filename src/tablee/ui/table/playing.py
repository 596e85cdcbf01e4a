"""A game being played, with undo and redo in its bar."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from tablee.control.controller import Controller
from tablee.control.undo import Undo
from tablee.text.language import _
from tablee.ui.table.page import TablePage
from tablee.ui.widgets import label, push_button


class PlayPage(TablePage):
    consent_needed = Signal()
    became_practice = Signal()

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        self._history = Undo(controller)
        super().__init__(controller, parent, finale=True)
        for keys, action in (("Ctrl+Z", self._ask_to_undo), ("Ctrl+Shift+Z", self.redo), ("Ctrl+Y", self.redo)):
            QShortcut(QKeySequence(keys), self).activated.connect(action)

    def controls(self) -> list[QWidget]:
        self.undo_button = push_button("", self._ask_to_undo, "quiet")
        self.redo_button = push_button("", self.redo, "quiet")
        self.practice = label("", "counter")
        return [self.undo_button, self.redo_button, self.practice]

    def refresh_controls(self) -> None:
        self.undo_button.setText(_("Undo"))
        self.redo_button.setText(_("Redo"))
        self.practice.setText(_("Practice"))
        self.undo_button.setEnabled(self._history.can_undo)
        self.redo_button.setVisible(self._history.can_redo)
        self.practice.setVisible(self.controller.practice)

    def _ask_to_undo(self) -> None:
        if self.director.table.escape():
            self.director.advance()
        elif self._history.can_undo and self.controller.is_shared:
            self.consent_needed.emit()
        else:
            self.undo()

    def undo(self) -> None:
        if self._history.can_undo:
            was_practice = self.controller.practice
            self._history.undo()
            self.start_afresh()
            if self.controller.practice and not was_practice:
                self.became_practice.emit()

    def redo(self) -> None:
        if self._history.can_redo:
            self._history.redo()
            self.start_afresh()
