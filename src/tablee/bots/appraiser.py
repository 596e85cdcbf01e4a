"""What a game must offer for its decisions to be reviewed."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from tablee.rules.contract import Move
from tablee.rules.dice import Dice

World = TypeVar("World")


class Appraiser(ABC, Generic[World]):
    """Made for one view. Everyone is taken to play equally well from there."""

    batch: ClassVar[int]  # playouts for a point of the chart, and for each look at two moves
    # Playouts are too sure of themselves. This is how much of their distance from even odds comes true, at the start of
    # a game and at its end. `tools/check_reviews.py` fits it.
    trust: ClassVar[tuple[float, float]]
    sides: int  # that can win
    progress: float  # of the game, from 0 to 1

    @abstractmethod
    def __init__(self, view: Any, rng: Random) -> None: ...

    @abstractmethod
    def deal(self) -> World: ...

    @abstractmethod
    def encode(self, world: World, move: Move) -> int: ...

    @abstractmethod
    def chance(self, world: World, move: int, dice: Dice) -> float:
        """From 0 to 1, for one playout."""

    def calibrated(self, share_won: float) -> float:
        early, late = self.trust
        even = 1 / self.sides
        return even + (early + (late - early) * self.progress) * (share_won - even)
