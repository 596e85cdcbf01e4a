from random import Random

import pytest

from tablee.games.boursicocotte.rules.events import Answered
from tablee.games.boursicocotte.rules.purse import total
from tablee.games.boursicocotte.rules.recall import purse_bounds
from tablee.games.boursicocotte.rules.sampling import likely_engines
from tests.games.boursicocotte.examples import FAIR
from tests.playing import bot_move, new_match, random_turns, state_after

# Seats 0 and 1 have shown their whole purses to seat 2, each caught bluffing.
EXPOSED = FAIR | {
    "turn": 2,
    "pile": ["pig", "cat", "cat"],
    "money": [[10, 100], [50, 200], [0]],
    "rules": {"caught": "free"},
}
BOTH_CAUGHT = ["2 auction", "0 bid 120", "1 pass", "2 sell", "1 bid 260", "2 sell"]


def sums_guessed(*trade):
    view = state_after(EXPOSED, *BOTH_CAUGHT, *trade).view(2)
    return {total(engine.purses[0]) for engine in likely_engines(view, 60, Random(0))}


def test_whoever_won_an_unseen_trade_paid_more():
    assert sums_guessed("0 trade 1 cow 2 100", "1 counter 50") == {110 - 100 + 50}


def test_whoever_lost_it_was_paid_more():
    assert sums_guessed("0 trade 1 cow 2 100", "1 counter 200") == {110 - 10 + 50, 110 - 10 + 200, 110 - 100 + 200}


def test_a_later_payment_tells_what_was_in_the_envelope():
    trade = ["0 trade 1 cow 2 100", "1 counter 200"]
    assert sums_guessed(*trade, "1 auction", "2 pass", "0 bid 50", "2 pass", "1 keep 50 100") == {210 + 150}


@pytest.mark.parametrize("players", [3, 5])
def test_guesses_through_a_whole_game_hold_the_right_cards_and_stay_near_the_truth(players):
    match = new_match("boursicocotte", players)
    errors = []
    while actors := match.state.actors():
        if match.state.phase == "choose":
            truth = match.state.engine.purses
            guess = likely_engines(match.state.view(0), 1, Random(0))[0].purses
            assert (guess[0], sum(guess)) == (truth[0], sum(truth))
            errors.append(abs(total(guess[1]) - total(truth[1])))
        match.play(actors[0], bot_move(match.state, "medium", len(match.played)))
    assert sum(errors) / len(errors) < 100


@pytest.mark.parametrize("seed", range(3))
def test_what_is_known_of_a_purse_is_true_and_is_exact_until_an_unseen_trade(seed):
    match = new_match("boursicocotte", seed=seed)
    for _turn in random_turns(match, Random(seed)):
        view = match.state.view(0)
        has_missed_a_trade = any(isinstance(event, Answered) and event.offer is None for event in view.history)
        for seat, bounds in enumerate(purse_bounds(view)):
            assert bounds.least <= sum(match.state.purse(seat)) <= bounds.most
            assert has_missed_a_trade or bounds.least == bounds.most
