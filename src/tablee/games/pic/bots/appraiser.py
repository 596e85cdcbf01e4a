from random import Random

from tablee.bots.appraiser import Appraiser
from tablee.games.pic.bots.playouts import World
from tablee.games.pic.bots.worlds import Dealer
from tablee.games.pic.rules.box import BOX
from tablee.games.pic.rules.encoding import encode
from tablee.games.pic.rules.moves import PicMove
from tablee.games.pic.rules.view import PicView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice


class PicAppraiser(Appraiser[World]):
    batch = 200
    trust = (0.92, 0.94)

    def __init__(self, view: PicView, rng: Random) -> None:
        self.sides = view.players
        self.progress = 1 - view.bag_size / len(BOX)
        self._seat = view.seat
        self._dealer = Dealer(view, rng)

    def deal(self) -> World:
        return self._dealer.deal_among_equals()

    def encode(self, world: World, move: Move) -> int:
        assert isinstance(move, PicMove)
        return encode(world.engine, move)

    def chance(self, world: World, move: int, dice: Dice) -> float:
        after = world.after(move)
        after.play_out(dice)
        lead = after.lead(self._seat)
        return 0.5 if lead == 0 else float(lead > 0)
