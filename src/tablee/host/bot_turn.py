"""The one bot's move that is being thought about, or is ready to be played."""

import logging
from collections.abc import Callable

from attrs import evolve

from tablee.bots.contract import Question
from tablee.bots.thinker import Thinker
from tablee.rules.contract import Move

log = logging.getLogger(__name__)


class BotTurn:
    """To drop the question, forget this object: a late answer then lands where nobody looks."""

    def __init__(self, question: Question, thinker: Thinker, answered: Callable[[], None]) -> None:
        self.seat = question.view.seat
        self.move: Move | None = None
        self._question = question
        self._answered = answered
        thinker.ask(question, self._receive)

    def any_move(self) -> Move:
        """For when the bot has failed, so that the game goes on."""
        log.warning("the %s bot in seat %d gave no legal move, and plays at random", self._question.level, self.seat)
        return evolve(self._question, level="random")()

    def _receive(self, move: Move | None) -> None:
        self.move = move or self.any_move()
        self._answered()
