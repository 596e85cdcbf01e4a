"""Six phones, in a process beside the host's. They play by touch, and time what they see."""

import asyncio
import os
import sys
from base64 import b64decode
from contextlib import suppress
from multiprocessing.connection import Connection
from random import Random
from typing import Any

from playwright.async_api import Browser
from playwright.async_api import TimeoutError as NotThere

from tablee.bench.phone import Phone, chromium
from tablee.bench.thumbs import take_a_step
from tablee.bots.child import follow_parent

PHONES = 6
TEXT = 1  # a WebSocket's opcode
PATIENCE_MS = 3000
BETWEEN_TOUCHES = (0.5, 2.0)  # seconds, at least and at most: a brisk player's
BETWEEN_GLANCES = (1.0, 6.0)  # at a rival's things, while it is not their turn

# From the touch that lifts a piece, and from the one that drops it, to the end of the frame that shows what follows.
STOPWATCH = """
window.times = { lit: [], answered: [] };
let touched = 0;
for (const kind of ["pointermove", "pointerup"]) addEventListener(kind, (event) => (touched = event.timeStamp), true);
function note(name, since) {
    requestAnimationFrame(() => setTimeout(() => times[name].push(performance.now() - since)));
}
addEventListener("DOMContentLoaded", () => {
    const targets = document.querySelector("#targets");
    const pieces = document.querySelector("#pieces");
    let wasLit = false;
    let asked = 0;
    new MutationObserver(() => {
        if (targets.firstChild && !wasLit) note("lit", touched);
        wasLit = Boolean(targets.firstChild);
    }).observe(targets, { childList: true });
    new MutationObserver(() => {
        if (pieces.ariaBusy === "true") asked ||= touched;
        else if (asked) note("answered", asked), (asked = 0);
    }).observe(pieces, { attributeFilter: ["aria-busy"] });
});
"""


class Player:
    def __init__(self, phone: Phone, number: int) -> None:
        self.phone = phone
        self.bytes_to_first_turn: int | None = None
        self._bytes = 0
        self._rng = Random(number)

    async def join(self, address: str) -> None:
        screen = self.phone.screen
        screen.on("Network.responseReceived", lambda event: self._count_file(event["response"]))
        screen.on("Network.webSocketFrameReceived", lambda event: self._count_message(event["response"]))
        await screen.send("Network.enable")
        await self.phone.page.add_init_script(STOPWATCH)
        await self.phone.join(address, name="")

    def _count_file(self, response: dict[str, Any]) -> None:
        if response["url"].startswith("http"):
            self._bytes += response["encodedDataLength"] + int(response["headers"].get("Content-Length", 0))

    def _count_message(self, message: dict[str, Any]) -> None:
        payload = message["payloadData"]
        self._bytes += len(payload.encode() if message["opcode"] == TEXT else b64decode(payload))

    async def play(self, game: str) -> None:
        self.phone.page.set_default_timeout(PATIENCE_MS)
        while True:
            is_due = await self.phone.is_due()
            if is_due and self.bytes_to_first_turn is None:
                self.bytes_to_first_turn = self._bytes
                await self.phone.screen.send("Network.disable")  # watching it is work too
            with suppress(NotThere, AssertionError, IndexError):  # the table changed between a look and a touch
                await (self._move(game) if is_due else self._glance())
            await asyncio.sleep(self._rng.uniform(*(BETWEEN_TOUCHES if is_due else BETWEEN_GLANCES)))

    async def _move(self, game: str) -> None:
        if await self.phone.piece("drawer:shade").count():
            await self.phone.tap(self.phone.piece("drawer:shade"))
        else:
            await take_a_step(self.phone, game, self._rng)

    async def _glance(self) -> None:
        await self.phone.press_one_of(await self.phone.ready(), "next", "panel", "team")


async def _order(pipe: Connection) -> Any:
    """Polls, since a thread stuck in `recv` would keep a failed process from ending."""
    while not pipe.poll():
        await asyncio.sleep(0.1)
    return pipe.recv()


async def _one_game(browser: Browser, game: str, address: str, pipe: Connection) -> None:
    players = [Player(await Phone.switched_on(browser), number) for number in range(PHONES)]
    for player in players:
        await player.join(address)
    pipe.send(None)
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(player.play(game)) for player in players]
        await _order(pipe)
        for task in playing:
            task.cancel()
    times = [await player.phone.page.evaluate("times") for player in players]
    figures = {name: [each for timed in times for each in timed[name]] for name in ("lit", "answered")}
    pipe.send({**figures, "bytes": [player.bytes_to_first_turn for player in players if player.bytes_to_first_turn]})
    for player in players:
        await player.phone.page.context.close()


async def _obey(pipe: Connection) -> None:
    async with chromium() as browser:
        while invitation := await _order(pipe):
            game, address = invitation
            await _one_game(browser, game, address, pipe)


def run(pipe: Connection) -> None:
    follow_parent()
    if sys.platform == "linux":  # real phones take none of the host's time, so these get only what it leaves
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    asyncio.run(_obey(pipe))
