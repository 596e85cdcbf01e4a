"""The search that the games share: deal the hidden things at random, and play each option out."""

from collections.abc import Callable, Sequence
from math import ceil, log2
from random import Random
from typing import TypeVar

from tablee.rules.dice import Dice

Option = TypeVar("Option")
World = TypeVar("World")


def best_option(
    options: Sequence[Option],
    deal: Callable[[], World],
    play_out: Callable[[World, Option, Dice], float],
    playouts: int,
    rng: Random,
) -> Option:
    """Successive halving: each round gets an equal share of the playouts, and the worse half then drops out.

    All options meet the same deals and the same dice, so that luck cancels out between them. Ties go to the earlier.
    """
    totals = [0.0] * len(options)
    running = list(range(len(options)))
    rounds = ceil(log2(len(options)))
    while len(running) > 1:
        for _ in range(max(1, playouts // (rounds * len(running)))):
            world = deal()
            seed = rng.getrandbits(31)
            for index in running:
                totals[index] += play_out(world, options[index], Dice(seed))
        running.sort(key=lambda index: (-totals[index], index))
        running = running[: ceil(len(running) / 2)]
    return options[running[0]]
