"""Whole games through relays that delay, cut and stall, with the host killed at random.

CHAOS_GAMES=10 is the long form: that many seeds for each game, with three times the trouble.
"""

import asyncio
import os
from random import Random

import pytest

from tablee.bench.relay import Relay
from tablee.bots.contract import Question
from tablee.client.visit import Visit
from tablee.match.match import Match
from tablee.net import limits
from tablee.net.address import LOOPBACK, address_at
from tablee.net.dial import Dial
from tablee.protocol.evening import EDITION, Closed, Hello, Welcome
from tablee.protocol.match import Outlook
from tablee.registry import game_ids
from tablee.rules.contract import PUBLIC
from tablee.store.game_file import read_record
from tablee.text.lettering import Lettering
from tests.playing import steps
from tests.serving.callers import until

SEEDS = int(os.environ.get("CHAOS_GAMES", "1"))
KILLS, CUTS, STALLS = (1, 6, 2) if SEEDS == 1 else (3, 18, 6)
TABLES = {  # the arguments, and a number of moves that every game reaches
    "toque": (["--players", 4, "--option", "rounds=2"], 19),
    "pic": (["--players", 4], 40),
    "toc": (["--players", 4], 120),
    "boursicocotte": (["--players", 4], 150),
}
GUESTS = 3


class Guest:
    """A Tablée without its window."""

    def __init__(self, relay, code, watch):
        self.relay = relay
        self.outlooks = []
        self.welcomes = 0
        self.dial = Dial(address_at(LOOPBACK, relay.port, code), Hello(edition=EDITION, watch=watch), self._hear)
        self.visit = Visit(self.dial.send, Lettering())
        self.calling = asyncio.create_task(self.dial.run())

    def _hear(self, message):
        assert not isinstance(message, Closed), message
        self.visit.hear(message)
        self.welcomes += isinstance(message, Welcome)
        if isinstance(message, Outlook):
            self.outlooks.append(message)

    def act(self):
        client = self.visit.client
        if client and client.actor is not None:
            assert client.play(Question(client.setup.game, "easy", client.view, str(client.played))()) is None

    @property
    def has_seen_the_end(self):
        client = self.visit.client
        return client and client.is_connected and client.view.result


async def make_trouble(kind, served, relay, rng):
    if kind == "kill":
        await asyncio.sleep(rng.uniform(0, 0.02))
        served.kill()
        await asyncio.to_thread(served.start)
    elif kind == "cut":
        await asyncio.sleep(rng.uniform(0, 0.01))
        relay.cut()
    else:
        relay.stall()
        asyncio.get_running_loop().call_later(rng.choice([0.1, 1.2]), relay.flow)  # the longer passes for death


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", game_ids())
async def test_every_screen_agrees_with_the_record(serve, tmp_path, monkeypatch, game, seed):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.3)
    rng = Random(seed)
    save = tmp_path / "game.tablee"
    table, length = TABLES[game]
    served = serve(game, *table, "--guests", GUESTS, "--level", "easy", "--pace", 0, "--seed", seed, "--save", save)
    guests = []
    for number in range(GUESTS + 1):
        relay = Relay(int(served.address.place.rpartition(":")[2]), delay=lambda: rng.expovariate(1 / 0.002))
        await relay.open()
        guests.append(Guest(relay, served.address.code, watch=number == GUESTS))
        await until(lambda: guests[-1].welcomes)
    kinds = ["kill"] * KILLS + ["cut"] * CUTS + ["stall"] * STALLS
    troubles = sorted((rng.randrange(length), kind) for kind in kinds)

    async with asyncio.timeout(120):
        while not all(guest.has_seen_the_end for guest in guests):
            for guest in guests:
                assert not guest.calling.done(), guest.calling.result()
                guest.act()
            played = max(guest.outlooks[-1].played for guest in guests if guest.outlooks)
            if troubles and troubles[0][0] <= played:
                await make_trouble(troubles.pop(0)[1], served, rng.choice(guests).relay, rng)
            await asyncio.sleep(0.001)

    assert "kill" not in [kind for _moment, kind in troubles]
    match = Match.replayed(read_record(save))
    states = [state.copy() for _number, _seat, _move, state in match.retraced()] + [match.state]
    for viewer, guest in zip([*range(GUESTS), PUBLIC], guests, strict=True):
        assert guest.welcomes > 1
        assert [each.played for each in guest.outlooks] == sorted(each.played for each in guest.outlooks)
        for outlook in guest.outlooks:
            assert outlook.view == states[outlook.played].view(viewer)
            assert outlook.turn == sum(seat == viewer for seat, _move in match.played[: outlook.played])
        steps(guest.visit.client)
        assert guest.visit.client.steps.log == [event.seen_by(viewer) for event in match.events]
        guest.calling.cancel()
        guest.relay.close()
    await asyncio.gather(*(guest.calling for guest in guests), return_exceptions=True)
