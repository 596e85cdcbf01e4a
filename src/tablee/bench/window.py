"""The window that is measured: off screen, silent, and with none of the user's files."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from tablee.bots.thinker import InlineThinker, Thinker
from tablee.store.library import Library
from tablee.ui.app.application import dispose, start_qt
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.preferences import Preferences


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
