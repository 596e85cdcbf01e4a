"""Appraises decisions in other processes: ahead of time while a game is played, and first of all for an open review."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from attrs import frozen

from tablee.bots.appraisal import Decision, appraise, chance_after
from tablee.bots.thinker import Thinker
from tablee.registry import manifest_of

MOST_KEPT = 2000  # findings, which is about two games of five people


@frozen(cache_hash=True)
class Task:
    """Equal tasks have equal findings."""

    work: Callable[..., Any]
    arguments: tuple[Any, ...]

    def __call__(self) -> Any:
        return self.work(*self.arguments)


class Order:
    """Tasks that someone is waiting for. A finding is None if its process failed."""

    def __init__(self, tasks: Iterable[Task], on_finding: Callable[[], None]) -> None:
        self.tasks = dict.fromkeys(tasks)
        self.findings: dict[Task, Any] = {}
        self.on_finding = on_finding

    @property
    def is_done(self) -> bool:
        return len(self.findings) == len(self.tasks)


class Analyst:
    effort = 1.0  # what every number of playouts is multiplied by

    def __init__(self, helper: Thinker, background: Thinker | None = None) -> None:
        """The helper has bots to play, so it works only on orders. With no background, nothing is done ahead."""
        self._background = background
        self._idle = [helper] if background is None else [background, helper]
        self._orders: list[Order] = []
        self._ahead: deque[Task] = deque(maxlen=MOST_KEPT)
        self._begun: set[Task] = set()
        self._found: dict[Task, Any] = {}
        self._is_handing_out = False

    def charting(self, decision: Decision) -> Task:
        return Task(chance_after, (decision, self.effort))

    def appraising(self, decision: Decision) -> Task:
        return Task(appraise, (decision, self.effort))

    def work_ahead(self, decision: Decision, is_own: bool) -> None:
        """The chart comes first. A move that was made for its player is only charted."""
        if self._background and manifest_of(decision.game).appraiser:
            self._ahead.appendleft(self.charting(decision))
            if is_own:
                self._ahead.append(self.appraising(decision))
            self._hand_out()

    def take(self, order: Order) -> None:
        order.findings |= {task: self._found[task] for task in order.tasks if task in self._found}
        if order not in self._orders:
            self._orders.append(order)
        self._hand_out()

    def cancel(self, order: Order) -> None:
        if order in self._orders:
            self._orders.remove(order)

    def _hand_out(self) -> None:
        if self._is_handing_out:  # a thinker may answer at once
            return
        self._is_handing_out = True
        try:
            while work := self._next_work():
                thinker, task = work
                self._idle.remove(thinker)
                self._begun.add(task)
                thinker.ask(task, partial(self._receive, thinker, task))
        finally:
            self._is_handing_out = False

    def _next_work(self) -> tuple[Thinker, Task] | None:
        if not self._idle:
            return None
        for order in sorted(self._orders, key=lambda order: len(order.findings)):
            for task in order.tasks:
                if task not in order.findings and task not in self._begun:
                    return self._idle[0], task
        while self._background and self._background in self._idle and self._ahead:
            task = self._ahead.popleft()
            if task not in self._found and task not in self._begun:
                return self._background, task
        return None

    def _receive(self, thinker: Thinker, task: Task, finding: Any) -> None:
        self._idle.append(thinker)
        self._begun.remove(task)
        if finding is not None:
            self._found[task] = finding
        if len(self._found) > MOST_KEPT:
            del self._found[next(iter(self._found))]
        for order in [order for order in self._orders if task in order.tasks]:
            order.findings[task] = finding
            order.on_finding()
        self._orders = [order for order in self._orders if not order.is_done]
        self._hand_out()
