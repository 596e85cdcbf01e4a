"""A farmer's rules of thumb. They read rivals' purses, so they are only ever shown a sampled guess at them."""

from tablee.games.boursicocotte.bots.valuation import Temper, points, price
from tablee.games.boursicocotte.rules.engine import (
    ACCEPT,
    AUCTION,
    BID,
    BID_STEP,
    BIDDING,
    CHOOSING,
    COUNTER,
    DECIDING,
    KEEP,
    MOST_IDLE_TRADES,
    NOBODY,
    OFFER,
    OFFERING,
    PASS,
    PAY,
    PAYING,
    SELL,
    SPECIES,
    Engine,
    trade_move,
)
from tablee.games.boursicocotte.rules.listing import offer_of
from tablee.games.boursicocotte.rules.purse import KINDS, NOTES, cheapest, count_of, size, total
from tablee.rules.dice import Dice


def _luck(dice: Dice) -> float:
    return dice.below(1000) / 1000.0


def choose(engine: Engine, temper: Temper, dice: Dice) -> int:
    phase = engine.phase
    if phase == BIDDING:
        return _bid(engine, temper, dice)
    if phase == CHOOSING:
        return _open_turn(engine, temper, dice)
    if phase == DECIDING:
        return _decide(engine, temper)
    if phase == PAYING:
        return PAY | cheapest(engine.purses[engine.actor], engine.bid) << 4
    if phase == OFFERING:
        return OFFER | offer(engine, engine.rival, engine.animal, engine.count, temper, dice) << 4
    return _answer(engine, temper, dice)


def _lot_price(engine: Engine, seat: int, rival: int, temper: Temper) -> float:
    stake = points(engine, seat, engine.animal, 1, temper) + temper.spite * points(
        engine, rival, engine.animal, 1, temper
    )
    return price(engine, seat, stake, temper)


def _bid(engine: Engine, temper: Temper, dice: Dice) -> int:
    seat = engine.actor
    purse = engine.purses[seat]
    least = engine.bid + BID_STEP
    limit = int(
        temper.bidding * _lot_price(engine, seat, engine.turn if engine.rival == NOBODY else engine.rival, temper)
    )
    limit = min(limit + BID_STEP, total(purse))
    if least <= limit:
        cost = total(cheapest(purse, least + (limit - least) // 2))
        # No change is given, so a bid might as well be all that it would cost.
        if cost <= limit + limit // 3:
            return BID | cost << 4
        cost = total(cheapest(purse, least))
        if cost <= limit:
            return BID | cost << 4
    elif _luck(dice) < temper.bluffing:
        keeping_price = temper.keeping * _lot_price(engine, engine.turn, seat, temper)
        bluff = int(keeping_price * 0.8) // BID_STEP * BID_STEP
        if least <= bluff <= engine.money_in_play():
            return BID | bluff << 4
    return PASS


def _decide(engine: Engine, temper: Temper) -> int:
    purse = engine.purses[engine.turn]
    if engine.bid > min(total(purse), total(engine.purses[engine.rival])):
        return SELL
    cards = cheapest(purse, engine.bid)
    return (
        KEEP | cards << 4
        if total(cards) <= temper.keeping * _lot_price(engine, engine.turn, engine.rival, temper)
        else SELL
    )


def _swing(engine: Engine, winner: int, loser: int, animal: int, count: int, temper: Temper) -> float:
    return points(engine, winner, animal, count, temper) - temper.spite * points(engine, loser, animal, -count, temper)


def _at_risk(engine: Engine, seat: int, rival: int, animal: int, count: int, temper: Temper) -> float:
    return temper.spite * points(engine, rival, animal, count, temper) - points(engine, seat, animal, -count, temper)


def _trade_price(engine: Engine, seat: int, rival: int, animal: int, count: int, temper: Temper) -> float:
    at_risk = _at_risk(engine, seat, rival, animal, count, temper)
    return price(engine, seat, _swing(engine, seat, rival, animal, count, temper) + at_risk, temper)


def _open_turn(engine: Engine, temper: Temper, dice: Dice) -> int:
    seat = engine.turn
    cash = total(engine.purses[seat]) + 1.0
    best = AUCTION
    # The longer trades go round without a family, the sooner the next animal is wanted.
    best_promise = temper.patience * (len(engine.pile) / 40.0 + 0.1 * engine.idle_trades) if engine.pile else -1e9
    for animal in range(SPECIES if engine.idle_trades < MOST_IDLE_TRADES else 0):
        held = engine.held(seat, animal)
        for rival in range(engine.players if held else 0):
            count = min(held, engine.held(rival, animal))
            if rival == seat or not count:
                continue
            theirs = temper.daring * total(engine.purses[rival])
            odds = cash * cash / (cash * cash + theirs * theirs)
            at_risk = _at_risk(engine, seat, rival, animal, count, temper)
            promise = odds * _swing(engine, seat, rival, animal, count, temper) - (1.0 - odds) * at_risk
            if promise > best_promise:
                best = trade_move(rival, animal, count, 0)
                best_promise = promise
    if best == AUCTION:
        return best
    return best | offer(engine, best >> 4 & 7, best >> 7 & 15, best >> 11 & 3, temper, dice) << 13


def offer(engine: Engine, rival: int, animal: int, count: int, temper: Temper, dice: Dice) -> int:
    purse = engine.purses[engine.turn]
    amount = (
        temper.offering * (0.8 + 0.4 * _luck(dice)) * _trade_price(engine, engine.turn, rival, animal, count, temper)
    )
    if _luck(dice) < temper.bluffing and len(engine.pile) > 4:
        amount *= 0.1
    return padded(purse, min(int(amount), total(engine.purses[rival]) + BID_STEP), dice)


def padded(purse: int, amount: int, dice: Dice) -> int:
    """Some 0s on top, so that the number of cards says little."""
    cards = offer_of(purse, amount)
    return cards + dice.below(count_of(purse - cards, 0) + 1)


def _answer(engine: Engine, temper: Temper, dice: Dice) -> int:
    seat = engine.actor
    fair = _trade_price(engine, seat, engine.turn, engine.animal, engine.count, temper)
    ceiling = _largest_offer(engine.purses[engine.turn], size(engine.offer)) + BID_STEP
    amount = min(int(temper.countering * (0.8 + 0.4 * _luck(dice)) * fair), ceiling)
    return ACCEPT if amount < BID_STEP else COUNTER | offer_of(engine.purses[seat], amount) << 4


def _largest_offer(purse: int, cards: int) -> int:
    amount = 0
    for kind in range(KINDS - 1, 0, -1):
        taken = min(cards, count_of(purse, kind))
        amount += taken * NOTES[kind]
        cards -= taken
    return amount


def play_out(engine: Engine, tempers: list[Temper], dice: Dice) -> None:
    while engine.actor != NOBODY:
        engine.play(choose(engine, tempers[engine.actor], dice))


def standing(engine: Engine, seat: int) -> float:
    """From -1 to 1: how far ahead of the best rival the seat finished."""
    best_rival = 0
    for rival in range(engine.players):
        if rival != seat:
            best_rival = max(best_rival, engine.score(rival))
    margin = engine.score(seat) - best_rival
    return margin / (abs(margin) + 1500.0)
