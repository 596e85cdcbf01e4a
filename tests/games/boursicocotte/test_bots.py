import pytest

from tablee.bots.contract import LEVELS
from tablee.games.boursicocotte.bots.standing_bids import BidUpTo
from tablee.games.boursicocotte.rules.moves import PASS, Bid, Trade
from tests.games.boursicocotte.examples import BLUFF, FAIR
from tests.playing import bot_move, new_match, play_out, state_after


@pytest.mark.parametrize("ending", ["pile", "families"])
@pytest.mark.parametrize("players", [3, 5])
def test_bots_finish_briskly_and_complete_families(ending, players):
    match = new_match("boursicocotte", players, ending=ending)
    play_out(match, ["medium", "easy", "medium", "medium", "easy"])
    assert len(match.played) < 700
    assert match.state.engine.farms.count(4) >= (10 if ending == "families" else 4)


@pytest.mark.parametrize("level", ["medium", "strong", "expert"])
def test_a_rich_farmer_completes_a_family_before_the_last_sale(level):
    move = bot_move(state_after(FAIR | {"pile": ["cat"], "money": [[0, 100, 500], [10], [10]]}), level)
    assert isinstance(move, Trade)
    assert (move.animal, move.count, sum(move.notes) > 10) == ("cow", 2, True)


def test_the_expert_prefers_a_slim_chance_to_a_narrow_and_certain_loss():
    animals = [{"cow": 2}, {"cow": 2, "hen": 4}, {}]
    position = FAIR | {"pile": ["cat"], "animals": animals, "money": [[0, 50, 100], [10, 10, 50, 100], [10]]}
    assert all(isinstance(bot_move(state_after(position), "expert", seed), Trade) for seed in range(4))


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_challenges_a_farmer_who_is_surely_richer(level):
    animals = [{"cow": 2, "hen": 1}, {"cow": 2, "hen": 1}, {}]
    money = [[0, 100], [0, 0, 0, 0], [500]]
    position = FAIR | {"turn": 2, "pile": ["cat", "dog", "dog", "pig"], "animals": animals, "money": money}
    sale = ["2 auction", "0 pass", "1 bid 500", "0 pass", "2 keep 500"]
    assert {str(bot_move(state_after(position, *sale), level, seed)) for seed in range(3)} == {"auction"}


def test_a_bid_jumps_for_an_animal_that_matters():
    position = FAIR | {
        "pile": ["horse", "cat"],
        "animals": [{}, {"horse": 3}, {}],
        "money": [[], [10, 50, 100, 200], [200]],
    }
    assert bot_move(state_after(position, "0 auction"), "medium").amount >= 50


def test_a_standing_bid_stops_at_its_limit_and_lapses_with_its_auction():
    standing_bid = BidUpTo.in_auction(state_after(FAIR, "0 auction").view(2), 30)
    calls = [standing_bid(state_after(FAIR, "0 auction", f"1 bid {amount}").view(2)) for amount in (10, 20, 30)]
    assert calls == [Bid(20), Bid(30), PASS]
    assert standing_bid(state_after(FAIR, *BLUFF).view(2)) is None
