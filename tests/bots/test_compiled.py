import subprocess
import sys

import pytest

from tablee.bots import effort

SCRIPT = """
from tablee.bench.playouts import use_source
{first}
from tablee.bots import effort
effort.SLOW_SHARE = 1
from tablee.rules import dice
from tests.playing import bot_move, new_match
print(not effort.IS_COMPILED)
for game in ("pic", "toc", "boursicocotte"):
    match = new_match(game)
    print(match.state.random_game(dice.Dice(1)))
    for turn in range(60):
        level = "expert" if turn == 59 else "easy" if turn % 9 else "medium"
        match.play(match.state.actors()[0], bot_move(match.state, level))
    print(match.record().moves)
"""


@pytest.mark.skipif(not effort.IS_COMPILED, reason="nothing was compiled")
def test_the_compiled_engines_play_the_same_moves_as_their_source():
    compiled, source = (
        subprocess.check_output([sys.executable, "-c", SCRIPT.format(first=first)], text=True).splitlines()
        for first in ("", "use_source()")
    )
    assert (compiled[0], source[0]) == ("False", "True")
    assert compiled[1:] == source[1:]


@pytest.mark.parametrize(("is_compiled", "playouts"), [(True, 900), (False, 225)])
def test_an_expert_makes_do_with_fewer_playouts_where_nothing_was_compiled(monkeypatch, is_compiled, playouts):
    monkeypatch.setattr(effort, "IS_COMPILED", is_compiled)
    assert effort.afforded(900) == playouts
