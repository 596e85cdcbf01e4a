"""The moves that a screen has heard of and not yet shown, and its log of those that it has."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from attrs import frozen

from tablee.rules.contract import Event, View

V = TypeVar("V", bound=View, covariant=True)


@frozen
class ShownStep(Generic[V]):
    """One move, as whoever has the screen saw it."""

    seat: int
    before: V
    after: V
    events: tuple[Event, ...]
    by_hand: bool  # the person at the screen has just made it, so it needs little showing


class StepQueue:
    def __init__(self, log: Iterable[Event] = ()) -> None:
        self.log = list(log)  # only what has been shown to its end, so that it never runs ahead of the table
        self._waiting: deque[tuple[ShownStep[View], tuple[Event, ...]]] = deque()
        self._on_show: tuple[Event, ...] = ()

    def __len__(self) -> int:
        return len(self._waiting)

    def __iter__(self) -> Iterator[ShownStep[View]]:
        return (step for step, _events in self._waiting)

    def all_shown(self) -> list[Event]:
        """The log, and the move that is on show."""
        return [*self.log, *self._on_show]

    def all_heard(self) -> list[Event]:
        """The log, and what it has yet to take in."""
        return [*self.all_shown(), *(event for _step, events in self._waiting for event in events)]

    def add(self, step: ShownStep[View], for_log: tuple[Event, ...]) -> None:
        """A shared screen's log stays up from one person to the next, so it gets the public events."""
        self._waiting.append((step, for_log))

    def take(self) -> ShownStep[View] | None:
        """To ask for the next is to be done with the last."""
        self.log += self._on_show
        step, self._on_show = self._waiting.popleft() if self._waiting else (None, ())
        return step
