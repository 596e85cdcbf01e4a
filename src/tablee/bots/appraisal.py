"""What a decision was worth, on the view that its player had: the chance of winning, against the expert's move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, ClassVar, Generic, TypeVar

from attrs import frozen

from tablee.bots.contract import Question, answer
from tablee.registry import part_of
from tablee.rules.contract import Move, View
from tablee.rules.dice import Dice

World = TypeVar("World")
SURE = 3  # standard errors by which a cost must clear zero: noise alone does so about once in 700
LEAST_COST = 0.02  # anything smaller is within the faults of the playouts themselves


class Appraiser(ABC, Generic[World]):
    """Made for one view. Everyone is taken to play equally well from there."""

    glance: ClassVar[int]  # playouts for every decision
    scrutiny: ClassVar[int]  # and for each of the few that look costly

    @abstractmethod
    def __init__(self, view: Any, rng: Random) -> None: ...

    @abstractmethod
    def deal(self) -> World: ...

    @abstractmethod
    def encode(self, world: World, move: Move) -> int: ...

    @abstractmethod
    def chance(self, world: World, move: int, dice: Dice) -> float:
        """From 0 to 1, for one playout."""


@frozen
class Estimate:
    mean: float
    error: float  # its standard error

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), stdev(samples) / sqrt(len(samples)))


@frozen
class Decision:
    game: str
    number: int  # how many moves came before it
    view: View
    played: Move


@frozen
class Appraisal:
    decision: Decision
    better: Move  # the expert's, which may be the one played
    chance: Estimate  # of winning, after the move played
    cost: Estimate

    @property
    def is_mistake(self) -> bool:
        return self.cost.mean >= max(LEAST_COST, SURE * self.cost.error)


def win_share(lead: float) -> float:
    if lead == 0:
        return 0.5
    return 1.0 if lead > 0 else 0.0


def glance_at(decision: Decision, effort: float = 1) -> Appraisal:
    better = answer(Question(decision.game, "expert", decision.view, f"review/{decision.number}"))
    return _glance(decision, better, effort)


def chance_after(decision: Decision, effort: float = 1) -> Appraisal:
    """For a move that is charted, but set against no other."""
    return _glance(decision, decision.played, effort)


def _glance(decision: Decision, better: Move, effort: float) -> Appraisal:
    return _compare(decision, better, round(effort * _appraiser_of(decision).glance), "glance")


def scrutinise(appraisal: Appraisal, effort: float = 1) -> Appraisal:
    """On fresh deals alone: the costliest of many glances is partly the unluckiest, and must not vouch for itself."""
    decision = appraisal.decision
    playouts = round(effort * _appraiser_of(decision).scrutiny)
    return _compare(decision, appraisal.better, playouts, "scrutiny", pause_every=playouts // 3)


def _appraiser_of(decision: Decision) -> type[Appraiser[Any]]:
    appraiser: type[Appraiser[Any]] = part_of(decision.game, "appraiser")
    return appraiser


def _is_settled(cost: Estimate) -> bool:
    """A cost far clearer than it need be, or one that cannot get there, is not worth more playouts."""
    is_clear = cost.mean >= max(LEAST_COST, 2 * SURE * cost.error)
    is_out_of_reach = cost.mean < max(LEAST_COST - cost.error, cost.error)
    return is_clear or is_out_of_reach


def _compare(decision: Decision, better: Move, playouts: int, purpose: str, pause_every: int = 0) -> Appraisal:
    """Both moves meet the same deals and the same dice, so that most of the luck cancels out."""
    rng = Random(f"{purpose}/{decision.number}")
    appraiser = _appraiser_of(decision)(decision.view, rng)
    world = appraiser.deal()
    played = appraiser.encode(world, decision.played)
    other = appraiser.encode(world, better)
    chances = []
    costs = []
    for _ in range(max(2, playouts)):
        world = appraiser.deal()
        seed = rng.getrandbits(31)
        chances.append(appraiser.chance(world, played, Dice(seed)))
        costs.append(0 if other == played else appraiser.chance(world, other, Dice(seed)) - chances[-1])
        if pause_every > 1 and len(costs) % pause_every == 0 and _is_settled(Estimate.of(costs)):
            break
    return Appraisal(decision, better, chance=Estimate.of(chances), cost=Estimate.of(costs))
