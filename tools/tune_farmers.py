"""Tunes the Boursicocotte expert's temper by self-play, and prints its numbers for `tempers.py`.

    .venv/bin/python tools/tune_farmers.py [GENERATIONS]

Candidates meet strangers, who lie between the steady temper and the best so far. Nobody searches, and for speed the
farmers see each other's purses, though blurred: check the result with `tools/sparring`.
"""

import sys
from statistics import fmean

from tuning import evolve, rounded

from tablee.games.boursicocotte.bots.expert import worth
from tablee.games.boursicocotte.bots.policy import play_out
from tablee.games.boursicocotte.bots.temper import Temper
from tablee.games.boursicocotte.bots.tempers import SHREWD, STEADY, stranger
from tablee.games.boursicocotte.rules.state import BoursicocotteState
from tablee.rules.chance import Chance
from tablee.rules.dice import Dice

GAMES = 150
# Open purses, and rivals who never learn, say nothing of the first three. Left free, the rest make auctions creep,
# and trades all or nothing, which a person soon exploits.
FIXED = ("watchfulness", "overbidding", "bluffing", "leap", "yielding", "margin")


def outcome(temper, deal, seat, rivals, seed):
    engine = deal.copy()
    play_out(engine, [*rivals[:seat], temper, *rivals[seat:]], Dice(seed))
    return worth(engine, seat, margin=0.5)


def fitness_on(rng, best):
    games = []
    for _ in range(GAMES):
        players = rng.choice([3, 4, 4, 4, 5])
        ending = rng.choice(["pile"] * 5 + ["families"])
        deal = BoursicocotteState.dealt(players, ending, Chance(rng.getrandbits(40))).engine
        school = rng.choice([STEADY, best, best])
        rivals = [Temper(stranger(rng, school)) for _ in range(players - 1)]
        games.append((deal, rng.randrange(players), rivals, rng.getrandbits(31)))

    def fitness(numbers):
        temper = Temper(numbers)
        return fmean(outcome(temper, *game) for game in games)

    return fitness


if __name__ == "__main__":
    tuned = [name for name in SHREWD if name not in FIXED]
    for numbers in evolve(SHREWD, tuned, fitness_on, int(sys.argv[1]) if sys.argv[1:] else 100):
        print(rounded(numbers), flush=True)
