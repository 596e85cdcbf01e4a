"""Tables on the loopback address: in the test's own loop, or as `tablee serve` in a process."""

import re
import subprocess
import sys
from contextlib import AsyncExitStack

import pytest
from aiohttp import ClientSession, TCPConnector

from tablee.bots.thinker import InlineThinker
from tablee.host.archive import Archive, FileArchive
from tablee.net import limits
from tablee.net.address import LOOPBACK, address_at, new_code, read_address
from tablee.net.server import listen
from tablee.protocol.evening import EDITION
from tablee.serving import venue
from tablee.serving.headless import Plan, Usher
from tablee.store.guest_file import GuestFile
from tests.playing import setup_for
from tests.serving.callers import Caller

# What Python itself prints in a process whose parent was killed in the very act of starting it.
ORPHAN = re.compile(r"Traceback .*\n(?:  .*\n)*?.* in spawn_main\n(?:  .*\n)*EOFError")


class Doorway:
    """A way to one table."""

    def __init__(self, session, address, evening=None):
        self.session = session
        self.address = address
        self.evening = evening

    @property
    def port(self):
        return int(self.address.place.rpartition(":")[2])

    @property
    def live(self):
        return self.evening.host.live

    async def knock(self, **options):
        return Caller(await self.session.ws_connect(self.address.seat_url, **options))

    async def join(self, name="", **hello):
        caller = await self.knock()
        await caller.ask("hello", "welcome", **{"protocol": 1, "name": name, "moves": True, **hello})
        return caller

    async def seat(self, count, is_tablee=False):
        """That many guests, once their game has begun."""
        callers = [await self.join(**({"edition": EDITION} if is_tablee else {})) for _ in range(count)]
        for caller in callers:
            await caller.hears("sync")
        return callers


@pytest.fixture
async def session():
    async with ClientSession(connector=TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def unthrottled(monkeypatch):
    monkeypatch.setattr(limits, "GUEST_MESSAGES_A_SECOND", 10_000)


@pytest.fixture
async def open_table(session, monkeypatch):
    monkeypatch.setattr(venue, "WorkerThinker", InlineThinker)
    async with AsyncExitStack() as stack:

        async def open_table(game, players=None, guests=None, seed=1, save=None, pace=0, resumed=None, **options):
            setup = setup_for(game, players, people=0, level="easy", **options)
            listener = listen(LOOPBACK, 0)
            saved = GuestFile(code=new_code(), port=listener.getsockname()[1])
            archive = FileArchive(save, pytest.fail) if save else Archive()
            evening = await stack.enter_async_context(venue.open_evening(listener, saved, archive, pace))
            guests = len(setup.seats) if guests is None else guests
            plan = Plan(setup=setup, guests=guests, seed=seed, pace=pace, resumed=resumed)
            Usher(evening, plan, say=lambda _news: None).begin()
            return Doorway(session, address_at(LOOPBACK, saved.port, saved.code), evening)

        yield open_table


class Served:
    """`tablee serve`, which can be killed and started again with the same arguments."""

    def __init__(self, arguments, news):
        self._command = [sys.executable, "-m", "tablee", "serve", *map(str, arguments), "--port", "0"]
        self.news = news
        self.start()

    def start(self):
        with self.news.open("a") as news:
            self.process = subprocess.Popen(self._command, stdout=subprocess.PIPE, stderr=news, text=True)
        self.first_line = self.process.stdout.readline()
        self.address = read_address(self.first_line)

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def serve(tmp_path):
    started = []

    def serve(*arguments):
        started.append(Served(arguments, tmp_path / f"news-{len(started)}.txt"))
        return started[-1]

    yield serve
    for served in started:
        if served.process.returncode is None:
            served.kill()
        assert "Traceback" not in ORPHAN.sub("", served.news.read_text())
