"""A window as the host of a crowd, and as a guest from far away. All of it is on the loopback address."""

import asyncio
import json
import multiprocessing
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from statistics import median, quantiles

from tablee.bench import crowd
from tablee.bench.drag import drag_frame_ms
from tablee.bench.frames import sit
from tablee.bench.hosting import answer, hosting, most_players, start, wait_until, window
from tablee.bench.memory import memory_mb
from tablee.bench.relay import Relay
from tablee.bench.window import wait
from tablee.net.address import LOOPBACK, Address, address_at, read_address
from tablee.registry import game_ids
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.party import Party
from tablee.ui.pages.party import PartyPage

GAMES = 20
RECONNECTIONS = 1000
ROUND_TRIP_SECONDS = 0.2
DRAGS = 5  # of each kind, in turn, of which the median counts


@contextmanager
def _hosting_a_crowd(bistro: Bistro) -> Iterator[tuple[Party, Connection]]:
    with hosting(bistro) as party:
        assert party.connection.address
        context = multiprocessing.get_context("spawn")
        pipe, theirs = context.Pipe()
        process = context.Process(target=crowd.run, args=(party.connection.address.seat_url, theirs), daemon=True)
        process.start()
        theirs.close()
        answer(pipe)
        wait_until(lambda: len(party.visit.players()) == crowd.GUESTS)
        yield party, pipe
        process.kill()


def _show_final_scores(page: PartyPage) -> None:
    """So that memory is always read with the same things on the screen."""
    wait_until(lambda: page.client.view.result)
    page.stage_widget.pace = 0
    page.director.interrupt()
    wait(0.1)


def _play_games(bistro: Bistro, party: Party, pipe: Connection, seeds: range, order: str) -> dict[str, list[float]]:
    """The window is the shared screen meanwhile, with its animations on."""
    times: dict[str, list[float]] = {game: [] for game in game_ids()}
    for seed in seeds:
        game = game_ids()[seed % len(game_ids())]
        page = start(bistro, party, game, seed, host_names=[])
        page.stage_widget.pace = 1
        pipe.send(order)
        times[game] += answer(pipe)
        _show_final_scores(page)
    return times


def _p95_ms(seconds: list[float]) -> float:
    return round(1000 * quantiles(seconds, n=20)[-1], 1)


def _evening(bistro: Bistro) -> dict[str, object]:
    with _hosting_a_crowd(bistro) as (party, pipe):
        assert party.connection.hosting
        processes = {"table": party.connection.hosting.process.pid, "window": None}
        warm_up = len(game_ids())
        times = _play_games(bistro, party, pipe, range(warm_up), "play")
        before = {name: memory_mb("VmRSS", process) for name, process in processes.items()}
        _play_games(bistro, party, pipe, range(warm_up, warm_up + GAMES), "rush")
        pipe.send(RECONNECTIONS)
        answer(pipe)
        after = {name: memory_mb("VmRSS", process) for name, process in processes.items()}
    return {
        "move_ms_p95": _p95_ms([each for game in times.values() for each in game]),
        "move_ms_p95_by_game": {game: _p95_ms(each) for game, each in times.items()},
        "moves": sum(map(len, times.values())),
        "growth_mb": {name: was and round((after[name] or 0) - was, 1) for name, was in before.items()},
    }


@contextmanager
def _table_far_away(game: str) -> Iterator[Address]:
    table = [game, "--players", str(most_players(game)), "--guests", "1", "--level", "easy", "--seed", "1"]
    command = [sys.executable, "-P", "-m", "tablee", "serve", *table, "--port", "0", "--pace", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        address = read_address(server.stdout.readline())
        relay = Relay(int(address.place.rpartition(":")[2]), delay=lambda: ROUND_TRIP_SECONDS / 2)
        loop = asyncio.new_event_loop()
        loop.run_until_complete(relay.open())
        threading.Thread(target=loop.run_forever, daemon=True).start()
        try:
            yield address_at(LOOPBACK, relay.port, address.code)
        finally:
            loop.call_soon_threadsafe(relay.close)
            server.terminate()


def _join(bistro: Bistro, address: Address) -> PartyPage:
    bistro.staff.evenings.join(address, name="")
    wait_until(lambda: isinstance(bistro.page, PartyPage))
    assert isinstance(bistro.page, PartyPage)
    return bistro.page


def _drags(game: str) -> dict[str, float]:
    with (
        window() as alone,
        window() as host,
        window() as guest,
        _hosting_a_crowd(host) as (party, pipe),
        _table_far_away(game) as address,
    ):
        pages = {
            "alone": sit(alone, game, seed=1),
            "host": start(host, party, game, seed=1, host_names=[""]),
            "far_guest": _join(guest, address),
        }
        times: dict[str, list[float]] = {name: [] for name in pages}
        for _ in range(DRAGS):
            for name, page in pages.items():
                pipe.send("stir" if name == "host" else "rest")
                times[name].append(drag_frame_ms(page))
    return {name: median(each) for name, each in times.items()}


def measure() -> dict[str, object]:
    with window() as bistro:
        evening = _evening(bistro)
    return {**evening, "drag_frame_ms_p95": {game: _drags(game) for game in game_ids()}}


if __name__ == "__main__":
    print(json.dumps(measure()))
