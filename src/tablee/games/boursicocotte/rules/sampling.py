"""Deals a state that fits a view, by following the money that the viewer has seen change hands."""

from collections import Counter
from random import Random

from tablee.games.boursicocotte.rules.box import Notes, packed
from tablee.games.boursicocotte.rules.engine import NOBODY
from tablee.games.boursicocotte.rules.events import Answered, Caught, DonkeyMoney, Paid, PursesOpened
from tablee.games.boursicocotte.rules.state import BoursicocotteState, build_engine, set_business
from tablee.games.boursicocotte.rules.view import BoursicocotteView


class _Ledger:
    """A guess at every purse. Where a payment proves it wrong, it is mended with the fewest swaps."""

    def __init__(self, view: BoursicocotteView, rng: Random) -> None:
        self._rng = rng
        self._unknown = [seat for seat, purse in enumerate(view.purses) if purse is None]
        self.purses: list[list[int]] = []
        for event in view.history:
            match event:
                case PursesOpened():
                    self._open(event)
                case DonkeyMoney(note):
                    for purse in self.purses:
                        purse.append(note)
                case Paid(payer, payee, notes):
                    self.purses[payee] += self.take(payer, notes, len(notes))
                case Caught(seat, _, notes):
                    self._mend(seat, notes)
                case Answered():
                    self._trade(event)

    def _open(self, opened: PursesOpened) -> None:
        known = Counter(note for purse in opened.purses if purse for note in purse)
        spare = list((Counter(opened.all_notes) - known).elements())
        self._rng.shuffle(spare)
        for purse, size in zip(opened.purses, opened.sizes, strict=True):
            self.purses.append([spare.pop() for _ in range(size)] if purse is None else list(purse))

    def _trade(self, answered: Answered) -> None:
        offer = self.take(answered.challenger, answered.offer, answered.offer_cards)
        counter = self.take(answered.rival, answered.counter, answered.counter_cards or 0)
        self.purses[answered.challenger] += offer if answered.tied else counter
        self.purses[answered.rival] += counter if answered.tied else offer

    def take(self, seat: int, notes: Notes | None, count: int) -> list[int]:
        """Takes these notes out of a purse; if they are not known, any that many."""
        if notes is None:
            notes = tuple(self._rng.sample(self.purses[seat], count))
        self._mend(seat, notes)
        for note in notes:
            self.purses[seat].remove(note)
        return list(notes)

    def _mend(self, seat: int, notes: Notes) -> None:
        spare = self.purses[seat].copy()
        lacking = []
        for note in notes:
            if note in spare:
                spare.remove(note)
            else:
                lacking.append(note)
        for note in lacking:
            holders = [other for other in self._unknown if other != seat and note in self.purses[other]]
            holder = self._rng.choice(holders)
            given = spare.pop(self._rng.randrange(len(spare)))
            self._replace(seat, old=given, new=note)
            self._replace(holder, old=note, new=given)

    def _replace(self, seat: int, *, old: int, new: int) -> None:
        purse = self.purses[seat]
        purse[purse.index(old)] = new


def sample(view: BoursicocotteView, rng: Random) -> BoursicocotteState:
    purses = _Ledger(view, rng).purses
    pile = rng.sample(view.pile, len(view.pile))
    engine = build_engine(view.ending, view.farms, purses, pile, view.skips, view.house)
    engine.turn = view.turn
    engine.actor = next(iter(view.actors), NOBODY)
    engine.idle_trades = view.idle_trades
    set_business(engine, view.phase, view.auction, view.haggle)
    if haggle := view.haggle:
        engine.offer = packed(rng.sample(purses[view.turn], haggle.cards) if haggle.offer is None else haggle.offer)
    return BoursicocotteState(engine, list(view.history))
