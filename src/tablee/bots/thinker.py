"""Who does a bot's thinking: the caller itself, or another process."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")
Job = Callable[[], T]  # it is sent to another process, so it holds views and no more
Reply = Callable[[T | None], None]  # None when the job could not be done


class Thinker(Protocol):
    def ask(self, job: Job[T], reply: Reply[T]) -> None: ...

    def close(self) -> None: ...


class InlineThinker:
    """Answers at once, for when no window has to stay smooth."""

    def ask(self, job: Job[T], reply: Reply[T]) -> None:
        reply(job())

    def close(self) -> None:
        pass
