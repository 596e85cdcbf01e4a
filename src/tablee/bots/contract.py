from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from attrs import frozen

from tablee.registry import game_named, part_of
from tablee.rules.contract import Move, View

LEVELS = ("easy", "medium", "strong", "expert")
ALL_LEVELS = ("random", *LEVELS)
Bot = Callable[[Any, Random], Move]  # takes the view of its own game


class Personal(ABC):
    """A bot whose play depends on which of the regulars it is."""

    @abstractmethod
    def played_by(self, face: str) -> Bot: ...


@frozen
class Question:
    """What would this bot play? The same question always gets the same answer."""

    game: str
    level: str
    view: View
    seed: str
    face: str = ""

    def __call__(self) -> Move:
        return answer(self)


def answer(question: Question) -> Move:
    rng = Random(question.seed)
    if question.level == "random":
        state = game_named(question.game).stand_in(question.view)
        return rng.choice(state.moves(question.view.seat))
    bots: Mapping[str, Bot] = part_of(question.game, "bots")
    bot = bots[question.level]
    if isinstance(bot, Personal):
        bot = bot.played_by(question.face)
    return bot(question.view, rng)
