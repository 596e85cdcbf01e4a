"""The moves that the expert sets against its rule of thumb."""

from tablee.games.boursicocotte.bots.auctions import needling_bid
from tablee.games.boursicocotte.bots.policy import is_last_chance, open_haggles
from tablee.games.boursicocotte.bots.trades import Haggle, largest_offer, padded
from tablee.games.boursicocotte.bots.valuation import Outlook
from tablee.games.boursicocotte.rules import engine as codes
from tablee.games.boursicocotte.rules.engine import BID_STEP, Engine
from tablee.games.boursicocotte.rules.listing import offer_of, sensible_moves
from tablee.games.boursicocotte.rules.purse import cheapest, size, total
from tablee.rules.dice import Dice

TRADES = 4
SHARES = (0.25, 0.45, 0.65, 0.85, 1.0)  # of the most that is worth putting down


def options(outlook: Outlook, guesses: list[Engine], dice: Dice) -> list[int]:
    engine = outlook.engine
    purse = engine.purses[engine.actor]
    if engine.phase == codes.BIDDING:
        return [codes.PASS, *(codes.BID | bid << 4 for bid in _bids(outlook))]
    if engine.phase == codes.CHOOSING:
        return [*[codes.AUCTION] * bool(engine.pile), *_challenges(outlook, guesses, dice)]
    if engine.phase == codes.ANSWERING:
        most = max(largest_offer(guess.purses[engine.turn], size(engine.offer)) for guess in guesses)
        return [codes.COUNTER | cards << 4 for cards in _envelopes(purse, most, (0, BID_STEP), SHARES)]
    if engine.phase == codes.OFFERING:
        most = _richest(guesses, engine.rival)
        return [codes.OFFER | cards << 4 for cards in _envelopes(purse, most, (0, BID_STEP), SHARES)]
    return sensible_moves(engine)


def _bids(outlook: Outlook) -> list[int]:
    engine = outlook.engine
    purse = engine.purses[engine.actor]
    cash = total(purse)
    least = engine.bid + BID_STEP
    # The seller cannot keep at a price above their purse.
    beyond_seller = total(engine.purses[engine.turn]) + BID_STEP
    amounts = (least, least + least // 2 + 2 * BID_STEP, beyond_seller)
    bids = [total(cheapest(purse, amount)) for amount in amounts if least <= amount <= cash]
    bluff = max(least, needling_bid(outlook))
    if bluff < beyond_seller:
        bids.append(bluff)
    return bids


def _challenges(outlook: Outlook, guesses: list[Engine], dice: Dice) -> list[int]:
    engine = outlook.engine
    purse = engine.purses[engine.turn]
    haggles = [
        haggle
        for haggle in open_haggles(outlook)
        if is_last_chance(engine) or any(total(guess.purses[haggle.rival.seat]) <= total(purse) for guess in guesses)
    ]
    moves = []
    for haggle in sorted(haggles, key=_interest, reverse=True)[:TRADES]:
        rival = haggle.rival.seat
        for cards in _envelopes(purse, _richest(guesses, rival), (), (0.4, 0.7, 1.0)):
            moves.append(codes.trade_move(rival, haggle.animal, haggle.count, padded(purse, total(cards), dice)))
    return moves


def _interest(haggle: Haggle) -> float:
    return haggle.promise() + haggle.prize


def _richest(guesses: list[Engine], seat: int) -> int:
    return max(total(guess.purses[seat]) for guess in guesses)


def _envelopes(purse: int, most_to_beat: int, tokens: tuple[int, ...], shares: tuple[float, ...]) -> list[int]:
    most = min(most_to_beat + BID_STEP, total(purse))
    amounts = [*tokens, *(int(share * most) for share in shares)]
    return list(dict.fromkeys(offer_of(purse, amount) for amount in amounts))
