from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from tablee.bots.thinker import Job, Reply, T

if TYPE_CHECKING:
    from tablee.host.worker import WorkerThinker


class WindowThinker(QObject):
    """The bots' process, with its replies brought back to the window's thread."""

    _replied = Signal(object)

    def __init__(self, is_in_background: bool = False) -> None:
        super().__init__()
        self._is_in_background = is_in_background
        self.worker: WorkerThinker | None = None
        self._replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, job: Job[T], reply: Reply[T]) -> None:
        from tablee.host import worker  # multiprocessing is slow to import, and no use at home

        niceness = worker.BACKGROUND if self._is_in_background else worker.NICENESS
        self.worker = self.worker or worker.WorkerThinker(niceness)
        self.worker.ask(job, lambda outcome: self._replied.emit(partial(reply, outcome)))

    def close(self) -> None:
        if self.worker:
            self.worker.close()

    def _deliver(self, delivery: Callable[[], None]) -> None:
        delivery()
