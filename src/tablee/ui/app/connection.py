"""This window's connection to an evening and, if it is the host, the process that holds it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from tablee.client.visit import Visit
from tablee.net.address import LOOPBACK, Address, address_at, own_hosts
from tablee.net.dial import Dial, DialThread
from tablee.protocol.evening import EDITION, FromClient, FromHost, Hello, Interrupted, Leave
from tablee.serving.hosting import Hosting
from tablee.serving.orders import Opened, Opening, Order, Report
from tablee.text.lettering import Lettering


class Connection(QObject):
    """Its signals come on the window's thread, and none after `close`."""

    heard = Signal(object)  # a message that the visit has just taken in
    reported = Signal(object)
    _posted = Signal(object)

    def __init__(self, lettering: Lettering) -> None:
        super().__init__()
        self.visit = Visit(self._send, lettering)
        self.address: Address | None = None  # the one to give to others
        self.hosting: Hosting | None = None
        self.opened: Opened | None = None
        self._bind = LOOPBACK
        self._dial: DialThread | None = None
        self._is_closed = False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def call(self, address: Address, hello: Hello) -> None:
        self.address = address
        self._dial = DialThread(Dial(address, hello, partial(self._post, self._hear)))

    def host(self, opening: Opening) -> None:
        self._bind = opening.bind
        self.hosting = Hosting(opening, partial(self._post, self._hear_report))

    def order(self, order: Order) -> None:
        if self.hosting:
            self.hosting.order(order)

    def hosts(self) -> list[str]:
        """This computer's, as they are now."""
        return own_hosts(self._bind)

    def show_host(self, host: str) -> None:
        assert self.opened
        self.address = address_at(host, self.opened.port, self.opened.code)

    def close(self) -> None:
        self._is_closed = True
        if self._dial:
            if self.hosting is None:
                self._dial.send(Leave())
            self._dial.close()
        if self.hosting:
            self.hosting.close()

    def _send(self, message: FromClient) -> None:
        if self._dial:
            self._dial.send(message)

    def _post(self, handle: Callable[..., None], news: object) -> None:
        self._posted.emit(partial(handle, news))

    def _deliver(self, delivery: Callable[[], None]) -> None:
        if not self._is_closed:
            delivery()

    def _hear(self, message: FromHost | Interrupted) -> None:
        self.visit.hear(message)
        self.heard.emit(message)

    def _hear_report(self, report: Report) -> None:
        if isinstance(report, Opened):
            self.opened = report
            self.show_host(self.hosts()[0])
            door = address_at(LOOPBACK, report.port, report.code)
            hello = Hello(token=report.token, edition=EDITION)
            self._dial = DialThread(Dial(door, hello, partial(self._post, self._hear), trusts_host=True))
        self.reported.emit(report)
