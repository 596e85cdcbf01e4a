from random import Random

import pytest

from tablee.games.toque.rules import refusals
from tablee.rules.contract import EVERYTHING, PUBLIC, GameOver
from tests.games.toque.examples import COOKING, RIGHT_VOTES, SERVES, VOTING, WORKED_ROUND
from tests.playing import after, judge, new_match, random_turns, refusal_of, state_after


def test_the_worked_round():
    votes = ["0 vote 2 1 3 4", "1 vote 2 3 4 1", "2 vote 2 4 1 3", "3 vote 2 1 3 4"]
    assert after(WORKED_ROUND, *votes[:3])["totals"] == [0, 0, 0, 0]
    assert after(WORKED_ROUND, *votes)["totals"] == [4, 1, 1, 2]


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_everyone_is_dealt_twelve_tiles_and_a_theme(players):
    state = new_match("toque", players).state
    assert [len(rack) for rack in state.racks] == [12] * players
    assert len(set(state.themes)) == players


def test_three_cooks_get_an_intruder():
    column = after(COOKING, *SERVES)["column"]
    assert len(column) == 4
    assert set(column) > set(COOKING["themes"])


def test_four_cooks_get_none_and_the_column_is_shuffled():
    cooking = WORKED_ROUND | {"phase": "cook", "column": [], "menus": [None, *WORKED_ROUND["menus"][1:]]}
    serve = f"0 serve {WORKED_ROUND['menus'][0]}"
    columns = {tuple(judge(position=cooking, moves=[serve], seed=seed)["position"]["column"]) for seed in range(9)}
    assert len(columns) > 4
    assert {frozenset(column) for column in columns} == {frozenset(cooking["themes"])}


def test_a_slate_and_its_tiles_stay_hidden_until_all_are_served():
    state = state_after(COOKING, *SERVES[:2])
    for viewer in (2, PUBLIC):
        assert state.view(viewer).menus == (None, None, None)
        assert state.view(viewer).unused(0) == tuple(COOKING["racks"][0])
    assert state.view(EVERYTHING).menus[1]
    assert state_after(COOKING, *SERVES).view(PUBLIC).unused(0) == ("nem", "violet")


def test_seats_act_in_any_order_but_once():
    assert after(COOKING, SERVES[2])["turn"] == 0
    assert refusal_of(COOKING, SERVES[2], SERVES[2]) == refusals.AlreadyDone("cook")
    assert refusal_of(VOTING, "1 vote 3 4 1", "1 vote 3 4 1") == refusals.AlreadyDone("vote")


def test_each_phase_has_its_move():
    assert refusal_of(COOKING, "0 keep") == refusals.WrongPhase("cook")
    assert refusal_of(VOTING, SERVES[0]) == refusals.WrongPhase("vote")
    assert refusal_of(VOTING, *RIGHT_VOTES, "0 vote 3 4 1") == refusals.WrongPhase("clear")


@pytest.mark.parametrize(
    ("tokens", "refusal"),
    [
        ("3 4 4", refusals.TokenUsedTwice(4)),
        ("3 3 1", refusals.TokenUsedTwice(3, is_own=True)),
        ("2 4 1", refusals.WrongOwnToken(2, 3)),
        ("3 4 5", refusals.NoSuchToken(5, 4)),
        ("3 0 1", refusals.NoSuchToken(0, 4)),
        ("3 4", refusals.WrongTokenCount(2, 3)),
        ("3 4 -", refusals.WrongTokenCount(2, 3)),
        ("3 4 1 2", refusals.WrongTokenCount(4, 3)),
    ],
)
def test_each_slate_takes_a_different_token_and_your_own_takes_yours(tokens, refusal):
    assert refusal_of(VOTING, f"0 vote {tokens}") == refusal


def test_a_vote_for_the_intruder_loses_that_vote_only():
    assert after(VOTING, *RIGHT_VOTES)["totals"] == [4, 4, 4]
    assert after(VOTING, "0 vote 3 2 1", *RIGHT_VOTES[1:])["totals"] == [3, 3, 4]


def test_keeping_draws_back_to_twelve_and_redrawing_takes_twelve_new():
    kept, redrawn = (after(VOTING, *RIGHT_VOTES, f"0 {choice}")["racks"][0] for choice in ("keep", "redraw"))
    assert (len(kept), len(redrawn)) == (12, 12)
    assert set(kept) & set(VOTING["racks"][0]) == {"nem", "violet"}
    assert not set(redrawn) & set(VOTING["racks"][0])


def test_everyone_gets_a_new_theme():
    position = after(VOTING, *RIGHT_VOTES, "2 keep", "0 keep", "1 redraw")
    assert (position["phase"], position["round"], position["column"]) == ("cook", 2, [])
    assert not set(position["themes"]) & set(VOTING["column"])


def test_the_game_ends_with_the_last_scoring_and_equal_totals_share_the_win():
    last = VOTING | {"round": 4, "totals": [5, 5, 1]}
    state = state_after(last, *RIGHT_VOTES)
    assert (state.result().scores, state.result().winners, state.position()["turn"]) == ((9, 9, 5), (0, 1), None)
    assert refusal_of(last, *RIGHT_VOTES, "0 keep") == GameOver()


def test_a_finished_game_can_take_one_more_round():
    position = after(VOTING | {"round": 4}, *RIGHT_VOTES, "1 encore", "0 keep", "1 keep", "2 keep")
    assert (position["round"], position["rounds"], position["totals"]) == (5, 5, [4, 4, 4])
    assert refusal_of(VOTING, "0 encore") == refusals.WrongPhase("vote")


def test_an_empty_bag_or_deck_is_refilled_from_its_discards():
    match = new_match("toque", 6, rounds=12)
    match.state.rounds = 20  # 120 themes
    for _ in random_turns(match, Random(1)):
        assert [len(set(rack)) for rack in match.state.racks] == [12] * 6
        assert len(set(match.state.themes)) == 6
    assert len(match.record().shuffles) >= 2 + 20 + 3  # the deal, a column a round, and refills


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"racks": VOTING["racks"][:2]}, "3 to 6 cooks"),
        ({"racks": [VOTING["racks"][0]] * 3}, "appears 3 times"),
        ({"themes": ["gras", "gras", "ski"]}, "appears 2 times"),
        ({"themes": ["gras", "ski", "noel"]}, "every cook's theme"),
        ({"column": VOTING["themes"]}, "4 themes"),
        ({"menus": [None] * 3}, "every menu is served"),
        ({"menus": VOTING["menus"][::-1]}, "menus[0]"),
        ({"votes": [[3, 4, 1], None, None]}, "yet to act"),
        ({"votes": [None, [], None]}, "votes[1]"),
        ({"round": 5}, "round must be"),
        ({"totals": [0, "1", 0]}, "totals[1] must be a whole number"),
        ({"phase": "eat"}, "phase must be"),
    ],
)
def test_an_impossible_position_is_an_error(change, problem):
    assert problem in judge(position=VOTING | change)["error"]
