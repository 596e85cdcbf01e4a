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
    own_care: int = 1  # how many moves it compares at each turn of a playout
    rivals_care: int = 1
    shrewd: bool = False  # reads the rivals' colours, and hides its own


def search(waiter: Waiter, view: PicView, rng: Random) -> Move:
    odds = colour_odds(view.history if waiter.shrewd else (), view.players)
    deal = partial(likely_deal, view, odds, rng)
    world = deal()
    own = world.waiters[view.seat]
    hides = waiter.shrewd and view.bag_size > 0

    def shows_own_colour(move: int) -> bool:
        if view.to_take:
            return move >> 3 * own & 7 > 0
        return move & 7 == own

    def result(engine: Engine, move: int, dice: Dice) -> float:
        outcome = play_out(engine, move, waiter.own_care, waiter.rivals_care, dice)
        return outcome - DISCRETION if hides and shows_own_colour(move) else outcome

    shortlist = _ranked(world, rng)[: waiter.shortlist]
    return decode(world, best_option(shortlist, deal, result, waiter.playouts, rng))


def _ranked(world: Engine, rng: Random) -> list[int]:
    moves = world.legal()
    rng.shuffle(moves)
    moves.sort(key=lambda move: -advantage(world, move))
    if world.to_take:
        return moves
    # A glance overrates laying one's own colour early, so each kind of move gets a hearing before any gets a second.
    kinds = [(move & 7, len(world.lines.squares[move >> 3])) for move in moves]
    better_of_its_kind = {move: kinds[:index].count(kinds[index]) for index, move in enumerate(moves)}
    return sorted(moves, key=lambda move: better_of_its_kind[move])


def beginner(view: PicView, rng: Random) -> Move:
    """Likes its own colour and big grabs, among the few moves that it notices, and never thinks ahead."""
    world = sample(view, rng).engine
    moves = world.legal()
    noticed = rng.sample(moves, min(3, len(moves)))
    return decode(world, max(noticed, key=partial(advantage, world)))


BOTS = {
    "easy": beginner,
    "medium": partial(search, Waiter(playouts=200, shortlist=16)),
    "expert": partial(search, Waiter(playouts=600, shortlist=16, own_care=14, rivals_care=2, shrewd=True)),
}
