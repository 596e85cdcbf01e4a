"""How long a review takes to show its chart and its mistakes: for a game just played, and for an older one."""

import json
from random import Random
from time import perf_counter

from tablee.bench.window import quiet_bistro, wait
from tablee.bots.contract import Question
from tablee.match.record import Record
from tablee.match.setup import quick_setup
from tablee.registry import game_ids, manifest_of
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.window_thinker import WindowThinker
from tablee.ui.pages.table_page import TablePage

SECONDS_A_DECISION = 1  # of a brisk player, who watches no animation
GLANCE = 0.02
SEED = 1


def _play(bistro: Bistro, game: str) -> Record:
    bistro.start_game(quick_setup(game, Random(SEED)), SEED)
    page = bistro.page
    assert isinstance(page, TablePage)
    client = page.client
    while not client.view.result:
        if client.actor is not None:
            wait(SECONDS_A_DECISION)
            client.play(Question(game, "medium", client.view, str(client.played))())
            page.director.advance()
        wait(GLANCE)
    record = bistro.staff.tables.record()
    assert record
    return record


def _time_review(bistro: Bistro, record: Record) -> dict[str, float]:
    started = perf_counter()
    bistro.staff.reviews.open(record)
    study = bistro.staff.reviews.study
    assert study
    wait(GLANCE)
    while not study.review.is_charted:
        wait(GLANCE)
    charted = perf_counter()
    while not study.review.is_done:
        wait(GLANCE)
    return {"chart_s": round(charted - started, 1), "mistakes_s": round(perf_counter() - started, 1)}


def _measure(game: str) -> dict[str, dict[str, float]]:
    figures = {}
    record = None
    for case in ("just_played", "older"):
        with quiet_bistro(WindowThinker(), WindowThinker(is_in_background=True)) as bistro:
            bistro.show()
            record = record or _play(bistro, game)
            figures[case] = _time_review(bistro, record)
            bistro.close()
    return figures


if __name__ == "__main__":
    print(json.dumps({game: _measure(game) for game in game_ids() if manifest_of(game).appraiser}))
