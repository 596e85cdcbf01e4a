"""Measures where each level stands on the players' scale of ratings, for a game's manifest.

python tools/measure_marks.py GAME GAMES EXPERT_GAMES

At the usual table, each level sits alone among the next one up, as a person does among bots, and then the other way
round. How often the stronger finishes ahead gives the gap between their marks.
"""

import os
import sys
from functools import partial
from itertools import accumulate, pairwise
from math import log10
from random import Random
from statistics import fmean

from tablee.bots.arena import outcomes_of, play_game
from tablee.bots.contract import ALL_LEVELS
from tablee.bots.rating import MEDIUM_MARK, TENFOLD
from tablee.match.setup import quick_setup

SEED = 2028


def shares_ahead(game, alone, others, entrants, games):
    """For each game, the share of the others that the one alone finished ahead of."""
    levels = [alone, *[others] * (entrants - 1)]
    for outcome in outcomes_of(partial(play_game, game, levels, SEED), games, os.cpu_count()):
        own, *rivals = outcome.scores
        yield fmean(0.5 if own == rival else own > rival for rival in rivals)


def share_ahead(game, weaker, stronger, entrants, games):
    one_way = sum(shares_ahead(game, stronger, weaker, entrants, games // 2))
    other_way = sum(1 - share for share in shares_ahead(game, weaker, stronger, entrants, games // 2))
    return (one_way + other_way + 0.5) / (games + 1)  # one drawn game more, so that a clean sweep has a finite gap


def main(game, games, expert_games):
    teams = quick_setup(game, Random(0)).teams()
    gaps = []
    for weaker, stronger in pairwise(ALL_LEVELS):
        count = expert_games if stronger == "expert" else games
        share = share_ahead(game, weaker, stronger, len(teams), count)
        gaps.append(TENFOLD * log10(share / (1 - share)) / len(teams[0]))  # a team's rating is its players' sum
        print(f"{stronger} finishes ahead of {weaker}: {share:.1%} in {count} games", flush=True)
    heights = dict(zip(ALL_LEVELS, accumulate(gaps, initial=0), strict=True))
    print({level: round(MEDIUM_MARK + height - heights["medium"]) for level, height in heights.items()})


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
