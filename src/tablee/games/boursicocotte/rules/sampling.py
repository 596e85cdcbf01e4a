"""Deals a state that fits a view: every payment, every purse shown, and who won each trade."""

from itertools import zip_longest
from random import Random

from tablee.games.boursicocotte.rules.box import packed
from tablee.games.boursicocotte.rules.engine import NOBODY, Engine
from tablee.games.boursicocotte.rules.events import Answered, Caught, DonkeyMoney, Paid, PursesOpened, Won
from tablee.games.boursicocotte.rules.ledger import ACCEPTED, LOST, TIED, WON, Ledger
from tablee.games.boursicocotte.rules.purse import drawn
from tablee.games.boursicocotte.rules.state import BoursicocotteState, build_engine, set_business
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Phase
from tablee.rules.contract import Event
from tablee.rules.dice import Dice


def ledger_of(view: BoursicocotteView) -> Ledger:
    opened, *history = view.history
    assert isinstance(opened, PursesOpened)
    ledger = Ledger([packed(purse or ()) for purse in opened.purses], list(opened.sizes), packed(opened.all_notes))
    for event, sequel in zip_longest(history, history[1:]):
        if isinstance(event, Paid):
            ledger.pay(event.payer, event.payee, packed(event.notes))
        elif isinstance(event, Answered):
            _enter_trade(ledger, event, sequel)
        elif isinstance(event, Caught):
            ledger.show(event.seat, packed(event.purse))
        elif isinstance(event, DonkeyMoney):
            for seat in range(view.players):
                ledger.receive(seat, packed([event.note]))
    if view.phase is Phase.PAY and view.auction:
        ledger.least[view.auction.leader or 0] = view.auction.bid
    return ledger


def _enter_trade(ledger: Ledger, answered: Answered, sequel: Event | None) -> None:
    challenger = answered.challenger
    rival = answered.rival
    if answered.offer is None:
        counter_cards = answered.counter_cards or 0
        ledger.trade_unseen(challenger, rival, answered.offer_cards, counter_cards, _outcome(answered, sequel))
        return
    offer = packed(answered.offer)
    counter = packed(answered.counter or ())
    # Both envelopes were filled before either changed hands.
    ledger.show(challenger, offer)
    ledger.show(rival, counter)
    if not answered.tied:
        ledger.pay(challenger, rival, offer)
        ledger.pay(rival, challenger, counter)


def _outcome(answered: Answered, sequel: Event | None) -> int:
    if answered.counter_cards is None:
        return ACCEPTED
    if answered.tied:
        return TIED
    assert isinstance(sequel, Won)
    return WON if sequel.seat == answered.challenger else LOST


def _engine(view: BoursicocotteView, purses: list[int], dice: Dice) -> Engine:
    engine = build_engine(view.ending, view.farms, [()] * view.players, view.pile, view.skips, view.house)
    engine.purses = purses
    engine.turn = view.turn
    engine.actor = next(iter(view.actors), NOBODY)
    engine.idle_trades = view.idle_trades
    set_business(engine, view.phase, view.auction, view.haggle)
    dice.shuffle(engine.pile)
    if view.haggle and view.haggle.offer is None:
        engine.offer = drawn(purses[view.turn], view.haggle.cards, dice)
    return engine


def likely_engines(view: BoursicocotteView, count: int, rng: Random) -> list[Engine]:
    """Many at once cost far less than one at a time."""
    dice = Dice(rng.getrandbits(31))
    return [_engine(view, purses, dice) for purses in ledger_of(view).guesses(count, dice)]


def sample(view: BoursicocotteView, rng: Random) -> BoursicocotteState:
    return BoursicocotteState(likely_engines(view, 1, rng)[0], list(view.history))


def stand_in(view: BoursicocotteView) -> BoursicocotteState:
    """Fitting every trade can take a moment, which a screen does not have."""
    dice = Dice(0)
    return BoursicocotteState(_engine(view, ledger_of(view).rough_guess(dice), dice), list(view.history))
