"""Where bots think: in a process of their own, since a busy thread stalls the window's frames."""

import logging
import multiprocessing
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from tablee.bots.follow_parent import follow_parent, give_way
from tablee.bots.thinker import Job, Reply, T

log = logging.getLogger(__name__)

ATTEMPTS = 3
NICENESS = 10  # a bot can wait, and a drag cannot
BACKGROUND = 19  # for a review that nobody has asked for yet


class WorkerThinker:
    """Replies from a thread of its own. A worker that dies is replaced, and asked again."""

    def __init__(self, niceness: int = NICENESS) -> None:
        self._niceness = niceness
        self._jobs: SimpleQueue[tuple[Job[Any], Reply[Any]] | None] = SimpleQueue()
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    @property
    def worker_pid(self) -> int | None:
        return self._worker[0].pid if self._worker else None

    def ask(self, job: Job[T], reply: Reply[T]) -> None:
        self._jobs.put((job, reply))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker[0].kill()
        self._jobs.put(None)
        self._thread.join()

    def _relay(self) -> None:
        while (asked := self._jobs.get()) is not None:
            job, reply = asked
            outcome = self._think(job)
            if not self._closed:
                reply(outcome)
        self._dismiss()

    def _think(self, job: Job[T]) -> T | None:
        for _ in range(ATTEMPTS):
            try:
                with self._lock:
                    if self._closed:
                        return None
                    self._worker = self._worker or _spawn(self._niceness)
                pipe = self._worker[1]
                pipe.send(job)
                outcome: T = pipe.recv()
            except (EOFError, OSError):
                log.info("the bots' process has ended")
                self._dismiss()
            else:
                return outcome
        return None

    def _dismiss(self) -> None:
        with self._lock:
            if self._worker:
                process, pipe = self._worker
                process.kill()
                process.join()
                pipe.close()
                self._worker = None


def _spawn(niceness: int) -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs, niceness), daemon=True)
    process.start()
    theirs.close()
    log.info("the bots' process starts, as %s", process.pid)
    return process, ours


def _work(pipe: Connection, niceness: int) -> None:
    follow_parent()
    give_way(niceness)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(pipe.recv()())
