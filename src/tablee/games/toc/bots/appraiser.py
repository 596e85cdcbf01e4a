from random import Random

from tablee.bots.appraiser import Appraiser
from tablee.games.toc.bots.giving import swapped
from tablee.games.toc.bots.inference import cards_ruled_out, likely_deal
from tablee.games.toc.bots.odds import chance_of, standings
from tablee.games.toc.bots.valuation import play_out
from tablee.games.toc.rules.box import value_of
from tablee.games.toc.rules.encoding import encode
from tablee.games.toc.rules.engine import Engine
from tablee.games.toc.rules.moves import Give
from tablee.games.toc.rules.view import TocView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice


class TocAppraiser(Appraiser[Engine]):
    """Only the hand is played out: the luck of twenty more deals would drown what one card does."""

    batch = 200
    trust = (0.92, 1)

    def __init__(self, view: TocView, rng: Random) -> None:
        self.sides = view.terms.teams
        self.progress = max(come for come, _late, _parked in standings(view.track()))
        self._view = view
        self._rng = rng
        self._ruled_out = cards_ruled_out(view)

    def deal(self) -> Engine:
        return likely_deal(self._view, self._ruled_out, self._rng)

    def encode(self, world: Engine, move: Move) -> int:
        return value_of(move.card) if isinstance(move, Give) else encode(world, move)

    def chance(self, world: Engine, move: int, dice: Dice) -> float:
        view = self._view
        if view.swapping:
            engine = swapped(world, view.seat, move, (view.dealer + 1) % view.players)
        else:
            engine = world.copy()
            engine.play(move)
        play_out(engine, dice)
        return chance_of(engine.track, view.seat)
