"""The window that is measured: off screen, silent, and with none of the user's files."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QEventLoop, QTimer

from tablee.bots.thinker import InlineThinker, Thinker
from tablee.store.library import Library
from tablee.ui.app.application import dispose, start_qt
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.preferences import Preferences

PATIENCE_SECONDS = 300


@contextmanager
def quiet_bistro(thinker: Thinker | None = None, background: Thinker | None = None) -> Iterator[Bistro]:
    start_qt(off_screen=True)
    with tempfile.TemporaryDirectory() as folder:
        bistro = Bistro(
            Preferences(None, "fr"), thinker or InlineThinker(), Library(Path(folder)), background=background
        )
        bistro.settings.speed = "instant"
        bistro.speaker.volume = 0
        yield bistro
        dispose(bistro)


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


class Deadline:
    """So that a measure that is stuck says so."""

    def __init__(self, awaited: str) -> None:
        self._awaited = awaited
        self._end = monotonic() + PATIENCE_SECONDS

    def check(self) -> None:
        if monotonic() > self._end:
            raise TimeoutError(f"waited {PATIENCE_SECONDS} s for {self._awaited}")
