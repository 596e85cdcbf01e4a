import subprocess
import sys

import pytest

from tablee.rules import dice

SCRIPT = """
from tablee.bench.playouts import use_source
{first}
from tablee.rules import dice
from tests.playing import bot_move, new_match
print(dice.__file__.endswith(".py"))
for game in ("pic", "toc", "boursicocotte"):
    match = new_match(game)
    print(match.state.random_game(dice.Dice(1)))
    for turn in range(60):
        level = "expert" if turn == 59 else "easy" if turn % 9 else "medium"
        match.play(match.state.actors()[0], bot_move(match.state, level))
    print(match.record().moves)
"""


@pytest.mark.skipif(dice.__file__.endswith(".py"), reason="nothing was compiled")
def test_the_compiled_engines_play_the_same_moves_as_their_source():
    compiled, source = (
        subprocess.check_output([sys.executable, "-c", SCRIPT.format(first=first)], text=True).splitlines()
        for first in ("", "use_source()")
    )
    assert (compiled[0], source[0]) == ("False", "True")
    assert compiled[1:] == source[1:]
