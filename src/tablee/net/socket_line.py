"""An evening's line to one guest, over a WebSocket."""

from collections import deque
from collections.abc import Callable

from tablee.net.codec import Codec, UnknownMessage
from tablee.net.wire import Wire
from tablee.protocol.evening import Closed, FromClient, FromHost
from tablee.protocol.match import Refused, Sync
from tablee.rules.validation import Unreadable

Texts = deque[tuple[FromHost, str]]
Hear = Callable[["SocketLine", FromClient], None]


class SocketLine:
    def __init__(self, wire: Wire, hear: Hear, recent: Texts) -> None:
        self._has_spoken = False
        self._wire = wire
        self._hear = hear
        self._recent = recent  # of all lines, so that what goes to many is written once
        self._codec = Codec()

    def send(self, message: FromHost) -> None:
        self._wire.send(self._written(message))

    def _written(self, message: FromHost) -> str:
        text = next((text for each, text in self._recent if each is message), None)
        if text is None or isinstance(message, Sync):
            text = self._codec.write(message)
            self._recent.append((message, text))
        return text

    def close(self) -> None:
        self._wire.close()

    def turn_away(self, why: Closed) -> None:
        self.send(why)
        self.close()

    def turn_away_if_silent(self, why: Closed) -> None:
        if not self._has_spoken:
            self.turn_away(why)

    def hear(self, text: str) -> None:
        try:
            message = self._codec.read_from_client(text)
        except UnknownMessage:
            return
        except Unreadable as error:
            self.send(Refused(code="bad-message", message=f"That cannot be read: {error}."))
            return
        self._has_spoken = True
        self._hear(self, message)
