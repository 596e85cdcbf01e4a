"""A game being played, with undo, redo and a hint in its bar."""

from attrs import evolve
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablee.control.asking import Answer
from tablee.control.controller import Controller
from tablee.control.undo import Undo
from tablee.text.language import _
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.sprites import Frame
from tablee.ui.style.widgets import label, push_button
from tablee.ui.table.finale import Finale


class PlayPage(TablePage):
    consent_needed = Signal()
    can_hand_over = True

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        self._history, self._finale = Undo(controller), Finale()
        self._hint_took_back = False
        super().__init__(controller, parent)
        self.on_keys(
            {"Ctrl+Z": self._ask_to_undo, "Ctrl+Shift+Z": self.redo, "Ctrl+Y": self.redo, "H": self._toggle_hint}
        )

    def controls(self) -> list[QWidget]:
        self.hint_button = push_button("", self._toggle_hint, "quiet")
        self.undo_button = push_button("", self._ask_to_undo, "quiet")
        self.redo_button = push_button("", self.redo, "quiet")
        self.practice = label("", "counter")
        return [self.hint_button, self.undo_button, self.redo_button, self.practice]

    def refresh_controls(self) -> None:
        self.hint_button.setText(_("Hint"))
        self.undo_button.setText(_("Undo"))
        self.redo_button.setText(_("Redo"))
        self.practice.setText(_("Practice"))
        self.hint_button.setEnabled(self.controller.actor is not None)
        self.undo_button.setEnabled(self._history.can_undo or self.controller.can_undo_draft)
        self.redo_button.setVisible(self._history.can_redo)
        self.practice.setVisible(self.controller.practice)

    @property
    def _hint(self) -> Answer | None:
        """A hint steps aside while another move is being made."""
        hint, draft = self.controller.hint, self.controller.draft
        return None if hint and hint.move and draft and not self.director.table.leads_to(draft, hint.move) else hint

    def dress(self, frame: Frame) -> Frame:
        table, hint = self.director.table, self._hint
        if hint and hint.move:
            advice = evolve(table.advice(table.view, hint.move), close=self.controller.drop_hint)
            if self._hint_took_back and not self.controller.draft:
                advice = evolve(advice, words=f"{advice.words}\n" + _("Undo brings back the move you had begun."))
            return table.advised(frame, advice)
        if hint:
            return evolve(frame, status=_("The expert is thinking…"))
        prolong = [("prolong", _("One more round"), self.controller.prolong)] * self.controller.can_prolong
        looking_back = [self.choice("review", _("Review")), self.choice("replay", _("Watch it again"))]
        choices = [self.choice("again", _("Play again")), *prolong, *looking_back, self.choice("home", _("Home"))]
        return self._finale.over(frame, table, choices)

    def escape(self) -> bool:
        is_typing = self.view.frame.field is not None
        backed_out = self.view.cancel() and not is_typing
        if not backed_out and self._hint and not is_typing:
            self.controller.drop_hint()
        elif not backed_out and not self.director.table.escape():
            return False
        self.director.advance()
        return True

    def _toggle_hint(self) -> None:
        self.view.cancel()
        if self._hint:
            self.controller.drop_hint()
        else:
            draft = self.controller.draft
            self.director.table.escape()  # the hint is for a whole move, not the rest of a half-made one
            self._hint_took_back = draft != self.controller.draft
            self.controller.ask_for_hint()
        self.director.skip()
        self.director.advance()

    def _ask_to_undo(self) -> None:
        if self.view.gesture.held:
            self.view.cancel()
        elif self.controller.can_undo_draft and self.view.frame.field is None:
            self.controller.undo_draft()
            self.director.interrupt()
        elif self.director.table.escape():
            self.director.advance()
        elif self._history.makes_practice or (self._history.can_undo and self.controller.is_shared):
            self.consent_needed.emit()
        else:
            self.undo()

    def undo(self) -> None:
        if self._history.can_undo:
            self._history.undo()
            self.view.voice.say(_("Your last move is taken back."))
            self.start_afresh()

    def redo(self) -> None:
        if self._history.can_redo:
            self._history.redo()
            self.view.voice.say(_("Your move is played again."))
            self.start_afresh()
