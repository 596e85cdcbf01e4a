from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from attrs import frozen

from tablee.rules.contract import Move, View
from tablee.rules.registry import game_part

LEVELS = ("easy", "medium", "expert")
ALL_LEVELS = ("random", *LEVELS)
Bot = Callable[[Any, Random], Move]  # takes the view of its own game


@frozen
class Question:
    """What would this bot play? The same question always gets the same answer."""

    game: str
    level: str
    view: View
    seed: str

    def __call__(self) -> Move:
        return answer(self)


def random_move(view: View, rng: Random) -> Move:
    return rng.choice(view.sample(rng).moves(view.seat))


def answer(question: Question) -> Move:
    bots: Mapping[str, Bot] = {"random": random_move, **game_part("bots", question.game, "BOTS")}
    return bots[question.level](question.view, Random(question.seed))
