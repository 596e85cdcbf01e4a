"""The set-up of a game with guests: who sits where, and whether this screen plays."""

from collections.abc import Callable, Sequence
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from tablee.match.seating import Visitor, as_seen, laid_for, refilled, with_bot, with_guest, with_person
from tablee.match.setup import Setup
from tablee.protocol.evening import HOST
from tablee.text.direction import isolated
from tablee.text.language import _, listed
from tablee.ui.sheets.setup import Occupant, Offer, SetupSheet
from tablee.ui.style.widgets import label, segments


class SeatingSheet(SetupSheet):
    left = Signal()

    def __init__(
        self,
        parent: QWidget,
        setup: Setup,
        offer: Offer,
        start: Callable[[Setup, bool], None],
        *,
        host_names: Sequence[str],
        host_plays: bool,
        allows_hints: bool,
        guests: Sequence[Visitor],
    ) -> None:
        """`start` is also told whether hints are allowed."""
        on_devices = [as_seen(guest.name) for guest in guests]
        host_names = ["" if as_seen(name) in on_devices else name for name in host_names]
        laid = laid_for(setup, host_names if host_plays else (), guests)
        super().__init__(parent, offer.household.seated(laid), offer, lambda setup: start(setup, self._allows_hints))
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

    def _occupants(self, number: int) -> dict[Occupant, str]:
        """A player who has come on their own device is listed once, as that guest."""
        guests: dict[Occupant, str] = {each: isolated(guest.name) for each, guest in self._guests.items()}
        on_devices = {self._household.called(guest.name) for guest in self._guests.values()} - {None}
        others = {each: words for each, words in super()._occupants(number).items() if each not in on_devices}
        return guests | others | {None: _("Someone at this screen")}

    def _recast(self, number: int, occupant: int | str | None) -> Setup:
        if isinstance(occupant, int):
            return with_guest(self.setup, number, self._guests[occupant])
        if occupant:
            return with_bot(self.setup, number, occupant)
        name = "" if self.setup.seats_of(HOST) else self._host_names[0]
        return self._household.seated(with_person(self.setup, number, name))

    def _resize(self, players: int) -> None:
        setup = self.setup.resized(players, Random())
        self._change(refilled(setup, self._guests.values(), self._unseated(setup)))

    def _set_playing(self, plays: bool) -> None:
        if plays != bool(self.setup.seats_of(HOST)):
            laid = laid_for(self.setup, self._host_names if plays else (), list(self._guests.values()))
            self._change(self._household.seated(laid))

    def _allow_hints(self, allows: bool) -> None:
        self._allows_hints = allows
