"""What a decision was worth, on the view that its player had."""

from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from attrs import frozen

from tablee.bots.appraiser import Appraiser
from tablee.bots.contract import Question, answer
from tablee.registry import part_of
from tablee.rules.contract import Move, View
from tablee.rules.dice import Dice

SURE = 3  # standard errors by which a gap must clear zero: noise alone does so about once in 700
LEAST_COST = 0.05  # of winning chance, for a mistake that matters
LEAST_MERIT = 0.02
FAIRLY_SURE = 2  # for praise, where a false alarm does less harm
MOST_BATCHES = 8
MERIT_BATCHES = 3
TEMPTERS = ("medium", "easy", "random")  # whose moves a good one is set against


@frozen(cache_hash=True)
class Decision:
    game: str
    view: View
    played: Move


@frozen
class Comparison:
    """Two moves from one view, and the chance of winning after each."""

    good: Move
    poor: Move
    good_chance: float
    poor_chance: float
    error: float  # the gap's standard error

    @property
    def gap(self) -> float:
        return self.good_chance - self.poor_chance

    def is_clear(self, least: float, errors: float) -> bool:
        return self.gap >= max(least, errors * self.error)


@frozen
class Appraisal:
    mistake: Comparison | None = None  # the expert's move, against the one played
    merit: Comparison | None = None  # the move played, against one that might have tempted


def appraiser_for(decision: Decision, rng: Random) -> Appraiser[Any]:
    appraiser: Appraiser[Any] = part_of(decision.game, "appraiser")(decision.view, rng)
    return appraiser


def share_won(appraiser: Appraiser[Any], move: Move, playouts: int, rng: Random) -> float:
    code = appraiser.encode(appraiser.deal(), move)
    return fmean(appraiser.chance(appraiser.deal(), code, Dice(rng.getrandbits(31))) for _ in range(playouts))


def chance_after(decision: Decision, effort: float = 1) -> float:
    rng = Random("chart")
    appraiser = appraiser_for(decision, rng)
    return appraiser.calibrated(share_won(appraiser, decision.played, _batch(appraiser, effort), rng))


def appraise(decision: Decision, effort: float = 1) -> Appraisal:
    played = decision.played
    best = _move_of("expert", decision)
    if best != played:
        mistake = compare(decision, best, played, effort, least=LEAST_COST)
        if mistake.is_clear(LEAST_COST, SURE):
            return Appraisal(mistake=mistake)
        if mistake.gap > LEAST_MERIT:
            return Appraisal()
    tempting = (_move_of(level, decision) for level in TEMPTERS)
    other = next((move for move in tempting if move not in (played, best)), None)
    if other is None:
        return Appraisal()
    merit = compare(decision, played, other, effort, least=LEAST_MERIT, batches=MERIT_BATCHES)
    return Appraisal(merit=merit if merit.is_clear(LEAST_MERIT, FAIRLY_SURE) else None)


def compare(
    decision: Decision, good: Move, poor: Move, effort: float = 1, *, least: float = -1, batches: int = MOST_BATCHES
) -> Comparison:
    """Both meet the same deals and dice, so most of the luck cancels out. It stops once the gap cannot be `least`."""
    rng = Random("comparison")
    appraiser = appraiser_for(decision, rng)
    codes = [appraiser.encode(appraiser.deal(), move) for move in (good, poor)]
    scale = appraiser.calibrated(1) - appraiser.calibrated(0)
    goods: list[float] = []
    poors: list[float] = []
    for batch in range(1, batches + 1):
        for _ in range(_batch(appraiser, effort)):
            world = appraiser.deal()
            seed = rng.getrandbits(31)
            goods.append(appraiser.chance(world, codes[0], Dice(seed)))
            poors.append(appraiser.chance(world, codes[1], Dice(seed)))
        error = scale * stdev(one - other for one, other in zip(goods, poors, strict=True)) / sqrt(len(goods))
        found = Comparison(good, poor, appraiser.calibrated(fmean(goods)), appraiser.calibrated(fmean(poors)), error)
        is_plain = batch > 1 and found.gap - SURE * error > max(least, LEAST_COST)
        if is_plain or found.gap + error / 2 < least:
            break
    return found


def _move_of(level: str, decision: Decision) -> Move:
    return answer(Question(decision.game, level, decision.view, "review"))


def _batch(appraiser: Appraiser[Any], effort: float) -> int:
    return max(2, round(effort * appraiser.batch))
