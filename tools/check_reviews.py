"""Sets the chances that a review charts against who really won, and fits the `trust` that would suit those games.

.venv/bin/python tools/check_reviews.py pic --games 600
"""

from argparse import ArgumentParser, Namespace
from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from random import Random
from statistics import fmean

from tablee.bots.appraisal import Decision, appraiser_for, share_won
from tablee.bots.contract import LEVELS, Question
from tablee.match.match import Match
from tablee.match.setup import quick_setup

DECISIONS_A_GAME = 8
BANDS = 5
TRUSTS = [step / 50 for step in range(51)]


@dataclass(frozen=True)
class Forecast:
    even: float
    progress: float
    played_out: float
    said: float
    won: float

    def miss(self, early: float, late: float) -> float:
        return self.even + (early + (late - early) * self.progress) * (self.played_out - self.even) - self.won


def forecasts(args: Namespace, seed: int) -> list[Forecast]:
    rng = Random(seed)
    match = Match(quick_setup(args.game, rng, args.players, people=0), seed)
    decisions = []
    while (result := match.state.result()) is None:
        seat = match.state.actors()[0]
        view = match.state.view(seat)
        move = Question(args.game, args.level, view, f"{seed}/{len(decisions)}", match.setup.seats[seat].face)()
        decisions.append(Decision(args.game, view, move))
        match.play(seat, move)
    made = []
    for decision in rng.sample(decisions, DECISIONS_A_GAME):
        appraiser = appraiser_for(decision, rng)
        share = share_won(appraiser, decision.played, appraiser.batch, rng)
        sides_that_won = len(result.winners) * appraiser.sides / len(match.setup.seats)
        won = (decision.view.seat in result.winners) / sides_that_won
        made.append(Forecast(1 / appraiser.sides, appraiser.progress, share, appraiser.calibrated(share), won))
    return made


def report(made: list[Forecast]) -> None:
    bands = defaultdict(list)
    for forecast in made:
        bands[min(int(forecast.said * BANDS), BANDS - 1)].append(forecast)
    for _, band in sorted(bands.items()):
        said = fmean(each.said for each in band)
        print(f"said {said:.1%}, won {fmean(each.won for each in band):.1%}, over {len(band)} decisions")
    best = min(product(TRUSTS, TRUSTS), key=lambda trust: sum(each.miss(*trust) ** 2 for each in made))
    print(f"the trust that fits these games: {best}")


def arguments() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--level", choices=LEVELS, default="medium")
    parser.add_argument("--players", type=int)
    return parser.parse_args()


if __name__ == "__main__":
    args = arguments()
    report([each for seed in range(args.first, args.first + args.games) for each in forecasts(args, seed)])
