"""A move in words, and a true thing to say for it. All of it is read from the mover's own view."""

from tablee.games.boursicocotte.rules import moves
from tablee.games.boursicocotte.rules.box import WORTH
from tablee.games.boursicocotte.rules.engine import BID_STEP, FAMILY
from tablee.games.boursicocotte.rules.view import Auction, BoursicocotteView, Haggle
from tablee.games.boursicocotte.text.wording import some, sum_text
from tablee.rules.contract import Move
from tablee.text.language import _
from tablee.text.wording import Names


def move_text(move: Move, names: Names) -> str:
    match move:
        case moves.Bid(amount):
            return _("Bid {amount}", amount=amount)
        case moves.Trade():
            facts = {"name": names[move.rival], "animals": some(move.animal, move.count), "sum": sum_text(move.notes)}
            return _("Offer {name} {sum} for {animals}", **facts)
        case moves.Keep(notes):
            return _("Keep it and pay {price}", price=sum_text(notes))
        case moves.Pay(notes):
            return _("Pay {sum}", sum=sum_text(notes))
        case moves.Counter(notes):
            return _("Counter with {sum}", sum=sum_text(notes))
        case moves.Offer(notes):
            return _("Offer {sum}", sum=sum_text(notes))
    words: dict[Move, str] = {
        moves.AUCTION: _("Hold an auction"),
        moves.SELL: _("Sell"),
        moves.ACCEPT: _("Accept unseen"),
        moves.PASS: _("Pass"),
    }
    return words[move]


def reason_text(view: BoursicocotteView, move: Move, names: Names) -> str:
    if isinstance(move, moves.Trade):
        return stake_text(view, move.animal, move.count)
    if view.auction:
        return _in_auction(view, view.auction, move, names)
    if view.haggle:
        return _in_trade(view, view.haggle, move)
    return _("An auction risks none of your animals: it brings you a new one, or money.")


def stake_text(view: BoursicocotteView, animal: str, count: int) -> str:
    held = view.held(view.seat, animal) + count
    if held == FAMILY:
        return _("Winning would complete a family worth {worth}.", worth=WORTH[animal])
    return _("Winning would give you {held} of the 4 in a family worth {worth}.", held=held, worth=WORTH[animal])


def _in_auction(view: BoursicocotteView, auction: Auction, move: Move, names: Names) -> str:
    cash = sum(view.purses[view.seat] or ())
    least = auction.bid + BID_STEP
    match move:
        case moves.Bid(amount) if amount > cash:
            return _("It is a bluff, since you hold {cash}: it pays if the seller keeps the animal.", cash=cash)
        case moves.Bid() | moves.Keep():
            return stake_text(view, auction.animal, count=1)
        case moves.Pay(notes):
            if extra := sum(notes) - auction.bid:
                return _("That is {extra} over the price, and no change is given.", extra=extra)
            return _("That is the exact price.")
    if move == moves.SELL and cash < auction.bid:
        return _("You hold {cash}, which is not enough to keep it.", cash=cash)
    if move == moves.SELL:
        return _(
            "Selling to {name} earns you {price}. Keeping it would cost you as much.",
            name=names[auction.leader or 0],
            price=auction.bid,
        )
    if least > cash:
        return _("The next bid is {least}, and you hold only {cash}.", least=least, cash=cash)
    return _(
        "You hold {held} of this family, and the expert would rather keep your {cash} for other animals.",
        held=view.held(view.seat, auction.animal),
        cash=cash,
    )


def _in_trade(view: BoursicocotteView, haggle: Haggle, move: Move) -> str:
    if isinstance(move, moves.WithNotes) and any(move.notes):
        return stake_text(view, haggle.animal, haggle.count)
    if isinstance(move, moves.Offer):
        return _("It will hardly win the trade, but it risks no money, and you get whatever the counter-offer holds.")
    return _("Expect to lose the trade, but it costs you no money, and you get whatever the envelope holds.")
