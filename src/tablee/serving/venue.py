"""Runs an evening, its server and its bots on one asyncio loop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from wakepy import keep

from tablee.bots.thinker import Job, Reply, T
from tablee.host.archive import Archive
from tablee.host.evening import Evening
from tablee.host.reception import Reception
from tablee.host.worker import WorkerThinker
from tablee.net.server import Server, listen
from tablee.protocol.evening import HOST, Company
from tablee.serving.painter_process import PainterProcess
from tablee.store.guest_file import GuestFile


class LoopThinker:
    """The bots' process, with its replies brought back to the loop."""

    def __init__(self) -> None:
        self._worker = WorkerThinker()
        self._loop = asyncio.get_running_loop()

    def ask(self, job: Job[T], reply: Reply[T]) -> None:
        def deliver(outcome: T | None) -> None:
            self._loop.call_soon_threadsafe(reply, outcome)

        self._worker.ask(job, deliver)

    def close(self) -> None:
        self._worker.close()


class Vigil:
    """Keeps the computer awake while guests are there, on a system that lets it."""

    def __init__(self, keeps_screen_on: bool) -> None:
        self._mode = keep.presenting if keeps_screen_on else keep.running
        self._task: asyncio.Task[None] | None = None

    def follow(self, company: Company) -> None:
        has_guests = any(member.number != HOST for member in company.members)
        if has_guests and self._task is None:
            self._task = asyncio.create_task(self._stay_awake())
        elif not has_guests:
            self.end()

    def end(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    async def _stay_awake(self) -> None:
        with self._mode(on_fail="pass"):
            await asyncio.Event().wait()


def listen_on_one_of(bind: str, ports: Iterable[int]) -> socket.socket:
    """The first that is free. Raises `OSError`."""
    *wished, last = ports
    for port in wished:
        with suppress(OSError):
            return listen(bind, port)
    return listen(bind, last)


@asynccontextmanager
async def open_evening(
    listener: socket.socket, saved: GuestFile, archive: Archive, pace: float, has_screen: bool = False
) -> AsyncIterator[Evening]:
    """No guest is heard before the caller's first `await`, so it can lay the table first."""
    thinker = LoopThinker()
    vigil = Vigil(keeps_screen_on=has_screen)
    evening = Evening(saved, archive, thinker, asyncio.get_running_loop(), pace)
    evening.company_followers.append(vigil.follow)
    painter = PainterProcess()
    server = Server(saved.code, Reception(evening), painter)
    await server.open(listener)
    try:
        yield evening
    finally:
        evening.close()
        await server.close()
        painter.close()
        thinker.close()
        vigil.end()
