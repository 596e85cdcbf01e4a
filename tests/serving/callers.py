"""Guests that speak the seat protocol by hand, over real sockets."""

import asyncio
import json

from aiohttp import WSMsgType

PATIENCE = 30


async def until(is_so):
    async with asyncio.timeout(PATIENCE):
        while not (found := is_so()):
            await asyncio.sleep(0.002)
    return found


class Caller:
    def __init__(self, socket):
        self.socket = socket
        self.texts = []
        self.heard = []
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        async for frame in self.socket:
            if frame.type is WSMsgType.TEXT:
                self.texts.append(frame.data)
                self.heard.append(json.loads(frame.data))
            elif frame.type is WSMsgType.BINARY:  # a browser's file, under its line of JSON
                self.texts.append(frame.data.partition(b"\n")[0].decode())
                self.heard.append(json.loads(self.texts[-1]))

    def all(self, *kinds):
        return [message for message in self.heard if message["type"] in kinds]

    async def hears(self, *kinds, after=0):
        """The first of those kinds from that message on."""
        return await until(lambda: next((each for each in self.heard[after:] if each["type"] in kinds), None))

    @property
    def token(self):
        return self.all("welcome")[-1]["token"]

    @property
    def latest(self):
        return self.all("sync", "step")[-1]

    @property
    def company(self):
        return self.all("company")[-1]

    async def send(self, kind, **keys):
        await self.socket.send_json({"type": kind, **keys})

    async def ask(self, kind, *answers, **keys):
        before = len(self.heard)
        await self.send(kind, **keys)
        return await self.hears("refused", "closed", *answers, after=before)

    async def settle(self):
        """Returns once all that the host had sent has arrived."""
        await self.ask("position-asked", "position-given")
        self.heard.pop()
        self.texts.pop()

    async def play(self, move=None):
        turn = self.latest["turn"]
        await self.send("play", turn=turn, move=move or self.latest["moves"][0])
        await until(lambda: self.latest["turn"] != turn)

    async def why_closed(self):
        await until(self._listening.done)
        return self.heard[-1]["code"]

    async def drop(self):
        await self.socket.close()


async def play_to_the_end(*callers, choice=0):
    while not all(caller.latest["scores"] for caller in callers):
        for caller in callers:
            if caller.latest["due"]:
                await caller.play(caller.latest["moves"][choice])
        await asyncio.sleep(0.001)
