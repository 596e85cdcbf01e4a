"""MONKEY_ACTIONS sets how many actions each run takes, and MONKEY_SEED which ones."""

import os
from random import Random

import pytest

from tablee.registry import game_ids
from tests.playing import SlowThinker
from tests.ui.monkey import Monkey

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "100"))
SEED = os.environ.get("MONKEY_SEED", "0")


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("people", [1, 2])
def test_nothing_raises_or_strands_a_piece_or_shows_other_than_the_view(
    open_window, qtbot, hasty_reviewer, game, people
):
    window = open_window(thinker := SlowThinker())
    rng = Random(f"{SEED}/{game}/{people}")
    window.staff.reviews.analyst.effort = 0
    monkey = Monkey(qtbot, window, thinker, game, people, rng)
    for number in range(1, 5 * ACTIONS + 1):
        monkey.act()
        if number % 25 == 0:
            monkey.inspect()
            if number >= ACTIONS and all(monkey.met[moment] for moment in ("animating", "thinking", "decisions")):
                print(game, people, number, dict(monkey.met))
                return
    pytest.fail(f"the monkey missed some kind of moment: {monkey.met}")
