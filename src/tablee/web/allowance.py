"""One thread paints for every browser, so none may take more than its share of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, thread_time

SHARE = 0.25
SAVED_SECONDS = 1.5  # at most: enough for the first frame of a game, and for turning a phone round


class Allowance:
    def __init__(self) -> None:
        self._paid_until = 0.0

    @contextmanager
    def spent(self) -> Iterator[None]:
        started = thread_time()
        try:
            yield
        finally:
            earliest = monotonic() - SAVED_SECONDS / SHARE
            self._paid_until = max(self._paid_until, earliest) + (thread_time() - started) / SHARE

    def wait(self) -> float:
        """The seconds until more may be spent."""
        return max(0, self._paid_until - monotonic())
