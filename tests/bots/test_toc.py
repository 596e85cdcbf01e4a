import pytest

from tablee.bots.contract import LEVELS
from tests.games import bot_move, new_match, play_out, state_after
from tests.rules.toc.examples import board


@pytest.mark.parametrize("level", LEVELS)
def test_a_spare_entry_card_goes_to_a_partner_who_needs_one(level):
    assert str(bot_move(state_after(board("K 5 6 8", [10], swap=[None] * 4)), level)) == "give K"


def test_a_bot_keeps_the_one_entry_card_that_it_needs():
    assert str(bot_move(state_after(board("K 5 6 8", swap=[None] * 4)), "medium")) != "give K"


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_a_bot_eats_a_rival_and_spares_its_partner(level):
    assert str(bot_move(state_after(board("5", [1, 20], [6], [25])), level)) == "play 5 0:1-6"


def test_medium_beats_random():
    results = [play_out(new_match("toc", 4, seed), ["medium", "random"] * 2) for seed in range(6)]
    assert [result.winners for result in results] == [(0, 2)] * 6
