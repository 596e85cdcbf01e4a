"""Sets the chances that a review charts against who really won, in games between medium bots at the default table.

.venv/bin/python tools/check_reviews.py GAME GAMES
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean

from tablee.bots.appraisal import Decision, chance_after
from tablee.bots.contract import Question
from tablee.match.match import Match
from tablee.match.setup import quick_setup

DECISIONS_A_GAME = 8
BANDS = 5


def said_and_won(game: str, seed: int) -> list[tuple[float, float]]:
    match = Match(quick_setup(game, Random(seed), people=0), seed)
    decisions = []
    while (result := match.state.result()) is None:
        view = match.state.view(match.state.actors()[0])
        move = Question(game, "medium", view, f"{seed}/{len(decisions)}")()
        decisions.append(Decision(game, len(decisions), view, move))
        match.play(view.seat, move)
    chosen = Random(seed).sample(decisions, DECISIONS_A_GAME)
    return [(chance_after(each).chance.mean, each.view.seat in result.winners) for each in chosen]


if __name__ == "__main__":
    game = sys.argv[1]
    games = int(sys.argv[2])
    bands = defaultdict(list)
    for seed in range(games):
        for said, won in said_and_won(game, seed):
            bands[min(int(said * BANDS), BANDS - 1)].append((said, won))
    for _, band in sorted(bands.items()):
        said, won = zip(*band, strict=True)
        print(f"said {fmean(said):.0%}, won {fmean(won):.0%}, over {len(band)} decisions")
