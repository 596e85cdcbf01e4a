"""A window's hold on the process that runs its evening."""

import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from tablee.bots.child import Child
from tablee.serving.orders import Died, Opening, Order, Report

CLOSING_SECONDS = 4


class Hosting:
    """Reports come from a thread of its own."""

    def __init__(self, opening: Opening, report: Callable[[Report], None]) -> None:
        self._child = Child(_run_backstage, opening)
        self.process = self._child.process
        self._report = report
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()

    def order(self, order: Order) -> None:
        with suppress(OSError):  # its death is reported
            self._child.send(order)

    def close(self) -> None:
        """Once it returns, nothing listens."""
        self._report = lambda _report: None
        self.order(None)
        self.process.join(CLOSING_SECONDS)
        self._child.kill()
        self._thread.join()
        self._child.close()

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                report = self._child.receive()
                self._report(report)
        self._report(Died())


def _run_backstage(pipe: Connection, opening: Opening) -> None:
    from tablee.serving.backstage import run  # the window has no use for a server's code

    run(opening, pipe)
