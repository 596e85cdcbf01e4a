"""A process that works for this one, and the pipe to it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import wait
from typing import Any


class Child:
    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        """`work` is given its end of the pipe, and then the arguments."""
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=work, args=(theirs, *arguments), daemon=True)
        self.process.start()
        theirs.close()

    def send(self, message: object) -> None:
        """Raises `OSError` once it has died."""
        self._pipe.send(message)

    def receive(self) -> Any:
        """Raises `EOFError` or `OSError` once it has died. On Windows, one that dies as it starts closes no pipe."""
        wait([self._pipe, self.process.sentinel])
        if not self._pipe.poll():
            raise EOFError
        return self._pipe.recv()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()

    def close(self) -> None:
        """Once it is dead, and no thread is waiting on it."""
        self._pipe.close()


def follow_parent() -> None:
    """What a child does first. It leaves Ctrl+C to the parent, and ends with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)  # sys.exit would end only this thread


def give_way(niceness: int) -> None:
    """Has the system serve other processes first. Windows does so by itself, for the window in front."""
    if sys.platform != "win32":
        os.nice(niceness)
