"""A farmer's move by rule of thumb. It reads rivals' purses, so it is only ever shown a guess at them."""

from tablee.games.boursicocotte.bots.auctions import bid, decide
from tablee.games.boursicocotte.bots.temper import Temper
from tablee.games.boursicocotte.bots.trades import Haggle
from tablee.games.boursicocotte.bots.valuation import Outlook
from tablee.games.boursicocotte.rules.engine import (
    AUCTION,
    BIDDING,
    CHOOSING,
    COUNTER,
    DECIDING,
    MOST_IDLE_TRADES,
    NOBODY,
    OFFER,
    OFFERING,
    PAY,
    PAYING,
    SPECIES,
    Engine,
    trade_move,
)
from tablee.games.boursicocotte.rules.purse import cheapest, size
from tablee.rules.dice import Dice


def choose(engine: Engine, temper: Temper, dice: Dice, blur: float = 1.0) -> int:
    phase = engine.phase
    if phase == PAYING:
        return PAY | cheapest(engine.purses[engine.actor], engine.bid) << 4
    outlook = Outlook(engine, temper, blur)
    if phase == BIDDING:
        return bid(outlook, dice)
    if phase == CHOOSING:
        return _open_turn(outlook, dice)
    if phase == DECIDING:
        return decide(outlook, dice)
    if phase == OFFERING:
        return OFFER | haggle_in_hand(outlook, engine.turn, engine.rival).offer(dice) << 4
    return COUNTER | haggle_in_hand(outlook, engine.rival, engine.turn).counter(size(engine.offer), dice) << 4


def haggle_in_hand(outlook: Outlook, seat: int, rival: int) -> Haggle:
    return Haggle(outlook.farm(seat), outlook.farm(rival), outlook.engine.animal, outlook.engine.count)


def open_haggles(outlook: Outlook) -> list[Haggle]:
    engine = outlook.engine
    farm = outlook.farm(engine.turn)
    haggles: list[Haggle] = []
    for rival in range(engine.players if engine.idle_trades < MOST_IDLE_TRADES else 0):
        if rival != engine.turn:
            rivals_farm = outlook.farm(rival)
            for animal in range(SPECIES):
                count = min(engine.held(engine.turn, animal), engine.held(rival, animal))
                if count:
                    haggles.append(Haggle(farm, rivals_farm, animal, count))
    return haggles


def _open_turn(outlook: Outlook, dice: Dice) -> int:
    best: Haggle | None = None
    best_promise = _auctions_promise(outlook.engine, outlook.temper)
    for haggle in open_haggles(outlook):
        if haggle.rival.cash > haggle.farm.cash and not is_last_chance(outlook.engine):
            continue
        promise = haggle.promise()
        if promise > best_promise:
            best = haggle
            best_promise = promise
    return AUCTION if best is None else trade_move(best.rival.seat, best.animal, best.count, best.offer(dice))


def is_last_chance(engine: Engine) -> bool:
    """With nothing to auction, or only the animal that would end a lost game, even the richer must be challenged."""
    left = len(engine.pile)
    return left == 0 or (left == 1 and not engine.until_families and lead(engine, engine.turn) <= 0)


def _auctions_promise(engine: Engine, temper: Temper) -> float:
    left = len(engine.pile)
    if not left:
        return -1e9
    # The longer trades go round without a family, the sooner the next animal is wanted.
    promise = temper.patience * (left / 40.0 + 0.1 * engine.idle_trades)
    if engine.until_families:
        return promise
    return promise + (temper.haste if lead(engine, engine.turn) > 0 else -temper.stalling) / (left * left)


def play_out(engine: Engine, tempers: list[Temper], dice: Dice) -> None:
    """Farmers misjudge each other's purses, as a wary one does. With exact sums, they would win trades by a hair."""
    while engine.actor != NOBODY:
        engine.play(choose(engine, tempers[engine.actor], dice, 0.85 + dice.below(500) / 1000.0))


def lead(engine: Engine, seat: int) -> int:
    """In points, over the best rival."""
    best_rival = 0
    for rival in range(engine.players):
        if rival != seat:
            best_rival = max(best_rival, engine.score(rival))
    return engine.score(seat) - best_rival
