"""Windows at one table, each with a folder of its own, over real sockets."""

import asyncio
import threading
from contextlib import contextmanager

from PySide6.QtWidgets import QApplication, QPushButton

from tablee.bench.relay import Relay
from tablee.bots.contract import Question
from tablee.match.seating import laid_for
from tablee.net.address import LOOPBACK, address_at
from tablee.serving.orders import Start
from tablee.store.game_file import read_record
from tablee.store.library import Library
from tablee.ui.pages.lobby import LobbyPage
from tablee.ui.pages.party import PartyPage
from tests.playing import setup_for
from tests.ui.hand import LEFT, Hand

PATIENCE_MS = 30_000


class Person(Hand):
    """At a window that shows a lobby or a table."""

    def __init__(self, qtbot, window, host_folder):
        self.host_folder = host_folder
        self.qtbot = qtbot
        self.window = window

    def until(self, is_so):
        self.qtbot.waitUntil(lambda: bool(is_so()), timeout=PATIENCE_MS)

    @property
    def visit(self):
        return self.window.staff.party.visit

    @property
    def connection(self):
        return self.window.staff.party.connection

    @property
    def status(self):
        return self.table.frame.status

    @property
    def sheet(self):
        self.until(lambda: self.window.sheets)
        return self.window.sheets[-1]

    def push(self, words):
        QApplication.processEvents()
        place = self.window.sheets[-1] if self.window.sheets else self.window.page
        button = next(each for each in place.findChildren(QPushButton) if each.text() == words and each.isVisible())
        self.qtbot.mouseClick(button, LEFT)
        QApplication.processEvents()

    def record(self):
        self.until(lambda: not any(seat.is_waiting for seat in self.client.seats.values()))
        library = Library(self.host_folder)
        game = self.client.setup.game
        return read_record(library.last_finished(game) if self.view.result else library.unfinished()[0])

    def wait_for_lobby(self):
        self.until(lambda: isinstance(self.window.page, LobbyPage) and self.visit.company.members)

    def wait_for_table(self):
        self.until(lambda: isinstance(self.window.page, PartyPage) and self.client.is_connected)
        self.window.page.director.advance()

    @property
    def is_due(self):
        self.window.page.director.advance()
        return self.client.actor is not None and not self.is_watching

    @property
    def is_watching(self):
        return self.window.page.director.is_animating

    def play_without_the_mouse(self):
        client = self.client
        assert client.play(Question(client.setup.game, "easy", client.view, str(client.played))()) is None
        self.until(lambda: not client.is_waiting)


def begin(host, guests, game, players=None, host_plays=True, **options):
    host.until(lambda: len(host.visit.players()) == len(guests))
    setup = setup_for(game, players, level="easy", **options)
    laid = laid_for(setup, ["Host"] if host_plays else [], host.visit.players())
    host.connection.order(Start(setup=laid, allows_hints=False, seed=1))
    for person in (host, *guests):
        person.wait_for_table()


def next_due(people):
    """None once all have seen the end."""

    def due():
        for person in people:
            for button in [name for name in person.sprites if name.startswith("next:")]:
                person.click(button)
        return next((each for each in people if each.is_due), None)

    people[0].until(lambda: due() or all(each.view.result and not each.is_watching for each in people))
    return due()


@contextmanager
def relay_to(address, delay=0):
    """Yields its address, and a way to have it do something."""
    loop = asyncio.new_event_loop()
    relay = Relay(int(address.place.rpartition(":")[2]), lambda: delay)
    loop.run_until_complete(relay.open())
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    async def do(action):
        action(relay)

    async def end():
        relay.close()
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()} or [loop.create_task(asyncio.sleep(0))])

    try:
        yield (
            address_at(LOOPBACK, relay.port, address.code),
            lambda action: asyncio.run_coroutine_threadsafe(do(action), loop).result(),
        )
    finally:
        asyncio.run_coroutine_threadsafe(end(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
