"""How an evening waits. An asyncio loop is one, and tests bring their own."""

from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm: ...
