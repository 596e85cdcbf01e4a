"""Waiters who play games out in their heads."""

from functools import partial
from random import Random

from attrs import frozen

from tablee.bots.pic.rollout import advantage, play_out
from tablee.bots.search import best_option
from tablee.rules.contract import Move
from tablee.rules.pic.encoding import decode
from tablee.rules.pic.engine import Engine
from tablee.rules.pic.state import PicState
from tablee.rules.pic.view import PicView


@frozen
class Waiter:
    playouts: int
    shortlist: int  # how many moves are played out
    care: int  # how many moves each seat compares at each step of a playout


def search(waiter: Waiter, view: PicView, rng: Random) -> Move:
    def deal() -> Engine:
        return PicState.sampled(view, rng).engine

    world = deal()
    options = world.legal()
    rng.shuffle(options)
    options.sort(key=lambda move: -advantage(world, move))
    choice = best_option(
        options[: waiter.shortlist],
        deal,
        lambda engine, move, dice: play_out(engine, move, waiter.care, dice),
        waiter.playouts,
        rng,
    )
    return decode(world, choice)


def beginner(view: PicView, rng: Random) -> Move:
    """Likes its own colour and big grabs, among the few moves that it notices, and never thinks ahead."""
    world = PicState.sampled(view, rng).engine
    options = world.legal()
    return decode(world, max(rng.sample(options, min(3, len(options))), key=partial(advantage, world)))


BOTS = {"easy": beginner, "medium": partial(search, Waiter(150, 16, 1)), "expert": partial(search, Waiter(500, 24, 2))}
