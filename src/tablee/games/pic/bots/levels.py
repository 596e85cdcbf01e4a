"""The bot for each level."""

from functools import partial
from random import Random

from attrs import frozen

from tablee.bots.search import best_option
from tablee.games.pic.bots.inference import colour_odds, likely_deal
from tablee.games.pic.bots.rollout import advantage, play_out
from tablee.games.pic.rules.encoding import decode
from tablee.games.pic.rules.engine import Engine
from tablee.games.pic.rules.sampling import sample
from tablee.games.pic.rules.view import PicView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

DISCRETION = 0.02  # what showing one's colour costs, against a playout's result of -1 to 1


@frozen
class Waiter:
    playouts: int
    shortlist: int  # how many moves are played out
    own_care: int = 1  # how many moves it compares at each step of a playout
    rivals_care: int = 1
    shrewd: bool = False  # reads the rivals' colours, and hides its own


def search(waiter: Waiter, view: PicView, rng: Random) -> Move:
    odds = colour_odds(view.history if waiter.shrewd else (), view.players)
    deal = partial(likely_deal, view, odds, rng)
    world = deal()
    own = world.waiters[view.seat]
    hides = waiter.shrewd and view.bag_size > 0

    def result(engine: Engine, move: int, dice: Dice) -> float:
        tells = hides and (move >> 3 * own & 7 > 0 if view.to_take else move & 7 == own)
        return play_out(engine, move, waiter.own_care, waiter.rivals_care, dice) - DISCRETION * tells

    options = world.legal()
    rng.shuffle(options)
    options.sort(key=lambda move: -advantage(world, move))
    # A glance overrates laying one's own colour early, so each kind of move gets a hearing before any gets a second.
    kinds = [(move & 7, len(world.lines.squares[move >> 3])) if not view.to_take else move for move in options]
    turn_of = {move: kinds[:index].count(kinds[index]) for index, move in enumerate(options)}
    options.sort(key=turn_of.__getitem__)
    return decode(world, best_option(options[: waiter.shortlist], deal, result, waiter.playouts, rng))


def beginner(view: PicView, rng: Random) -> Move:
    """Likes its own colour and big grabs, among the few moves that it notices, and never thinks ahead."""
    world = sample(view, rng).engine
    options = world.legal()
    return decode(world, max(rng.sample(options, min(3, len(options))), key=partial(advantage, world)))


BOTS = {
    "easy": beginner,
    "medium": partial(search, Waiter(playouts=200, shortlist=16)),
    "expert": partial(search, Waiter(playouts=600, shortlist=16, own_care=14, rivals_care=2, shrewd=True)),
}
