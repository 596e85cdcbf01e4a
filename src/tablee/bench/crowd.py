"""Six guests and twenty watchers, in one process beside the host's. They play whatever game is begun."""

import asyncio
from itertools import count, cycle
from multiprocessing.connection import Connection
from time import perf_counter

from aiohttp import ClientSession, ClientWebSocketResponse

from tablee.bots.child import follow_parent
from tablee.bots.contract import Question
from tablee.net.codec import Codec
from tablee.net.vetting import Vetter
from tablee.protocol.evening import EDITION, FromClient, Hello, Welcome
from tablee.protocol.match import Draft, Play, Step, Sync

GUESTS = 6
WATCHERS = 20
BETWEEN_TIMED_MOVES = 0.2  # quicker than any table of people
BETWEEN_LOOKS = 0.005
BETWEEN_STIRS = 0.25


class Screen:
    """It notes when each step arrives, and reads it later, or 26 screens would queue for this one processor."""

    def __init__(self, session: ClientSession, url: str, hello: Hello) -> None:
        self.outlook: Sync | Step | None = None
        self.game = ""
        self.step_times: asyncio.Queue[float] = asyncio.Queue()
        self._session = session
        self._url = url
        self._hello = hello
        self._unread: list[str] = []
        self._codec = Codec()
        self._vetter = Vetter()

    async def connect(self) -> None:
        self._socket = await self._session.ws_connect(self._url)
        await self.send(self._hello)
        welcome = self._codec.read_from_host(await self._socket.receive_str())
        assert isinstance(welcome, Welcome)
        self._hello = Hello(token=welcome.token, edition=EDITION, watch=self._hello.watch)
        self._listening = asyncio.create_task(self._listen(self._socket))

    async def reconnect(self) -> None:
        await self._socket.close()
        await self.connect()

    async def send(self, message: FromClient) -> None:
        await self._socket.send_str(self._codec.write(message))

    async def _listen(self, socket: ClientWebSocketResponse) -> None:
        async for frame in socket:
            if frame.data.startswith('{"type":"step"'):
                self.step_times.put_nowait(perf_counter())
            if not self._hello.watch:
                self._unread.append(frame.data)

    def read(self) -> float:
        """Returns the seconds that it took."""
        started = perf_counter()
        for text in self._unread:
            message = self._codec.read_from_host(text)
            self._vetter.check(message)
            if isinstance(message, Sync):
                self.game = message.setup.game
            if isinstance(message, Sync | Step):
                self.outlook = message
        self._unread.clear()
        return perf_counter() - started

    def decide(self) -> Play | None:
        outlook = self.outlook
        if outlook is None or not outlook.due:
            return None
        return Play(turn=outlook.turn, move=str(Question(self.game, "easy", outlook.view, str(outlook.played))()))


class Crowd:
    def __init__(self, session: ClientSession, url: str) -> None:
        self.guests = [Screen(session, url, Hello(edition=EDITION)) for _ in range(GUESTS)]
        self.watchers = [Screen(session, url, Hello(edition=EDITION, watch=True)) for _ in range(WATCHERS)]
        self.screens = [*self.guests, *self.watchers]

    def _decisions(self) -> list[tuple[Screen, Play]]:
        for guest in self.guests:
            guest.read()
        return [(guest, play) for guest in self.guests if (play := guest.decide())]

    async def _time(self, guest: Screen, play: Play) -> float:
        """Until the last screen has the step, and as long again as the slowest guest takes to read and check it."""
        for screen in self.screens:
            screen.step_times = asyncio.Queue()
        dropped = perf_counter()
        await guest.send(play)
        arrivals = [await screen.step_times.get() for screen in self.screens]
        return max(arrivals) - dropped + max(each.read() for each in self.guests)

    async def play_a_game(self, between_moves: float) -> list[float]:
        """One with a guest in every seat."""
        while not self._decisions():
            await asyncio.sleep(BETWEEN_LOOKS)
        times = []
        while decisions := self._decisions():
            await asyncio.sleep(between_moves)
            times.append(await self._time(*decisions[0]))
        return times

    async def stir(self, pipe: Connection) -> None:
        """Until the next order: guests who are due think aloud, then play, and a watcher drops and comes back."""
        for number, watcher in zip(count(), cycle(self.watchers)):
            if pipe.poll():
                return
            for guest, play in self._decisions()[:1]:
                await guest.send(play if number % 2 else Draft(turn=play.turn, move=play.move))
            if number % 4 == 0:
                await watcher.reconnect()
            await asyncio.sleep(BETWEEN_STIRS)

    async def reconnect(self, times: int) -> None:
        for _number, screen in zip(range(times), cycle(self.screens)):
            await screen.reconnect()
            screen.read()


async def _obey(url: str, pipe: Connection) -> None:
    async with ClientSession() as session:
        crowd = Crowd(session, url)
        for screen in crowd.screens:
            await screen.connect()
        pipe.send(None)
        while order := await asyncio.to_thread(pipe.recv):
            match order:
                case "play":
                    pipe.send(await crowd.play_a_game(BETWEEN_TIMED_MOVES))
                case "rush":
                    pipe.send(await crowd.play_a_game(0))
                case "stir":
                    await crowd.stir(pipe)
                case int(times):
                    await crowd.reconnect(times)
                    pipe.send(None)


def run(url: str, pipe: Connection) -> None:
    follow_parent()
    asyncio.run(_obey(url, pipe))
