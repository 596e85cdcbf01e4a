from random import Random

from tablee.bots.appraisal import Appraiser, win_share
from tablee.games.pic.bots.inference import colour_odds, likely_deal
from tablee.games.pic.bots.rollout import play_out
from tablee.games.pic.rules.encoding import encode
from tablee.games.pic.rules.engine import Engine
from tablee.games.pic.rules.moves import PicMove
from tablee.games.pic.rules.view import PicView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

CARE = 6  # how many moves every waiter compares at each turn of a playout


class PicAppraiser(Appraiser[Engine]):
    glance = 280
    scrutiny = 1500

    def __init__(self, view: PicView, rng: Random) -> None:
        self._view = view
        self._rng = rng
        self._odds = colour_odds(view.history, view.players)

    def deal(self) -> Engine:
        return likely_deal(self._view, self._odds, self._rng)

    def encode(self, world: Engine, move: Move) -> int:
        assert isinstance(move, PicMove)
        return encode(world, move)

    def chance(self, world: Engine, move: int, dice: Dice) -> float:
        return win_share(play_out(world, move, CARE, CARE, dice))
