"""The window at 1920×1080: a drag on each table while an expert thinks, memory over many games, and rest."""

import json
import sys
from random import Random
from time import process_time

from tablee.bench.drag import drag_frame_ms
from tablee.bench.memory import memory_mb
from tablee.bench.screens import play_turn
from tablee.bench.window import quiet_bistro, wait
from tablee.host.host import Host
from tablee.match.setup import quick_setup
from tablee.registry import game_ids, game_named
from tablee.ui.app.bistro import Bistro
from tablee.ui.pages.table_page import TablePage

GAMES = 20
WARM_UP = 4
SHOWN_EVERY = 10


def sit(bistro: Bistro, game: str, seed: int) -> TablePage:
    """At the game's largest table, with easy rivals so that no time goes on waiting for them."""
    bistro.start_game(quick_setup(game, Random(seed), game_named(game).player_counts[-1], "easy"), seed)
    wait(0)
    assert isinstance(bistro.page, TablePage)
    return bistro.page


def _host_of(bistro: Bistro) -> Host:
    assert bistro.staff.tables.host
    return bistro.staff.tables.host


def _peak_mb() -> float | None:
    if sys.platform == "darwin":
        import resource

        return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20, 1)
    return memory_mb("VmHWM")


def _play_games(bistro: Bistro, seeds: range) -> None:
    for seed in seeds:
        page = sit(bistro, game_ids()[seed % len(game_ids())], seed)
        _host_of(bistro).on_change = lambda: None  # the disk is not what is measured
        while not page.client.view.result:
            play_turn(page.client)
            if page.client.view.result or page.client.decisions_made % SHOWN_EVERY == 0:
                page.director.advance()
                wait(0)


def idle_cpu_share(bistro: Bistro) -> float:
    sit(bistro, game_ids()[0], seed=1).stage_widget.pace = 1
    wait(1)
    started = process_time()
    wait(2)
    return round((process_time() - started) / 2, 4)


def measure() -> dict[str, object]:
    with quiet_bistro() as bistro:
        bistro.resize(1920, 1080)
        bistro.show()
        drags = {game: drag_frame_ms(sit(bistro, game, seed=1)) for game in game_ids()}
        _play_games(bistro, range(WARM_UP))
        before = memory_mb("VmRSS")
        _play_games(bistro, range(WARM_UP, WARM_UP + GAMES))
        after = memory_mb("VmRSS")
        return {
            "drag_frame_ms_p95": drags,
            "peak_mb": _peak_mb(),
            "growth_mb_over_20_games": before and after and round(after - before, 1),
            "idle_cpu_share": idle_cpu_share(bistro),
        }


if __name__ == "__main__":
    print(json.dumps(measure()))
