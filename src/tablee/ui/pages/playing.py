"""A game being played, with undo, redo and a hint in its bar."""

from collections.abc import Collection

from attrs import evolve
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablee.client.client import Client
from tablee.client.held_seat import Hint
from tablee.text.language import _
from tablee.text.lettering import lettered
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.sprites import Choice, Frame
from tablee.ui.style.widgets import label
from tablee.ui.table.finale import Finale


class PlayPage(TablePage):
    consent_needed = Signal()

    def __init__(self, client: Client, parent: QWidget) -> None:
        self._finale = Finale()
        self._hint_took_back = False
        super().__init__(client, parent)
        self.on_keys(
            {"Ctrl+Z": self._ask_to_undo, "Ctrl+Shift+Z": self.redo, "Ctrl+Y": self.redo, "H": self._toggle_hint}
        )

    def seats_to_hand_over(self) -> Collection[int]:
        return () if self.client.view.result else range(len(self.client.setup.seats))

    def controls(self) -> list[QWidget]:
        self.hint_button = self.bar_button(self._toggle_hint)
        self.undo_button = self.bar_button(self._ask_to_undo)
        self.redo_button = self.bar_button(self.redo)
        self.practice = label("", "counter")
        return [self.hint_button, self.undo_button, self.redo_button, self.practice]

    def refresh_controls(self) -> None:
        self.hint_button.setText(_("Hint"))
        self.undo_button.setText(_("Undo"))
        self.redo_button.setText(_("Redo"))
        self.practice.setText(_("Practice"))
        self.hint_button.setVisible(self.client.status.allows_hints and bool(self.client.seats))
        self.undo_button.setVisible(bool(self.client.seats))
        self.hint_button.setEnabled(self.client.actor is not None)
        self.undo_button.setEnabled(self._can_undo_move or self._can_undo_draft)
        self.redo_button.setVisible(self.client.status.can_redo)
        self.practice.setVisible(self.client.status.practice)

    @property
    def _can_undo_move(self) -> bool:
        return self.client.status.undo_seat is not None and self.client.is_connected

    @property
    def _can_undo_draft(self) -> bool:
        seat = self.client.acting
        return seat is not None and seat.can_undo_draft

    @property
    def _hint(self) -> Hint | None:
        """A hint steps aside while another move is being made."""
        hint = self.client.hint
        draft = self.client.draft
        if hint and hint.move and draft and not self.director.table.leads_to(draft, hint.move):
            return None
        return hint

    def dress(self, frame: Frame) -> Frame:
        table = self.director.table
        hint = self._hint
        if hint and hint.move:
            advice = evolve(table.advice(table.view, hint.move), close=self.client.drop_hint)
            if self._hint_took_back and not self.client.draft:
                advice = evolve(advice, words=f"{advice.words}\n" + _("Undo brings back the move you had begun."))
            return table.advised(frame, advice)
        if hint:
            return evolve(frame, status=_("The expert is thinking…"))
        return self._finale.over(frame, table, self.final_choices())

    def final_choices(self) -> list[Choice]:
        return [self.choice("again", _("Play again")), *self.choices_on_this_game(), self.choice("home", _("Home"))]

    def choices_on_this_game(self) -> list[Choice]:
        choices: list[Choice] = []
        if self.client.encore:
            choices.append(("prolong", _("One more round"), self.client.prolong))
        if self.has_review:
            choices.append(self.choice("review", _("Review")))
        return [*choices, self.choice("replay", _("Watch it again"))]

    @lettered
    def escape(self) -> bool:
        backed_out = self._back_out()
        if backed_out:
            self.director.advance()
        return backed_out

    def _back_out(self) -> bool:
        is_typing = self.stage_widget.frame.field is not None
        has_cancelled = self.stage_widget.cancel()
        if is_typing:
            return self.director.table.escape()
        if has_cancelled:
            return True
        if self._hint:
            self.client.drop_hint()
            return True
        return self.director.table.escape()

    def _toggle_hint(self) -> None:
        self.stage_widget.cancel()
        if self._hint:
            self.client.drop_hint()
        elif (seat := self.client.acting) and self.client.status.allows_hints:
            draft = seat.draft
            self.director.table.escape()  # the hint is for a whole move, not the rest of a half-made one
            self._hint_took_back = draft != seat.draft
            seat.ask_for_hint()
        self.director.skip()
        self.director.advance()

    def _ask_to_undo(self) -> None:
        seat = self.client.acting
        if self.stage_widget.gesture.held:
            self.stage_widget.cancel()
        elif seat and seat.can_undo_draft and self.stage_widget.frame.field is None:
            seat.undo_draft()
            self.director.interrupt()
        elif self.director.table.escape():
            self.director.advance()
        elif self.client.status.undo_makes_practice or (self._can_undo_move and self.client.is_shared):
            self.consent_needed.emit()
        else:
            self.undo()

    @lettered
    def undo(self) -> None:
        if self._can_undo_move:
            self.client.undo()
            self.stage_widget.voice.say(_("Your last move is taken back."))
            self.director.advance()

    def redo(self) -> None:
        if self.client.status.can_redo:
            self.client.redo()
            self.stage_widget.voice.say(_("Your move is played again."))
            self.director.advance()
