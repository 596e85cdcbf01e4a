"""Tunes the Pîc Assiettes expert's style by self-play, and prints its numbers for `styles.py`.

    .venv/bin/python tools/tune_waiters.py [GENERATIONS]

Candidates meet the steady style and the best so far, who read colours in several ways. Nobody searches.
"""

import sys
from statistics import fmean

from tuning import evolve, rounded

from tablee.games.pic.bots.judgement import Style
from tablee.games.pic.bots.playouts import World
from tablee.games.pic.bots.styles import FITTED, KEEN, PLAIN, SLY, STEADY
from tablee.games.pic.bots.suspicion import Suspicion
from tablee.games.pic.rules.state import PicState
from tablee.rules.chance import Chance
from tablee.rules.dice import Dice

GAMES = 100


def lead(style, deal, rival, reading, seed):
    players = len(deal.waiters)
    suspicion = Suspicion([reading] + [FITTED] * (players - 1), [0.0] * 5 * players)
    world = World(deal.copy(), [style] + [rival] * (players - 1), suspicion)
    world.play_out(Dice(seed))
    return world.lead(0)


def fitness_on(rng, best):
    rivals = [Style(STEADY), Style(best)]
    games = []
    for _ in range(GAMES):
        players = rng.choice([2, 2, 2, 3, 4])
        deal = PicState.dealt(players, 5, rng.randrange(players), Chance(rng.getrandbits(40))).engine
        games.append((deal, rng.choice(rivals), rng.choice([PLAIN, SLY, FITTED]), rng.getrandbits(31)))

    def fitness(numbers):
        style = Style(numbers)
        leads = (lead(style, *game) for game in games)
        return fmean(each / (abs(each) + 15) for each in leads)

    return fitness


if __name__ == "__main__":
    tuned = [name for name in KEEN if name != "whim"]
    for numbers in evolve(KEEN, tuned, fitness_on, int(sys.argv[1]) if sys.argv[1:] else 100):
        print(rounded(numbers), flush=True)
