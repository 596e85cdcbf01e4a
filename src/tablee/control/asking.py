"""What has been asked of the bots' process and is still wanted: one bot's move, and people's hints."""

from collections.abc import Callable

from attrs import define, evolve

from tablee.bots.contract import Question
from tablee.bots.thinker import Thinker
from tablee.rules.contract import Move


@define(eq=False)
class Answer:
    seat: int
    move: Move | None = None  # None while the bot thinks


class Asking:
    """An answer that comes after its question was dropped lands in an `Answer` that nobody holds."""

    def __init__(self, thinker: Thinker, answered: Callable[[], None]) -> None:
        self._thinker, self._answered = thinker, answered
        self.bot: Answer | None = None
        self.hints: dict[int, Answer] = {}

    def ask_bot(self, question: Question) -> None:
        answer = self.bot = Answer(question.view.seat)

        def receive(move: Move | None) -> None:
            if answer is self.bot:
                answer.move = move or evolve(question, level="random")()
                self._answered()

        self._thinker.ask(question, receive)

    def ask_hint(self, question: Question) -> None:
        answer = self.hints[question.view.seat] = Answer(question.view.seat)

        def receive(move: Move | None) -> None:
            answer.move = move
            if move is None and self.hints.get(answer.seat) is answer:
                del self.hints[answer.seat]
            self._answered()

        self._thinker.ask(question, receive)

    def forget(self) -> None:
        self.bot, self.hints = None, {}
