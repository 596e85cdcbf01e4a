"""One open WebSocket, at either end: read no faster than a limit, written through a bounded queue, and pinged."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from aiohttp import ClientError, ClientWebSocketResponse, WSMsgType
from aiohttp.web import WebSocketResponse

from tablee.net import limits

FRAME_BYTES = 200  # what a waiting frame is counted for, besides its text
Write = Callable[[], Awaitable[object]]


class Wire:
    """Its socket must leave pings to it. aiohttp's own would take a guest who is being read slowly for dead."""

    def __init__(self, socket: WebSocketResponse | ClientWebSocketResponse, messages_a_second: float) -> None:
        self.is_open = True
        self._socket = socket
        self._throttle = limits.Throttle(messages_a_second)
        self._outbox: asyncio.Queue[tuple[Write, int] | None] = asyncio.Queue()
        self._unread_bytes = 0
        self._is_cut = asyncio.Event()

    def send(self, text: str) -> None:
        self._queue(partial(self._socket.send_str, text), len(text))

    def send_bytes(self, data: bytes) -> None:
        self._queue(partial(self._socket.send_bytes, data), len(data))

    def close(self) -> None:
        """Nothing more is heard, and what has been sent gets a moment to leave."""
        if self.is_open:
            self.is_open = False
            self._outbox.put_nowait(None)
            asyncio.get_running_loop().call_later(limits.GOODBYE_SECONDS, self._is_cut.set)

    async def run(self, hear: Callable[[str], None]) -> None:
        """Until either end closes it, or the other end is found dead."""
        tasks = [asyncio.create_task(work) for work in (self._read(hear), self._write(), self._is_cut.wait())]
        try:
            finished, _others = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.is_open = False
            for task in tasks:
                task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for task in finished:
            with suppress(ConnectionError, ClientError):
                task.result()

    async def say_goodbye(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.GOODBYE_SECONDS):
                await self._socket.close()

    def _queue(self, write: Write, size: int = 0) -> None:
        if self._unread_bytes > limits.UNREAD_BYTES:
            self.is_open = False
            self._is_cut.set()
        if self.is_open:
            self._unread_bytes += size + FRAME_BYTES
            self._outbox.put_nowait((write, size + FRAME_BYTES))

    async def _write(self) -> None:
        while waiting := await self._outbox.get():
            write, size = waiting
            await write()
            self._unread_bytes -= size

    async def _read(self, hear: Callable[[str], None]) -> None:
        unanswered = 0
        while unanswered <= limits.UNANSWERED_PINGS:
            try:
                frame = await self._socket.receive(timeout=limits.PING_SECONDS)
            except TimeoutError:
                unanswered += 1
                self._queue(self._socket.ping)
                continue
            unanswered = 0
            if frame.type is WSMsgType.PING:
                self._queue(partial(self._socket.pong, frame.data))
            elif frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PONG):
                return
            elif frame.type is not WSMsgType.PONG and self.is_open:
                hear(frame.data if frame.type is WSMsgType.TEXT else frame.data.decode(errors="replace"))
            await asyncio.sleep(self._throttle.delay())
