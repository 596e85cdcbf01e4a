"""The habit that each regular brings to the board games. Each game says what a habit means there."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from random import Random
from typing import Any

from attrs import frozen

from tablee.bots.contract import Bot, Personal
from tablee.rules.contract import Move


class Trait(Enum):
    NONE = auto()  # of a bot with no face: a hint's, the referee's or the arena's
    BLUFFER = auto()
    HOARDER = auto()
    GLUTTON = auto()


TRAITS = {
    **dict.fromkeys(("Anis", "Prune", "Cerise", "Romarin"), Trait.BLUFFER),
    **dict.fromkeys(("Madeleine", "Colin", "Amandine", "Sésame"), Trait.HOARDER),
    **dict.fromkeys(("Basile", "Clémentine", "Olive", "Marius"), Trait.GLUTTON),
}


def trait_of(face: str) -> Trait:
    return TRAITS.get(face, Trait.NONE)


@frozen
class WithTrait(Personal):
    play: Callable[[Trait, Any, Random], Move]

    def played_by(self, face: str) -> Bot:
        return partial(self.play, trait_of(face))
