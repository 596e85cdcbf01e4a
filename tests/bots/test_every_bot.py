from importlib import import_module
from itertools import islice
from random import Random

import pytest

from tablee.bots.contract import ALL_LEVELS, Question, answer
from tests.playing import SMALLEST_AND_LARGEST, new_match, random_turns


@pytest.mark.parametrize(("game", "players"), SMALLEST_AND_LARGEST)
@pytest.mark.parametrize("level", ALL_LEVELS)
def test_a_bot_plays_legally_and_the_same_whatever_is_hidden(game, players, level):
    match = new_match(game, players)
    rng = Random(3)
    kit = import_module(f"tests.games.{game}.kit")
    for seat, _ in islice(random_turns(match, rng), 0, 56, 7):
        other = match.state.copy()
        kit.scramble(other, seat, rng)
        choices = [answer(Question(game, level, state.view(seat), "seed")) for state in (match.state, other)]
        assert choices[0] == choices[1]
        assert match.state.check(seat, choices[0]) is None
