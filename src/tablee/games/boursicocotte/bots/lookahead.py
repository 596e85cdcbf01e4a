"""The expert: it tries its rule of thumb, and a few other moves, against guesses at the purses and the pile."""

from random import Random

from tablee.bots.search import best_option
from tablee.games.boursicocotte.bots.inference import bluff_rate, guess_offer
from tablee.games.boursicocotte.bots.policy import choose, padded, play_out, standing
from tablee.games.boursicocotte.bots.tempers import SHREWD, SPENDTHRIFT, STEADY
from tablee.games.boursicocotte.bots.valuation import Temper
from tablee.games.boursicocotte.rules import engine as codes
from tablee.games.boursicocotte.rules.encoding import decode
from tablee.games.boursicocotte.rules.engine import Engine
from tablee.games.boursicocotte.rules.listing import offer_of, sensible_moves
from tablee.games.boursicocotte.rules.purse import cheapest, total
from tablee.games.boursicocotte.rules.sampling import sample
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

PLAYOUTS_A_CHOICE = 70
MOST_PLAYOUTS = 640
GUESSES = 12  # at the purses, which are slow to deal; the pile is shuffled afresh for each playout
TRUST = 0.03  # the rule of thumb's head start, so that noise alone does not overrule it
OWN_TEMPER = Temper(SHREWD)
RIVAL_TEMPERS = [Temper(STEADY), Temper(STEADY), Temper(SHREWD), Temper(SPENDTHRIFT)]
World = tuple[Engine, list[Temper]]


def expert(view: BoursicocotteView, rng: Random) -> Move:
    guesses = [sample(view, rng).engine for _ in range(GUESSES)]
    dice = Dice(rng.getrandbits(31))
    usual = choose(guesses[0], OWN_TEMPER, dice)
    options = list(dict.fromkeys([usual, *_alternatives(guesses[0], dice)]))
    bluffs = bluff_rate(view)

    def deal() -> World:
        engine = rng.choice(guesses).copy()
        rng.shuffle(engine.pile)
        tempers = [OWN_TEMPER if seat == view.seat else rng.choice(RIVAL_TEMPERS) for seat in range(view.players)]
        guess_offer(engine, tempers[engine.turn], bluffs, rng, dice)
        return engine, tempers

    def result(world: World, move: int, dice: Dice) -> float:
        dealt, tempers = world
        engine = dealt.copy()
        engine.play(move)
        play_out(engine, tempers, dice)
        outcome = standing(engine, view.seat)
        return outcome + TRUST if move == usual else outcome

    playouts = min(MOST_PLAYOUTS, PLAYOUTS_A_CHOICE * len(options))
    return decode(best_option(options, deal, result, playouts, rng))


def _alternatives(engine: Engine, dice: Dice) -> list[int]:
    purse = engine.purses[engine.actor]
    cash = total(purse)
    if engine.phase == codes.BIDDING:
        least = engine.bid + codes.BID_STEP
        bids = [total(cheapest(purse, amount)) for amount in (least, least + least // 2 + 20) if amount <= cash]
        return [codes.PASS, *(codes.BID | bid << 4 for bid in bids)]
    if engine.phase == codes.ANSWERING:
        amounts = (0, codes.BID_STEP, cash // 6, cash // 3, cash // 2, cash * 3 // 4, cash)
        return [codes.COUNTER | offer_of(purse, amount) << 4 for amount in amounts]
    if engine.phase == codes.OFFERING:
        return [codes.OFFER | padded(purse, cash * quarters // 4, dice) << 4 for quarters in range(5)]
    if engine.phase == codes.CHOOSING:
        trades = _weightiest_trades(engine, dice)
        return [codes.AUCTION, *trades] if engine.pile else trades
    return sensible_moves(engine)


def _weightiest_trades(engine: Engine, dice: Dice) -> list[int]:
    """Those in which most is at stake: that could make a family, of the dearest animals."""
    counts = {}
    for move in sensible_moves(engine):
        if move & 15 == codes.TRADE:
            animal = move >> 7 & 15
            rival = move >> 4 & 7
            counts[animal, rival] = move >> 11 & 3

    def stake(trade: tuple[int, int]) -> int:
        animal, _rival = trade
        return codes.VALUES[animal] * int(3 ** (engine.held(engine.turn, animal) + counts[trade]))

    purse = engine.purses[engine.actor]
    moves = []
    for animal, rival in sorted(counts, key=stake, reverse=True)[:3]:
        theirs = total(engine.purses[rival]) + codes.BID_STEP
        for amount in (theirs // 3, theirs * 2 // 3, theirs):
            moves.append(codes.trade_move(rival, animal, counts[animal, rival], padded(purse, amount, dice)))
    return moves
