"""Browsers at a table. The evening sees each as an ordinary guest, whose messages the painter reads and writes."""

from collections.abc import Callable
from itertools import count

from tablee.net import limits
from tablee.net.painter_pipe import (
    FileToBrowser,
    FromBrowser,
    FromPainter,
    FromTable,
    Gone,
    Painter,
    ToBrowser,
    ToPainter,
    ToTable,
)
from tablee.net.socket_line import Hear, SocketLine, Texts
from tablee.net.wire import Wire
from tablee.protocol.evening import Closed, Door, FromClient, FromHost, Hello, Welcome

PING = '{"type":"ping"}'
PONG = '{"type":"pong"}'
TOO_MANY = Closed(code="too-many-browsers", message=f"The table takes {limits.BROWSERS} browsers at most.")
NO_PAINTER = Closed(code="no-painter", message="The host cannot paint tables for browsers.")


class BrowserLine(SocketLine):
    """The browser itself says hello, and hears a welcome or a goodbye. It is never sent a view."""

    def __init__(self, wire: Wire, hear: Hear, recent: Texts, number: int, tell: Callable[[ToPainter], None]) -> None:
        super().__init__(wire, hear, recent)
        self.number = number
        self.is_welcome = False
        self._tell_painter = tell

    def send(self, message: FromHost) -> None:
        text = self._written(message)
        self.is_welcome = self.is_welcome or isinstance(message, Welcome)
        if isinstance(message, Welcome | Closed):
            self._wire.send(text)
        if self.is_welcome and not isinstance(message, Closed):
            self._tell_painter(FromTable(self.number, text))

    def hear(self, text: str) -> None:
        if text == PING:
            self._wire.send(PONG)
        elif self.is_welcome:
            self._tell_painter(FromBrowser(self.number, text))
        else:
            super().hear(text)

    def hear_painter(self, message: FromPainter) -> None:
        match message:
            case ToBrowser(text=text):
                self._wire.send(text)
            case FileToBrowser(data=data):
                self._wire.send_bytes(data)
            case ToTable(text=text) if self._wire.is_open:
                super().hear(text)


class Browsers:
    def __init__(self, painter: Painter, door: Door) -> None:
        self._painter = painter
        self._door = door
        self._lines: dict[int, BrowserLine] = {}
        self._numbers = count(1)

    def expect(self) -> None:
        """Someone has the page, so the painter can load while they type their name."""
        self._painter.start(self)

    def new_line(self, wire: Wire, hear: Hear, recent: Texts) -> BrowserLine:
        def hear_if_there_is_room(line: SocketLine, message: FromClient) -> None:
            if isinstance(message, Hello) and not self._has_room_for(message):
                line.turn_away(TOO_MANY)
            else:
                hear(line, message)

        line = BrowserLine(wire, hear_if_there_is_room, recent, next(self._numbers), self._tell)
        self._lines[line.number] = line
        return line

    def forget(self, line: BrowserLine) -> None:
        del self._lines[line.number]
        if line.is_welcome:
            self._painter.tell(Gone(line.number))

    def _has_room_for(self, hello: Hello) -> bool:
        """There is always room for a player who comes back."""
        has_seat = hello.token is not None and self._door.has_seat_for(hello.token)
        return has_seat or sum(line.is_welcome for line in self._lines.values()) < limits.BROWSERS

    def _tell(self, message: ToPainter) -> None:
        self._painter.start(self)
        self._painter.tell(message)

    def hear_painter(self, message: FromPainter) -> None:
        if line := self._lines.get(message.connection):
            line.hear_painter(message)

    def lose_painter(self, is_hopeless: bool) -> None:
        for line in list(self._lines.values()):
            if is_hopeless:
                line.is_welcome = False
                line.turn_away(NO_PAINTER)
            else:
                self._door.welcome_again(line)
