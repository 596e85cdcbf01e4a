"""Guesses at what a view hides: the colours, the bag, and how the rivals think."""

from random import Random

from tablee.games.pic.bots.inference import likely_waiters, suspicion_after
from tablee.games.pic.bots.judgement import Style
from tablee.games.pic.bots.playouts import World
from tablee.games.pic.bots.styles import FITTED, KEEN, ONLOOKERS, STEADY
from tablee.games.pic.rules.sampling import sample
from tablee.games.pic.rules.view import PicView
from tablee.rules.dice import Dice

GUESSES_AT_HANDS = 16  # they are slow to deal, so each serves many bags
OWN_STYLE = Style(KEEN)
RIVAL_STYLES = (Style(KEEN), Style(STEADY))


class Dealer:
    def __init__(self, view: PicView, rng: Random, guesses: int = GUESSES_AT_HANDS) -> None:
        self._view = view
        self._rng = rng
        self._engines = [sample(view, rng).engine for _ in range(guesses)]
        # The viewer reads the rivals as well as it can, and does not know how they read it.
        self.suspicions = [
            suspicion_after(view.history, [onlooker if seat == view.seat else FITTED for seat in range(view.players)])
            for onlooker in ONLOOKERS
        ]

    def deal(self) -> World:
        view = self._view
        rng = self._rng
        suspicion = rng.choice(self.suspicions)
        engine = rng.choice(self._engines).copy()
        Dice(rng.getrandbits(31)).shuffle(engine.bag)
        engine.waiters = likely_waiters(view.waiters, suspicion, rng)
        styles = [OWN_STYLE if seat == view.seat else rng.choice(RIVAL_STYLES) for seat in range(view.players)]
        return World(engine, styles, suspicion)

    def deal_among_equals(self) -> World:
        world = self.deal()
        world.styles = [OWN_STYLE] * self._view.players
        return world
