"""Measures, through the referee, how many menus cooked without the bots' data a chef matches to their themes.

.venv/bin/python tools/measure_chefs.py [evaluation|tuning] [LEVEL]

The menus in tools/chefs are model-labelled: cooked from random racks, with no sight of the tags or the links.
Tune on `tuning` only.
"""

import csv
import json
import sys
from pathlib import Path
from random import Random

from tablee.match.referee import judge_line

TABLES = 600


def seat_cooks(entries, cooks, rng):
    """Cooks whose themes and racks could be at one table."""
    table = []
    while len(table) < cooks:
        table = []
        taken = set()
        for entry in rng.sample(entries, len(entries)):
            pieces = {f"theme {entry['theme']}", *entry["rack"].split()}
            if len(table) < cooks and not pieces & taken:
                table.append(entry)
                taken |= pieces
    return table


def share_right(entries, cooks, level):
    rng = Random(0)
    right = 0
    for _ in range(TABLES):
        table = seat_cooks(entries, cooks, rng)
        themes = [entry["theme"] for entry in table]
        column = rng.sample(themes, cooks)
        position = {"game": "toque", "phase": "vote", "turn": 0, "themes": themes, "column": column}
        position |= {"racks": [entry["rack"].split() for entry in table], "menus": [entry["menu"] for entry in table]}
        reply = judge_line(json.dumps({"position": position, "bot": level}).encode())
        _seat, _verb, *tokens = reply["choice"]["move"].split()
        guesses = [column[int(token) - 1] for token in tokens[1:]]  # the first is on the voter's own slate
        right += sum(guess == theme for guess, theme in zip(guesses, themes[1:], strict=True))
    return right / (TABLES * (cooks - 1))


def read_entries(name):
    with (Path(__file__).parent / "chefs" / ("menus" if name == "tuning" else "held-out") / f"{name}.csv").open(
        encoding="utf-8"
    ) as file:
        return list(csv.DictReader(file))


if __name__ == "__main__":
    name = sys.argv[1] if sys.argv[1:] else "evaluation"
    level = sys.argv[2] if sys.argv[2:] else "expert"
    for cooks in (4, 6):
        print(f"{level} among {cooks} cooks: {share_right(read_entries(name), cooks, level):.1%}")
