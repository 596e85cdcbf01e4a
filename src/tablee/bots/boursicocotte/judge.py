from random import Random

from tablee.bots.boursicocotte.lookahead import OWN_TEMPER
from tablee.bots.boursicocotte.policy import play_out, standing
from tablee.bots.boursicocotte.reading import bluff_rate, guess_offer
from tablee.bots.judging import Judge, win_share
from tablee.rules.boursicocotte.encoding import encode
from tablee.rules.boursicocotte.engine import Engine
from tablee.rules.boursicocotte.sampling import sample
from tablee.rules.boursicocotte.view import MarketView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

DEALS_A_GUESS = 8  # the purses are slow to guess, so each guess serves a few piles


class MarketJudge(Judge[Engine]):
    glance, scrutiny = 60, 1200

    def __init__(self, view: MarketView, rng: Random) -> None:
        self._view, self._rng, self._bluffs = view, rng, bluff_rate(view)
        self._waiting: list[Engine] = []

    def deal(self) -> Engine:
        if not self._waiting:
            self._waiting = [sample(self._view, self._rng).engine] * DEALS_A_GUESS
        engine = self._waiting.pop().copy()
        self._rng.shuffle(engine.pile)
        guess_offer(engine, OWN_TEMPER, self._bluffs, self._rng, Dice(self._rng.getrandbits(31)))
        return engine

    def encode(self, world: Engine, move: Move) -> int:
        return encode(move)

    def chance(self, world: Engine, move: int, dice: Dice) -> float:
        engine = world.copy()
        engine.play(move)
        play_out(engine, [OWN_TEMPER] * engine.players, dice)
        return win_share(standing(engine, self._view.seat))
