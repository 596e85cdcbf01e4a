from random import Random

from tablee.bots.appraisal import Appraiser, win_share
from tablee.games.boursicocotte.bots.inference import bluff_rate, guess_offer
from tablee.games.boursicocotte.bots.lookahead import OWN_TEMPER
from tablee.games.boursicocotte.bots.policy import play_out, standing
from tablee.games.boursicocotte.rules.encoding import encode
from tablee.games.boursicocotte.rules.engine import Engine
from tablee.games.boursicocotte.rules.sampling import sample
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

DEALS_A_GUESS = 8  # the purses are slow to guess, so each guess serves a few piles


class BoursicocotteAppraiser(Appraiser[Engine]):
    glance = 60
    scrutiny = 1200

    def __init__(self, view: BoursicocotteView, rng: Random) -> None:
        self._view = view
        self._rng = rng
        self._bluffs = bluff_rate(view)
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
