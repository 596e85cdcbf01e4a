"""A server's hold on the process that paints for browsers. It starts with the first of them, and again if it dies."""

import asyncio
import logging
import multiprocessing
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pkgutil import resolve_name
from queue import SimpleQueue
from time import monotonic

from tablee.bots.child import Child, follow_parent, give_way
from tablee.net.painter_pipe import Patron, ToPainter

log = logging.getLogger(__name__)

PAINTER = "tablee.web.painter:run"  # named and not imported, so that the server loads no Qt
NICENESS = 4  # after the window and the table, but before the bots
MOST_DEATHS = 4
DEATHS_SECONDS = 20  # within which that many mean that it cannot run here


def _paint(pipe: Connection, painter: str) -> None:
    multiprocessing.current_process().daemon = False  # or it could not start the processes of a review
    follow_parent()
    give_way(NICENESS)
    resolve_name(painter)(pipe)


class PainterProcess:
    """Threads do its reading and writing, so that a busy painter never holds up a move."""

    def __init__(self) -> None:
        self.process: multiprocessing.process.BaseProcess | None = None
        self._loop = asyncio.get_running_loop()
        self._outbox: SimpleQueue[ToPainter | None] = SimpleQueue()
        self._deaths: deque[float] = deque(maxlen=MOST_DEATHS)
        self._is_closed = False

    def start(self, patron: Patron) -> None:
        if self.process or self._is_closed:
            return
        child = Child(_paint, PAINTER)
        self.process = child.process
        self.process.name = "painter"
        self._outbox = SimpleQueue()
        threading.Thread(target=self._read, args=(child, patron), daemon=True).start()
        threading.Thread(target=self._write, args=(child, self._outbox), daemon=True).start()

    def tell(self, message: ToPainter) -> None:
        if self.process:
            self._outbox.put(message)

    def close(self) -> None:
        self._is_closed = True
        self._stop()

    def _stop(self) -> None:
        self._outbox.put(None)
        if self.process:
            self.process.kill()
            self.process.join()
            self.process = None

    def _read(self, child: Child, patron: Patron) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._soon(patron.hear_painter, child.receive())
        self._soon(self._mourn, patron)

    def _write(self, child: Child, outbox: SimpleQueue[ToPainter | None]) -> None:
        with suppress(OSError):  # the reader reports its death
            while message := outbox.get():
                child.send(message)

    def _soon(self, action: Callable[..., None], argument: object) -> None:
        with suppress(RuntimeError):  # the evening has ended
            self._loop.call_soon_threadsafe(action, argument)

    def _mourn(self, patron: Patron) -> None:
        if self._is_closed:
            return
        log.warning("the painter has died")
        self._stop()
        self._deaths.append(monotonic())
        patron.lose_painter(len(self._deaths) == MOST_DEATHS and self._deaths[0] > monotonic() - DEATHS_SECONDS)
