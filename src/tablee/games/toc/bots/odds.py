"""A team's chance of winning, read off the board between two hands. `tools/fit_toc_odds.py` fits the weights."""

from collections.abc import Sequence
from math import exp

from tablee.games.toc.bots.valuation import pawn_worth
from tablee.games.toc.rules.track import PAWNS, Track

WEIGHTS = {4: (3.46, 6.11, -0.57), 6: (1.69, 6.26, 1.04)}


def standings(track: Track) -> list[tuple[float, float, float]]:
    """For each team: how far it has come, the same again but counting more near the end, and its parked pawns."""
    teams = track.players // 2
    ring = track.ring
    whole = 2 * PAWNS * pawn_worth(ring + 1, ring)
    come = [0.0] * teams
    parked = [0.0] * teams
    for pawn, progress in enumerate(track.pawns):
        come[pawn // PAWNS % teams] += pawn_worth(progress, ring) / whole
        if progress >= ring:
            parked[pawn // PAWNS % teams] += 1 / (2 * PAWNS)
    return [(share, share * max(come) ** 2, home) for share, home in zip(come, parked, strict=True)]


def chances(standings: Sequence[Sequence[float]], weights: Sequence[float]) -> list[float]:
    strengths = [exp(sum(weight * fact for weight, fact in zip(weights, team, strict=True))) for team in standings]
    return [strength / sum(strengths) for strength in strengths]


def chance_of(track: Track, seat: int) -> float:
    if any(map(track.has_won, range(track.players // 2))):
        return 1.0 if track.has_won(seat) else 0.0
    return chances(standings(track), WEIGHTS[track.players])[seat % (track.players // 2)]
