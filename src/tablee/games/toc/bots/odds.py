"""A team's chance of winning, read off the board between two hands. `tools/fit_toc_odds.py` fits the weights."""

from collections.abc import Sequence
from math import exp

from tablee.games.toc.bots.valuation import pawn_worth, square_worth
from tablee.games.toc.rules.track import PAWNS, Track

# By the number of players and of teams.
WEIGHTS = {
    (4, 2): (3.46, 6.11, -0.57),
    (6, 3): (1.69, 6.26, 1.04),
    (2, 2): (1.32, 4.18, -0.73),
    (3, 3): (2.33, 2.35, -0.35),
    (4, 4): (3.95, -0.09, -0.1),
    (5, 5): (2.36, 3.2, 0.26),
    (6, 6): (2.09, 3.45, 1.04),
}


def standings(track: Track) -> list[tuple[float, float, float]]:
    """For each team: how far it has come, the same again but counting more near the end, and its parked pawns."""
    teams = track.terms.teams
    team_pawns = len(track.pawns) // teams
    whole = team_pawns * square_worth(track.terms, track.ring + 1)
    come = [0.0] * teams
    parked = [0.0] * teams
    for pawn, progress in enumerate(track.pawns):
        come[pawn // PAWNS % teams] += pawn_worth(track, pawn) / whole
        if progress >= track.ring:
            parked[pawn // PAWNS % teams] += 1 / team_pawns
    return [(share, share * max(come) ** 2, home) for share, home in zip(come, parked, strict=True)]


def chances(standings: Sequence[Sequence[float]], weights: Sequence[float]) -> list[float]:
    strengths = [exp(sum(weight * fact for weight, fact in zip(weights, team, strict=True))) for team in standings]
    return [strength / sum(strengths) for strength in strengths]


def chance_of(track: Track, seat: int) -> float:
    terms = track.terms
    if any(map(track.has_won, range(terms.teams))):
        return 1.0 if track.has_won(seat) else 0.0
    return chances(standings(track), WEIGHTS[terms.players, terms.teams])[seat % terms.teams]
