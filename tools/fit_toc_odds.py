"""Fits the weights of `games/toc/bots/odds.py` on games between medium bots, and checks the present ones on others.

python tools/fit_toc_odds.py [GAMES]
"""

import sys
from statistics import fmean

from tablee.bots.contract import Question
from tablee.games.toc.bots.odds import WEIGHTS, chances, standings
from tablee.games.toc.rules.events import Dealt
from tablee.games.toc.rules.game import GAME
from tablee.rules.chance import Chance


def boards(players: int, teams: int, seeds: range) -> list[tuple[list[tuple[float, float, float]], int]]:
    """The standings at each deal, with the team that went on to win."""
    found = []
    for seed in seeds:
        chance = Chance(seed)
        seen = []
        state = GAME.start(players, {"teams": "solo" if teams == players else "pairs"}, chance)
        while (result := state.result()) is None:
            seat = state.actors()[0]
            move = Question("toc", "medium", state.view(seat), str(seed))()
            events = state.apply(seat, move, chance)
            if isinstance(events[-1], Dealt):
                seen.append(standings(state.engine.track))
        found += [(each, result.winners[0]) for each in seen]
    return found


def fit(samples: list[tuple[list[tuple[float, float, float]], int]]) -> list[float]:
    """Maximum likelihood, by Newton's method on one weight at a time."""
    weights = [0.0, 0.0, 0.0]
    for attempt in range(180):
        index = attempt % len(weights)
        slope = 0.0
        curve = 0.0
        for teams, winner in samples:
            weighted = list(zip(chances(teams, weights), (team[index] for team in teams), strict=True))
            mean = sum(odds * fact for odds, fact in weighted)
            slope += teams[winner][index] - mean
            curve += sum(odds * (fact - mean) ** 2 for odds, fact in weighted)
        weights[index] += slope / curve
    return [round(weight, 2) for weight in weights]


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 300
    for table, weights in WEIGHTS.items():
        print(f"players and teams {table}: fitted {fit(boards(*table, range(games)))}, in use {weights}")
        unseen = boards(*table, range(games, 2 * games))
        forecasts = [
            (odds, team == winner) for teams, winner in unseen for team, odds in enumerate(chances(teams, weights))
        ]
        for fifth in range(5):
            band = [(odds, won) for odds, won in forecasts if int(odds * 5) == fifth]
            if band:
                said, won = zip(*band, strict=True)
                print(f"  said {fmean(said):.0%}, won {fmean(won):.0%}")
