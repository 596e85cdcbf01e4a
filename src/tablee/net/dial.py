"""A guest's connection, which comes back by itself with its token whenever it drops."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from aiohttp import ClientError, ClientSession, ClientSSLError, WSServerHandshakeError
from attrs import evolve

from tablee.net import limits
from tablee.net.address import Address
from tablee.net.codec import Codec, UnknownMessage
from tablee.net.vetting import Vetter
from tablee.net.wire import Wire
from tablee.protocol.evening import Closed, FromClient, FromHost, Hello, Interrupted, Welcome
from tablee.rules.validation import Unreadable

log = logging.getLogger(__name__)

Listener = Callable[[FromHost | Interrupted], None]
CONNECT_SECONDS = 6.0
FIRST_RETRY_SECONDS = 0.1
LONGEST_RETRY_SECONDS = 2.0
WRONG_CODE_RETRY_SECONDS = 15.0  # well under the host's limit
_BY_STATUS: dict[int, str] = {HTTPStatus.NOT_FOUND: "wrong-code", HTTPStatus.TOO_MANY_REQUESTS: "too-many-tries"}
_FOR_GOOD = ("replaced", "removed", "left", "locked", "wrong-version", "bad-host")


class Dial:
    """Until its first welcome, any failure is final. What is sent while it is down is dropped, and never kept."""

    def __init__(self, address: Address, hello: Hello, listener: Listener, trusts_host: bool = False) -> None:
        self._address = address
        self._hello = hello
        self._listener = listener
        self._trusts_host = trusts_host
        self._codec = Codec()
        self._wire: Wire | None = None  # once it is welcomed
        self._was_welcomed = False
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._closed: Closed | None = None  # what ended this connection, if it said

    def send(self, message: FromClient) -> None:
        if self._wire:
            self._wire.send(self._codec.write(message))

    def hang_up(self) -> bool:
        """Lets what has been sent leave first. False if it is not connected, and should just be cancelled."""
        self._closed = Closed(code="left")
        if self._wire:
            self._wire.close()
        return self._wire is not None

    async def run(self) -> None:
        """The last thing that the listener hears is `Closed`."""
        async with ClientSession() as session:
            while True:
                closed = await self._call(session)
                log.info("the connection ends: %.40r", closed.code)
                if closed.code in _FOR_GOOD or not self._was_welcomed:
                    self._listener(closed)
                    return
                self._listener(Interrupted(code=closed.code))
                is_guessing = closed.code in _BY_STATUS.values()
                await asyncio.sleep(WRONG_CODE_RETRY_SECONDS if is_guessing else self._retry_seconds)
                self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)

    async def _call(self, session: ClientSession) -> Closed:
        self._closed = None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                socket = await session.ws_connect(
                    self._address.seat_url, autoping=False, max_msg_size=limits.HOST_MESSAGE_BYTES
                )
        except WSServerHandshakeError as error:
            return Closed(code=_BY_STATUS.get(error.status, "no-table"))
        except ClientSSLError:
            return Closed(code="bad-certificate")
        except (ClientError, OSError, ValueError):
            return Closed(code="unreachable")
        wire = Wire(socket, limits.HOST_MESSAGES_A_SECOND)
        vetter = Vetter()
        self._codec = Codec()
        wire.send(self._codec.write(self._hello))
        patience = asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, self._give_up_unless_welcomed, wire)
        try:
            await wire.run(lambda text: self._hear(wire, vetter, text))
        finally:
            patience.cancel()
            self._wire = None
            await wire.say_goodbye()
        return self._closed or Closed(code="unreachable")

    def _give_up_unless_welcomed(self, wire: Wire) -> None:
        if self._wire is None:
            wire.close()

    def _hear(self, wire: Wire, vetter: Vetter, text: str) -> None:
        try:
            message = self._codec.read_from_host(text)
            if not self._trusts_host:
                vetter.check(message)
        except UnknownMessage:
            return
        except Unreadable as error:
            message = Closed(code="bad-host", message=str(error))
        if isinstance(message, Closed):
            self._closed = message
            wire.close()
            return
        if isinstance(message, Welcome):
            self._hello = evolve(self._hello, token=message.token)
            self._wire = wire
            self._was_welcomed = True
            self._retry_seconds = FIRST_RETRY_SECONDS
        if self._wire:
            self._listener(message)


class DialThread:
    """A `Dial` for a program with a loop of its own. The listener is called from another thread."""

    def __init__(self, dial: Dial) -> None:
        self._dial = dial
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(dial.run())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, message: FromClient) -> None:
        self._soon(lambda: self._dial.send(message))

    def close(self) -> None:
        self._soon(lambda: self._dial.hang_up() or self._task.cancel())
        self._thread.join(limits.GOODBYE_SECONDS)

    def _soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # it has ended
            self._loop.call_soon_threadsafe(action)

    def _run(self) -> None:
        try:
            with suppress(asyncio.CancelledError):
                self._loop.run_until_complete(self._task)
        finally:
            self._loop.close()
