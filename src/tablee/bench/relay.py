"""A bad network between two ports of the loopback address: it delays, stalls and cuts connections."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from tablee.net.address import LOOPBACK

CHUNK_BYTES = 65536


class Relay:
    def __init__(self, port: int, delay: Callable[[], float] = lambda: 0) -> None:
        """`delay` gives the seconds that each chunk takes, one way."""
        self.port = 0  # its own, once it is open
        self._far_port = port
        self._delay = delay
        self._ends: set[asyncio.StreamWriter] = set()
        self._flowing = asyncio.Event()
        self._flowing.set()

    async def open(self) -> None:
        self._server = await asyncio.start_server(self._carry, LOOPBACK, 0)
        self.port = self._server.sockets[0].getsockname()[1]

    def close(self) -> None:
        self._server.close()
        self.cut()
        self.flow()

    def cut(self) -> None:
        """What was on its way is lost."""
        for end in self._ends:
            end.transport.abort()

    def stall(self) -> None:
        """As when a device sleeps: nothing passes, and neither end is told."""
        self._flowing.clear()

    def flow(self) -> None:
        self._flowing.set()

    async def _carry(self, near_reader: asyncio.StreamReader, near: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far = await asyncio.open_connection(LOOPBACK, self._far_port)
            self._ends |= {near, far}
            await asyncio.gather(self._pump(near_reader, far), self._pump(far_reader, near))
            self._ends -= {near, far}
        near.close()

    async def _pump(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        clock = asyncio.get_running_loop().time
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):
                while chunk := await reader.read(CHUNK_BYTES):
                    on_the_way.put_nowait((clock() + self._delay(), chunk))
            on_the_way.put_nowait((clock(), b""))

        async def hand_on() -> None:
            while not writer.is_closing():
                arrival, chunk = await on_the_way.get()
                await asyncio.sleep(max(0, arrival - clock()))
                await self._flowing.wait()
                if chunk and not writer.is_closing():
                    writer.write(chunk)
                else:
                    writer.close()

        await asyncio.gather(take(), hand_on())
