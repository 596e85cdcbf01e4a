"""A game being played, with undo, redo and a hint in its bar."""

from collections.abc import Collection
from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablee.client.client import Client
from tablee.registry import manifest_of
from tablee.text.language import _
from tablee.text.lettering import lettered
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.sprites import Choice, Frame
from tablee.ui.style.keys import OTHER_REDO, REDO, UNDO
from tablee.ui.style.widgets import label
from tablee.ui.table.assistance import Assistance
from tablee.ui.table.finale import Finale


class PlayPage(TablePage):
    consent_needed = Signal()

    def __init__(self, client: Client, parent: QWidget, *, is_deal_of_the_day: bool = False) -> None:
        self._finale = Finale()
        self._is_deal_of_the_day = is_deal_of_the_day
        super().__init__(client, parent)
        self.on_keys(
            {
                UNDO: self._ask_to_undo,
                REDO: self.redo,
                OTHER_REDO: self.redo,
                "H": self.assistance.toggle_hint,
            }
        )

    @cached_property
    def assistance(self) -> Assistance:
        return Assistance(self.director, self.stage_widget)

    def seats_to_hand_over(self) -> Collection[int]:
        return () if self.client.view.result else range(len(self.client.setup.seats))

    def controls(self) -> list[QWidget]:
        self.hint_button = self.bar_button(self.assistance.toggle_hint)
        self.undo_button = self.bar_button(self._ask_to_undo)
        self.redo_button = self.bar_button(self.redo)
        self.practice = label("", "counter")
        return [self.hint_button, self.undo_button, self.redo_button, self.practice]

    def refresh_controls(self) -> None:
        self.hint_button.setText(_("Hint"))
        self.undo_button.setText(_("Undo"))
        self.redo_button.setText(_("Redo"))
        self.practice.setText(_("Practice"))
        self.hint_button.setVisible(self.assistance.offers_hints)
        self.undo_button.setVisible(bool(self.client.seats))
        self.hint_button.setEnabled(self.client.actor is not None)
        self.undo_button.setEnabled(self.assistance.can_undo)
        self.redo_button.setVisible(self.client.status.can_redo)
        self.practice.setVisible(self.client.status.practice)

    def dress(self, frame: Frame) -> Frame:
        return self._finale.over(self.assistance.hinted(frame), self.director.table, self.final_choices())

    def final_choices(self) -> list[Choice]:
        first = ("deal", _("Beside the expert")) if self._is_deal_of_the_day else ("again", _("Play again"))
        return [self.choice(*first), *self.choices_on_this_game(), self.choice("home", _("Home"))]

    def choices_on_this_game(self) -> list[Choice]:
        choices: list[Choice] = []
        if self.client.encore:
            choices.append(("prolong", _("One more round"), self.client.prolong))
        if self.has_review:
            choices.append(self.choice("review", _("Review")))
        if self.client.stars:
            choices.append(self.choice("album", manifest_of(self.client.setup.game).album_title()))
        return [*choices, self.choice("replay", _("Watch it again"))]

    @lettered
    def escape(self) -> bool:
        return self.assistance.escape()

    def _ask_to_undo(self) -> None:
        if self.stage_widget.gesture.held:
            self.stage_widget.cancel()
        elif self.assistance.undo_half_made_move():
            return
        elif self.client.status.undo_makes_practice or (self.assistance.can_undo_move and self.client.is_shared):
            self.consent_needed.emit()
        else:
            self.undo()

    @lettered
    def undo(self) -> None:
        if self.assistance.can_undo_move:
            self.client.undo()
            self.stage_widget.voice.say(_("Your last move is taken back."))
            self.director.advance()

    def redo(self) -> None:
        if self.client.status.can_redo:
            self.client.redo()
            self.stage_widget.voice.say(_("Your move is played again."))
            self.director.advance()
