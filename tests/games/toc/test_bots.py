from random import Random

import pytest

from tablee.bots.contract import LEVELS
from tablee.games.toc.bots.inference import cards_ruled_out, likely_deal
from tablee.games.toc.bots.prospects import prospects
from tablee.games.toc.rules.engine import ACE, KING
from tests.games.toc.examples import board
from tests.playing import bot_move, new_match, play_out, state_after


@pytest.mark.parametrize("level", LEVELS)
def test_a_spare_entry_card_goes_to_a_partner_who_needs_one(level):
    hands = [["A", "K", "K", "A", "8"], *[["2", "9", "10", "J", "Q"]] * 3]
    assert str(bot_move(state_after(board("", [10], hands=hands, swap=[None] * 4)), level)) in ("give K", "give A")


def test_a_bot_keeps_the_one_entry_card_that_it_needs():
    assert str(bot_move(state_after(board("K 5 6 8", swap=[None] * 4)), "medium")) != "give K"


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_a_bot_eats_a_rival_and_spares_its_partner(level):
    assert str(bot_move(state_after(board("5", [1, 20], [6], [25])), level)) == "play 5 0:1-6"


def prospects_with(*pawns):
    return prospects(state_after(board("5", *pawns)).engine.track, 0)


def test_prospects_are_even_between_equals_and_grow_with_a_well_filled_garage():
    assert prospects_with([], [], [], []) == 0.5
    assert 0.5 < prospects_with([5]) < prospects_with(["g1"]) < prospects_with(["g4"])
    shared = prospects_with(["g3", "g4"], [], ["g3", "g4"])
    assert prospects_with(["g1", "g2", "g3", "g4"]) > shared


def test_medium_beats_random():
    results = [play_out(new_match("toc", 4, seed), ["medium", "random"] * 2) for seed in range(6)]
    assert [result.winners for result in results] == [(0, 2)] * 6


def test_the_expert_deals_no_entry_card_to_a_seat_that_could_not_enter():
    position = board("5", [1], hands=[["5", "6"], ["3", "9", "8"], ["Q", "Q"], ["J", "J"]], pack=list("24567" * 2))
    view = state_after(position, "0 play 5 0:1-6", "1 discard 9").view(2)
    deals = [likely_deal(view, cards_ruled_out(view), Random(seed)) for seed in range(40)]
    assert not any({ACE, KING} & set(deal.hands[1]) for deal in deals)
    assert any({ACE, KING} & set(deal.hands[3]) for deal in deals)
