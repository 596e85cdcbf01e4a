"""What the farms and the money say for one move against another."""

from tablee.games.boursicocotte.rules import moves
from tablee.games.boursicocotte.rules.box import WORTH
from tablee.games.boursicocotte.rules.recall import purse_bounds
from tablee.games.boursicocotte.rules.view import Auction, BoursicocotteView
from tablee.games.boursicocotte.text.advice import stake_text
from tablee.rules.contract import Move
from tablee.text.language import _
from tablee.text.wording import Names


def contrast_text(view: BoursicocotteView, good: Move, poor: Move, names: Names) -> str:
    contrast = _Contrast(view, names)
    if view.auction:
        return contrast.at_auction(view.auction, good, poor)
    if haggle := view.haggle:
        rival = haggle.rival if view.seat == view.turn else view.turn
        return contrast.between_offers(rival, haggle.animal, good=_outlay(good), poor=_outlay(poor))
    return contrast.between_openings(good, poor)


def _outlay(move: Move) -> int:
    if isinstance(move, moves.Bid):
        return move.amount
    return sum(move.notes) if isinstance(move, moves.WithNotes) else 0


class _Contrast:
    def __init__(self, view: BoursicocotteView, names: Names) -> None:
        self._view = view
        self._names = names
        self._cash = sum(view.purses[view.seat] or ())

    def at_auction(self, auction: Auction, good: Move, poor: Move) -> str:
        view = self._view
        if isinstance(good, moves.WithNotes) and _outlay(good) < _outlay(poor):
            return _(
                "It pays {good}, instead of {poor}, and no change is given.", good=_outlay(good), poor=_outlay(poor)
            )
        if _outlay(good) < _outlay(poor):
            return self._thrift(auction.animal, good=_outlay(good), poor=_outlay(poor))
        if _outlay(good) == _outlay(poor) or isinstance(poor, moves.WithNotes):
            return ""
        if _outlay(good) > self._cash:
            return (
                _("It is a bluff, which makes the seller pay more to keep the animal.")
                + f" {self._purse_of(view.turn)}"
            )
        if _outlay(poor):
            return (
                _("It bids higher: {good}, instead of {poor}.", good=_outlay(good), poor=_outlay(poor))
                + f" {self._purse_of(view.turn)}"
            )
        taker = view.turn if auction.leader is None else auction.leader
        return f"{stake_text(view, auction.animal, 1)} {self._loss_to(taker, auction.animal)}"

    def between_offers(self, rival: int, animal: str, *, good: int, poor: int) -> str:
        amounts = {"good": good, "poor": poor}
        if good > poor:
            words = _(
                "It offers {good}, instead of {poor}, for a family worth {worth}.", worth=WORTH[animal], **amounts
            )
        elif good < poor:
            words = _("Offers are swapped whoever wins, and it gives away {good}, instead of {poor}.", **amounts)
        else:
            return ""
        return f"{words} {self._purse_of(rival)}"

    def between_openings(self, good: Move, poor: Move) -> str:
        if isinstance(good, moves.Trade):
            is_same_trade = isinstance(poor, moves.Trade) and (good.rival, good.animal, good.count) == (
                poor.rival,
                poor.animal,
                poor.count,
            )
            if is_same_trade:
                return self.between_offers(good.rival, good.animal, good=_outlay(good), poor=_outlay(poor))
            return f"{stake_text(self._view, good.animal, good.count)} {self._purse_of(good.rival)}"
        assert isinstance(poor, moves.Trade)
        risk = _("It keeps your {offer}, and risks no animal.", offer=_outlay(poor))
        return f"{risk} {self._purse_of(poor.rival)}"

    def _thrift(self, animal: str, *, good: int, poor: int) -> str:
        if good > self._cash:
            return _("It is a smaller bluff: {good}, instead of {poor}.", good=good, poor=poor)
        if poor > self._cash:
            return _("It does not bid above your {cash}, so you cannot be caught.", cash=self._cash)
        return _(
            "It stakes {good} of your {cash}, instead of {poor}. You hold {held} of this family, worth {worth}.",
            good=good,
            poor=poor,
            cash=self._cash,
            held=self._view.held(self._view.seat, animal),
            worth=WORTH[animal],
        )

    def _loss_to(self, rival: int, animal: str) -> str:
        return _(
            "Otherwise {name} would have {held}.", name=self._names[rival], held=self._view.held(rival, animal) + 1
        )

    def _purse_of(self, rival: int) -> str:
        bounds = purse_bounds(self._view)[rival]
        facts = {"name": self._names[rival], "cash": self._cash, "least": bounds.least, "most": bounds.most}
        if bounds.least == bounds.most:
            return _("You hold {cash}, and {name} is known to hold {least}.", **facts)
        return _("You hold {cash}, and {name} between {least} and {most}.", **facts)
