"""A window that hosts six phones, while an expert thinks."""

import json
import multiprocessing
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median, quantiles
from time import monotonic

from tablee.bench import phone_party
from tablee.bench.drag import drag_frame_ms, expert_thinking, take_part
from tablee.bench.hosting import answer, hosting, start, wait_until, window
from tablee.bench.memory import memory_mb
from tablee.bench.window import wait
from tablee.registry import game_ids
from tablee.ui.pages.party import PartyPage

PLAY_SECONDS = 90
DRAGS = 3  # of which the median counts


def _p95(milliseconds: list[float]) -> float:
    return round(quantiles(milliseconds, n=20, method="inclusive")[-1], 1)


def _painter_mb(table: int | None) -> float | None:
    """It is the child of the table's process that has loaded Qt."""
    for children in Path(f"/proc/{table}").glob("task/*/children"):
        for child in children.read_text().split():
            if "libQt6Gui" in Path(f"/proc/{child}/maps").read_text():
                return memory_mb("VmHWM", int(child))
    return None


def _play_along(page: PartyPage) -> None:
    page.stage_widget.pace = 1
    until = monotonic() + PLAY_SECONDS
    while monotonic() < until:
        take_part(page)
        page.director.advance()
        wait(0.2)
    page.stage_widget.pace = 0
    page.director.interrupt()


def _measure(game: str, pipe: Connection) -> dict[str, object]:
    with window() as bistro, hosting(bistro) as party:
        assert party.connection.hosting
        pipe.send((game, str(party.connection.address)))
        answer(pipe)
        wait_until(lambda: len(party.visit.players()) == phone_party.PHONES)
        page = start(bistro, party, game, seed=1, host_names=[""])
        with expert_thinking(game):
            _play_along(page)
        drags = [drag_frame_ms(page, after_moves=0) for _ in range(DRAGS)]
        pipe.send(None)
        seen = answer(pipe)
        return {
            "touch_to_lit_ms_p95": _p95(seen["lit"]),
            "touch_to_lit_ms_median": round(median(seen["lit"]), 1),
            "touches": len(seen["lit"]),
            "deed_to_answer_ms_p95": _p95(seen["answered"]),
            "first_turn_kb": round(max(seen["bytes"]) / 1000),
            "painter_mb": _painter_mb(party.connection.hosting.process.pid),
            "host_drag_ms_p95": median(drags),
        }


def measure() -> dict[str, object]:
    context = multiprocessing.get_context("spawn")
    pipe, theirs = context.Pipe()
    process = context.Process(target=phone_party.run, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    figures: dict[str, object] = {game: _measure(game, pipe) for game in game_ids()}
    pipe.send(None)
    process.join()
    return figures


if __name__ == "__main__":
    print(json.dumps(measure()))
