from random import Random

from tablee.bots.judging import Judge, win_share
from tablee.bots.pic.reading import colour_odds, likely_deal
from tablee.bots.pic.rollout import play_out
from tablee.rules.contract import Move
from tablee.rules.dice import Dice
from tablee.rules.pic.encoding import encode
from tablee.rules.pic.engine import Engine
from tablee.rules.pic.moves import PicMove
from tablee.rules.pic.view import PicView

CARE = 6  # how many moves every waiter compares at each step


class PicJudge(Judge[Engine]):
    glance, scrutiny = 280, 1500

    def __init__(self, view: PicView, rng: Random) -> None:
        self._view, self._rng, self._odds = view, rng, colour_odds(view.history, view.players)

    def deal(self) -> Engine:
        return likely_deal(self._view, self._odds, self._rng)

    def encode(self, world: Engine, move: Move) -> int:
        assert isinstance(move, PicMove)
        return encode(world, move)

    def chance(self, world: Engine, move: int, dice: Dice) -> float:
        return win_share(play_out(world, move, CARE, CARE, dice))
