"""The painter's loop, and the browsers that it serves."""

import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from PySide6.QtCore import QObject, Qt, Signal

from tablee.bots.thinker import Thinker
from tablee.match.analyst import Analyst
from tablee.net import limits
from tablee.net.codec import Codec
from tablee.net.painter_pipe import FromBrowser, FromPainter, FromTable, Gone, ToPainter
from tablee.protocol.evening import Welcome
from tablee.ui.app.application import start_qt
from tablee.ui.app.window_thinker import WindowThinker
from tablee.ui.style.fonts import load_fonts
from tablee.web.browser import Browser
from tablee.web.courier import Courier

log = logging.getLogger(__name__)


class Painter:
    def __init__(
        self, send: Callable[[FromPainter], None], thinker: Thinker, background: Thinker | None = None
    ) -> None:
        """The thinkers serve reviews and practice. The evening's own bots think elsewhere."""
        self._send = send
        self._thinker = thinker
        self.analyst = Analyst(thinker, background)
        self._codecs: dict[int, Codec] = {}  # by connection
        # By token, the oldest first. One outlasts its connection, so a phone that sleeps finds all as it left it.
        self._browsers: dict[str, Browser] = {}

    def hear(self, message: ToPainter) -> None:
        browser = next((each for each in self._browsers.values() if each.connection == message.connection), None)
        match message:
            case FromTable(connection, text):
                told = self._codecs.setdefault(connection, Codec()).read_from_host(text)
                if isinstance(told, Welcome):
                    browser = self._welcome(told.token, connection)
                if browser:
                    browser.hear_table(told)
            case FromBrowser(text=text) if browser:
                browser.hear_page(text)
            case Gone(connection):
                self._codecs.pop(connection, None)
                if browser:
                    browser.disconnect()

    def _welcome(self, token: str, connection: int) -> Browser:
        browser = self._browsers.pop(token, None) or Browser(self._thinker, self.analyst)
        absent = [each for each, other in self._browsers.items() if other.connection is None]
        for each in absent[: -limits.BROWSERS]:
            self._browsers.pop(each).close()
        self._browsers[token] = browser
        browser.connect(Courier(connection, self._send))
        return browser


class _Inbox(QObject):
    """A thread keeps the pipe empty while the painter paints."""

    arrived = Signal(object)

    def __init__(self, pipe: Connection, painter: Painter) -> None:
        super().__init__()
        self._painter = painter
        self.arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        threading.Thread(target=self._read, args=(pipe,), daemon=True).start()

    def _read(self, pipe: Connection) -> None:
        with suppress(EOFError, OSError):  # this process ends with its parent
            while True:
                self.arrived.emit(pipe.recv())

    def _deliver(self, message: ToPainter) -> None:
        self._painter.hear(message)


def run(pipe: Connection) -> None:
    application = start_qt(off_screen=True)
    load_fonts()
    # One browser's trouble must not end the others' game.
    sys.excepthook = lambda _kind, error, _trace: log.error("a browser could not be served", exc_info=error)

    def send(message: FromPainter) -> None:
        with suppress(OSError):
            pipe.send(message)

    inbox = _Inbox(pipe, Painter(send, WindowThinker(), WindowThinker(is_in_background=True)))
    inbox.setParent(application)
    application.exec()
