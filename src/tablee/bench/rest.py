"""The share of a core that each screen and sheet takes while nobody touches it."""

import json
from time import perf_counter, process_time

from tablee.bench.screens import tour
from tablee.bench.window import quiet_bistro, wait
from tablee.ui.app.bistro import Bistro
from tablee.ui.pages.table_page import TablePage

SETTLING_SECONDS = 0.03
MEASURED_SECONDS = 0.3
SETTLING_ROUNDS = 3  # one long piece of work can fill a round, and leave its repaint for the next


def _share_at_rest(bistro: Bistro) -> float:
    while (study := bistro.staff.reviews.study) and not study.review.is_done:
        wait(SETTLING_SECONDS)
    for _ in range(SETTLING_ROUNDS):
        wait(SETTLING_SECONDS)
    if isinstance(bistro.page, TablePage):
        bistro.page.stage_widget.pace = 1  # as in play; the tour itself skips the animations
    clock_before = perf_counter()
    work_before = process_time()
    wait(MEASURED_SECONDS)
    share = (process_time() - work_before) / (perf_counter() - clock_before)
    if isinstance(bistro.page, TablePage):
        bistro.page.stage_widget.pace = 0
    return round(share, 4)


def measure() -> dict[str, float]:
    with quiet_bistro() as bistro:
        bistro.staff.reviews.analyst.effort = 0.02
        bistro.show()
        return {name: _share_at_rest(bistro) for name in tour(bistro)}


if __name__ == "__main__":
    print(json.dumps(measure()))
