"""A sensible few of the legal moves, since bids, payments and offers are too many to list."""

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
from tablee.games.boursicocotte.rules.purse import NOT_ENOUGH, cheapest, smallest_card, total


def offer_of(purse: int, amount: int) -> int:
    """The cards nearest above the amount, or the whole purse; never none, unless the purse is empty."""
    cards = cheapest(purse, amount)
    return purse if cards == NOT_ENOUGH else cards or smallest_card(purse)


def _offers(purse: int) -> list[int]:
    offers = [smallest_card(purse)]
    half = offer_of(purse, total(purse) // 2)
    if half not in offers:
        offers.append(half)
    if purse not in offers:
        offers.append(purse)
    return offers


def sensible_moves(engine: Engine) -> list[int]:
    purse = engine.purses[engine.actor]
    if engine.phase == BIDDING:
        moves = [PASS]
        room = engine.money_in_play() - engine.bid
        if room >= BID_STEP:
            moves.append(BID | (engine.bid + BID_STEP) << 4)
        if room >= 5 * BID_STEP:
            moves.append(BID | (engine.bid + 5 * BID_STEP) << 4)
        return moves
    if engine.phase == CHOOSING:
        return _openings(engine, purse)
    if engine.phase == DECIDING:
        return [SELL, KEEP | cheapest(purse, engine.bid) << 4] if total(purse) >= engine.bid else [SELL]
    if engine.phase == PAYING:
        return [PAY | cheapest(purse, engine.bid) << 4]
    if engine.phase == OFFERING:
        return [OFFER | cards << 4 for cards in _offers(purse)]
    return [ACCEPT] + [COUNTER | cards << 4 for cards in _offers(purse)]


def _openings(engine: Engine, purse: int) -> list[int]:
    moves = [AUCTION] if engine.pile else []
    if engine.idle_trades >= MOST_IDLE_TRADES:
        return moves
    offers = _offers(purse)
    for animal in range(SPECIES):
        held = engine.held(engine.turn, animal)
        for rival in range(engine.players if held else 0):
            most = min(held, engine.held(rival, animal)) if rival != engine.turn else 0
            for count in range(engine.fewest_at_stake(most), most + 1):
                for cards in offers:
                    moves.append(trade_move(rival, animal, count, cards))
    return moves
