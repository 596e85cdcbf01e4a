"""The set-up of a game with guests: who sits where, and whether this screen plays."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from tablee.match.seating import Visitor, laid_for, refilled, with_bot, with_guest, with_holder, with_person
from tablee.match.setup import Setup
from tablee.protocol import HOST
from tablee.store.mixes import Mixes
from tablee.text.direction import isolated
from tablee.text.language import _, listed
from tablee.text.wording import player_kinds
from tablee.ui.sheets.setup import PARTNER, SetupSheet
from tablee.ui.sheets.workshop import Workshop
from tablee.ui.style.widgets import drop_down, label, segments

Occupant = int | str | None  # a guest's number, a bot's level, or someone at this screen


class SeatingSheet(SetupSheet):
    left = Signal()

    def __init__(
        self,
        parent: QWidget,
        setup: Setup,
        workshop: Workshop | None,
        mixes: Mixes,
        start: Callable[[Setup, bool], None],
        *,
        host_names: Sequence[str],
        host_plays: bool,
        allows_hints: bool,
        guests: Sequence[Visitor],
    ) -> None:
        """`start` is also told whether hints are allowed."""
        laid = laid_for(setup, host_names if host_plays else (), guests)
        super().__init__(parent, laid, workshop, mixes, lambda setup: start(setup, self._allows_hints))
        self._host_names = host_names
        self._allows_hints = allows_hints
        self._guests = {guest.number: guest for guest in guests}

    def follow(self, guests: Sequence[Visitor]) -> None:
        """Someone who arrives meanwhile takes a bot's seat."""
        if [guest.number for guest in guests] != list(self._guests):
            newcomers = [guest for guest in guests if guest.number not in self._guests]
            self._guests = {guest.number: guest for guest in guests}
            self._change(refilled(self.setup, guests, newcomers))

    def leave(self) -> None:
        self.left.emit()

    def _unseated(self, setup: Setup) -> list[Visitor]:
        return [guest for guest in self._guests.values() if not setup.seats_of(guest.number)]

    def _top(self) -> QFormLayout:
        top = super()._top()
        caption = _("This computer")
        roles = {True: _("Plays"), False: _("Shows the table to everyone")}
        plays = bool(self.setup.seats_of(HOST))
        top.addRow(label(caption, "caption"), segments(roles, plays, self._set_playing, caption))
        return top

    def _options(self) -> QFormLayout:
        form = super()._options()
        hints = {False: _("None"), True: _("Allowed")}
        form.addRow(label(_("Hints"), "caption"), segments(hints, self._allows_hints, self._allow_hints, _("Hints")))
        if unseated := self._unseated(self.setup):
            names = listed(guest.name for guest in unseated)
            form.insertRow(0, label(_("With no seat, and so watching: {names}", names=names), "heading", wraps=True))
        return form

    def _player_chooser(self, number: int) -> QComboBox:
        seat = self.setup.seats[number]
        choices: dict[Occupant, str] = {each: isolated(guest.name) for each, guest in self._guests.items()}
        choices.update(player_kinds(seat.level).items())
        choices[None] = _("Someone at this screen")
        choices.update(self._partner_choice(number).items())
        chosen = (seat.guest or seat.level) if seat.held_by is None else PARTNER
        return drop_down(choices, chosen, partial(self._seat, number), self.setup.names()[number])

    def _seat(self, number: int, occupant: Occupant) -> None:
        if isinstance(occupant, int):
            self._change(with_guest(self.setup, number, self._guests[occupant]))
        elif occupant == PARTNER:
            self._change(with_holder(self.setup, number))
        elif occupant:
            self._change(with_bot(self.setup, number, occupant))
        elif number not in self.setup.seats_of(HOST) or self.setup.seats[number].held_by is not None:
            self._change(with_person(self.setup, number, "" if self.setup.seats_of(HOST) else self._host_names[0]))

    def _resize(self, players: int) -> None:
        setup = self.setup.resized(players, Random())
        self._change(refilled(setup, self._guests.values(), self._unseated(setup)))

    def _set_playing(self, plays: bool) -> None:
        if plays != bool(self.setup.seats_of(HOST)):
            self._change(laid_for(self.setup, self._host_names if plays else (), list(self._guests.values())))

    def _allow_hints(self, allows: bool) -> None:
        self._allows_hints = allows
