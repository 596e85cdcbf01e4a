"""Where bots think: in a process of their own, since a busy thread stalls the window's frames."""

import logging
import threading
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from tablee.bots.child import Child, follow_parent, give_way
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
        self._worker: Child | None = None
        self._closed = False
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    @property
    def worker_pid(self) -> int | None:
        return self._worker.process.pid if self._worker else None

    def ask(self, job: Job[T], reply: Reply[T]) -> None:
        self._jobs.put((job, reply))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker.process.kill()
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
                worker = self._worker or self._start_worker()
                worker.send(job)
                outcome: T = worker.receive()
            except (EOFError, OSError):
                log.info("the bots' process has ended")
                self._dismiss()
            else:
                return outcome
        return None

    def _start_worker(self) -> Child:
        with self._lock:
            if self._closed:
                raise EOFError
            worker = self._worker = Child(_work, self._niceness)
        log.info("the bots' process starts, as %s", worker.process.pid)
        worker.receive()  # or, on Windows, a large job sent to one that never started would wait for ever
        return worker

    def _dismiss(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.kill()
                self._worker.close()
                self._worker = None


def _work(pipe: Connection, niceness: int) -> None:
    follow_parent()
    give_way(niceness)
    outcome: object = "ready"
    while True:
        try:
            pipe.send(outcome)
            job = pipe.recv()
        except (EOFError, OSError):
            return
        outcome = job()
