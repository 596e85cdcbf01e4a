"""Tunes a Boursicocotte temper by self-play, with the cross-entropy method.

    .venv/bin/python tools/tune_farmers.py [GENERATIONS]

Each candidate plays the same deals against the fixed tempers and against the best so far, so that it learns to beat
one without falling to another. For speed the farmers see each other's purses; check the result with `tablee arena`.
"""

import sys
from math import exp, log
from random import Random
from statistics import fmean, pstdev

from tablee.games.boursicocotte.bots.policy import play_out, standing
from tablee.games.boursicocotte.bots.tempers import SHREWD, SPENDTHRIFT, STEADY
from tablee.games.boursicocotte.bots.valuation import Temper
from tablee.games.boursicocotte.rules.state import BoursicocotteState
from tablee.rules.chance import Chance
from tablee.rules.dice import Dice

CANDIDATES = 32
ELITE = 7
GAMES = 450


def share_of_wins(numbers, rivals, deals):
    wins = 0
    for number, deal in enumerate(deals):
        engine = deal.copy()
        seat = number % deal.players
        tempers = [rivals[number // 5 % len(rivals)]] * deal.players
        tempers[seat] = Temper(numbers)
        play_out(engine, tempers, Dice(number))
        if standing(engine, seat) > 0:
            wins += 1
    return wins / len(deals)


def random_deal(rng):
    players = rng.choice([3, 4, 4, 4, 5])
    ending = rng.choice(["pile", "pile", "pile", "families"])
    return BoursicocotteState.dealt(players, ending, Chance(rng.getrandbits(40))).engine


def tune(generations):
    rng = Random(0)
    means = [log(max(number, 0.01)) for number in SHREWD]
    spreads = [0.45] * len(SHREWD)
    for _ in range(generations):
        deals = [random_deal(rng) for _ in range(GAMES)]
        best = list(map(exp, means))
        rivals = [Temper(numbers) for numbers in (STEADY, best, SPENDTHRIFT, best)]
        candidates = [list(map(rng.gauss, means, spreads)) for _ in range(CANDIDATES)]
        candidates.sort(key=lambda logs: -share_of_wins(list(map(exp, logs)), rivals, deals))
        columns = list(zip(*candidates[:ELITE], strict=True))
        means = [0.4 * mean + 0.6 * fmean(column) for mean, column in zip(means, columns, strict=True)]
        spreads = [
            max(0.15, 0.6 * spread + 0.4 * pstdev(column)) for spread, column in zip(spreads, columns, strict=True)
        ]
        against = [f"{share_of_wins(best, [rival], deals):.0%}" for rival in rivals[::2]]
        print([float(f"{number:.3g}") for number in best], "against steady and spendthrift:", *against, flush=True)


if __name__ == "__main__":
    tune(int(sys.argv[1]) if sys.argv[1:] else 30)
