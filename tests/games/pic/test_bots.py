import pytest

from tablee.games.pic.bots.inference import colour_odds
from tests.games.pic.examples import table
from tests.playing import bot_move, new_match, play_out, state_after


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_a_last_turn_goes_for_the_tall_pile(level):
    position = table("GBY BYG GYB YBG", hands=["RRRR", ""], passed=1, waiters="RG")
    assert str(bot_move(state_after(position), level)) == "lay R a1-d1"


def test_medium_beats_easy():
    results = [play_out(new_match("pic", 2, seed, size=4), ["medium", "easy"]) for seed in range(8)]
    assert sum(result.winners == (0,) for result in results) >= 6


def test_the_expert_reads_a_rivals_colour_from_their_play():
    state = state_after(table("GB GB . .", hands=["YYYRR", "GG"]), "0 lay Y a1-c1", "0 take YRG")
    odds = colour_odds(state.view(1).history, 2)[0]
    assert (max(odds, key=odds.get), min(odds, key=odds.get)) == ("Y", "B")
