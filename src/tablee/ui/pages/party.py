"""A game at a table with other screens."""

from collections.abc import Collection

from attrs import evolve
from PySide6.QtWidgets import QApplication, QWidget

from tablee.client.client import Client
from tablee.client.visit import Visit
from tablee.match.setup import DEFAULT_LEVEL
from tablee.protocol.evening import Rematch
from tablee.protocol.match import HandOver
from tablee.text.language import _
from tablee.text.lettering import lettered
from tablee.ui.pages.playing import PlayPage
from tablee.ui.stage.sprites import BOARD, Choice, Frame
from tablee.ui.style.fonts import TITLE
from tablee.ui.table.company import company_news, seats_holding_up
from tablee.ui.table.trouble import trouble_words, troubled


class PartyPage(PlayPage):
    def __init__(self, visit: Visit, client: Client, parent: QWidget) -> None:
        self._visit = visit
        self._was_due = False
        self._news_shown = ""
        super().__init__(client, parent)
        if not client.seats:
            self.status.text_size = TITLE  # it may be read from a sofa

    @lettered
    def follow(self) -> None:
        """Someone has come, gone or asked something. Most of that changes nothing here, and must not slow a drag."""
        if self._news() != self._news_shown:
            self.client.on_news()

    def controls(self) -> list[QWidget]:
        self.lend_button = self.bar_button(self._lend)
        self.claim_button = self.bar_button(lambda: self.ask("claim"))
        return [*super().controls(), self.lend_button, self.claim_button]

    def refresh_controls(self) -> None:
        super().refresh_controls()
        is_connected = self.client.is_connected
        self.lend_button.setText(_("Let a bot stand in"))
        self.claim_button.setText(_("Take my seat back…"))
        self.lend_button.setVisible(is_connected and bool(seats_holding_up(self._visit, self.client)))
        self.claim_button.setVisible(is_connected and bool(self._visit.seats_to_claim()))
        is_due = self.client.actor is not None
        if is_due and not self._was_due:
            QApplication.alert(self.window())  # for someone who has turned to another window meanwhile
        self._was_due = is_due

    def seats_to_hand_over(self) -> Collection[int]:
        client = self.client
        if client.view.result or not client.is_connected:
            return ()
        return super().seats_to_hand_over() if self._visit.is_host else {*client.seats, *self._visit.seats_to_lend()}

    def _lend(self) -> None:
        for seat in seats_holding_up(self._visit, self.client)[:1]:
            self.client.send(HandOver(seat=seat, level=DEFAULT_LEVEL))

    def dress(self, frame: Frame) -> Frame:
        trouble = self._visit.trouble
        self._news_shown = self._news()
        if trouble and not self.client.view.result:
            return troubled(frame, self.stage_widget.stage, trouble, lambda: self.ask("home"))
        if not self.client.seats:  # the zones explain themselves to a player
            frame = evolve(frame, sprites=[evolve(each, tip="") if each.z == BOARD else each for each in frame.sprites])
        frame = super().dress(frame)
        return evolve(frame, status=self._news_shown or frame.status)

    def _news(self) -> str:
        trouble = self._visit.trouble
        return " ".join(trouble_words(trouble)) if trouble else company_news(self._visit, self.client)

    def final_choices(self) -> list[Choice]:
        if self._visit.trouble:
            return [self.choice("home", _("Home"))]
        again: Choice = ("again", _("Play again"), lambda: self._visit.send(Rematch()))
        lobby = self.choice("lobby", _("Another game") if self._visit.is_host else _("Lobby"))
        return [again, *self.choices_on_this_game(), lobby]

    @lettered
    def undo(self) -> None:
        """The others have yet to agree."""
        if self.assistance.can_undo_move:
            self.client.undo()
