from random import Random

from tablee.bots.appraiser import Appraiser
from tablee.games.boursicocotte.bots.expert import PILE, win_share
from tablee.games.boursicocotte.bots.worlds import OWN_TEMPER, Dealer, World
from tablee.games.boursicocotte.rules.encoding import encode
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice


class BoursicocotteAppraiser(Appraiser[World]):
    batch = 120
    trust = (0, 1)

    def __init__(self, view: BoursicocotteView, rng: Random) -> None:
        self.sides = view.players
        self.progress = 1 - len(view.pile) / PILE
        self._view = view
        self._dealer = Dealer(view, rng)

    def deal(self) -> World:
        return World(self._dealer.deal().engine, [OWN_TEMPER] * self._view.players)

    def encode(self, world: World, move: Move) -> int:
        return encode(move)

    def chance(self, world: World, move: int, dice: Dice) -> float:
        return win_share(world.end_after(move, dice), self._view.seat)
