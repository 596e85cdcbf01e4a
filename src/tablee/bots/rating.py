"""People's ratings, on a scale where the bots' levels are fixed marks."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import fmean

from attrs import frozen
from openskill.models import BradleyTerryFull

from tablee.bots.contract import LEVELS
from tablee.registry import manifest_of

MEDIUM_MARK = 1000
TENFOLD = 400  # with that many points more, a side finishes ahead ten times for the other's once
FIRST_DOUBT = 150
DRIFT = 5  # of doubt at each game, so that a rating goes on following someone who improves
BOTS_DOUBT = 1  # next to none, since the model divides by it

# Every pair of sides is compared, so one scale serves tables of any size.
_MODEL = BradleyTerryFull(beta=TENFOLD / log(10) / sqrt(2), tau=DRIFT)


@frozen
class Rating:
    points: float
    doubt: float


def mark_of(game: str, level: str) -> Rating:
    return Rating(manifest_of(game).marks[level], BOTS_DOUBT)


def first_rating(game: str) -> Rating:
    marks = manifest_of(game).marks
    return Rating(fmean([marks["easy"], marks["medium"]]), FIRST_DOUBT)


def rated(teams: Sequence[Sequence[Rating]], scores: Sequence[int]) -> list[list[Rating]]:
    """Everyone's rating after a game in which the teams scored that."""
    before = [[_MODEL.create_rating([each.points, each.doubt]) for each in team] for team in teams]
    after = _MODEL.rate(before, scores=list(scores))
    return [[Rating(each.mu, each.sigma) for each in team] for team in after]


def even_level(game: str, ratings: Sequence[Rating]) -> str:
    marks = manifest_of(game).marks
    points = fmean(rating.points for rating in ratings)
    return min(LEVELS, key=lambda level: abs(marks[level] - points))
