"""Asks people whether they agree, one question at a time. Silence means no."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import count

from attrs import evolve

from tablee.host.clock import Alarm, Clock
from tablee.protocol.evening import CONSENT_SECONDS, Answer, Matter, Poll

Outcome = Callable[[bool], None]


class Polls:
    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self.current: Poll | None = None
        self._clock = clock
        self._changed = changed
        self._numbers = count(1)
        self._pending: tuple[Outcome, Alarm] | None = None

    def ask(self, matter: Matter, *, asker: int, seat: int, voters: Collection[int], outcome: Outcome) -> None:
        """With nobody to ask, it is agreed at once."""
        assert self.current is None
        if not voters:
            outcome(True)
            return
        self.current = Poll(number=next(self._numbers), matter=matter, asker=asker, seat=seat, awaited=tuple(voters))
        self._pending = outcome, self._clock.call_later(CONSENT_SECONDS, partial(self.settle, is_agreed=False))
        self._changed()

    def hear(self, voter: int, answer: Answer) -> None:
        poll = self.current
        if poll is None or answer.poll != poll.number or voter not in poll.awaited:
            return
        others = tuple(each for each in poll.awaited if each != voter)
        if answer.agrees and others:
            self.current = evolve(poll, awaited=others)
            self._changed()
        else:
            self.settle(answer.agrees)

    def settle(self, is_agreed: bool) -> None:
        if self._pending is None:
            return
        outcome, alarm = self._pending
        alarm.cancel()
        self._pending = None
        self.current = None
        self._changed()
        outcome(is_agreed)
