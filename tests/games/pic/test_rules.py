from collections import Counter
from itertools import islice, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.games.pic.rules import refusals
from tablee.games.pic.rules.box import Square, line_between, squares_of
from tablee.games.pic.rules.encoding import decode
from tablee.games.pic.rules.moves import Lay, Pass, Special
from tablee.rules.contract import PUBLIC, NotYourTurn
from tablee.rules.dice import Dice
from tests.games.pic.examples import JAMMED, OPENING, table
from tests.games.pic.kit import census
from tests.playing import after, judge, new_match, random_turns, refusal_of, state_after


def test_the_box_and_the_deal():
    state = new_match("pic", 4).state
    position = state.position()
    assert census(state) == Counter("RGBYP" * 15 + "wwxx")
    assert [len(part) for part in (*position["hands"], position["market"], position["board"])] == [5] * 6
    assert len(set(position["waiters"])) == 4


def test_the_board_and_the_first_player_are_options():
    assert {new_match("pic", 3, seed).state.actors() for seed in range(20)} == {(0,), (1,), (2,)}
    positions = [new_match("pic", 3, seed, size=6, first=2).state.position() for seed in range(5)]
    assert {(len(position["board"]), position["turn"]) for position in positions} == {(6, 2)}


@pytest.mark.parametrize(
    ("span", "squares"), [("a3-c3", "a3 b3 c3"), ("d4-d2", "d2 d3 d4"), ("b2-d4", "b2 c3 d4"), ("b4-d2", "d2 c3 b4")]
)
def test_a_line_runs_in_any_of_four_directions_from_either_end(span, squares):
    board = state_after(OPENING, f"0 lay R {span}").view(0).board
    assert [str(square) for square in squares_of(4) if square.pile_on(board) == "R"] == squares.split()


def test_any_colour_may_be_laid_over_piles_of_different_heights():
    assert after(OPENING, "0 lay R a1-c1")["board"][0] == ["R", "RBR", "R", ""]
    assert after(OPENING, "0 lay B d4")["board"][3][3] == "B"


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("0 lay R a1-b1", refusals.PileTooTall(Square(0, 1), 2, laid=2)),
        ("0 lay B a2", refusals.PileTooTall(Square(1, 0), 1, laid=1)),
        ("0 lay R a1-b3", refusals.NotStraight()),
        ("0 lay R a4-d4", refusals.NotInHand("R", 3, 4)),
        ("0 lay R d4-e4", refusals.OffBoard(Square(3, 4))),
        ("0 wash a0", refusals.OffBoard(Square(-1, 0))),
        ("0 wash d4", refusals.NothingThere("w")),
        ("0 break b1", refusals.NotInHand("x", 0, 1)),
        ("0 pass", refusals.MustPlay(special_only=False)),
        ("0 take R", refusals.LayFirst()),
        ("1 lay G d4", NotYourTurn((0,))),
    ],
)
def test_each_refusal_names_its_cause(move, refusal):
    assert refusal_of(OPENING, move) == refusal


def test_a_pile_of_four_needs_five_and_a_pile_of_five_is_full():
    board = [["GGGG", "", "", "", ""], ["BBBBB", "", "", "", ""], *[[""] * 5] * 3]
    position = OPENING | {"board": board, "hands": ["RRRRR", ""]}
    assert refusal_of(position, "0 lay R a1-d1") == refusals.PileTooTall(Square(0, 0), 4, laid=4)
    assert refusal_of(position, "0 lay R a1-e1") is None
    assert refusal_of(position, "0 lay R a2-e2") == refusals.PileFull(Square(1, 0))


@pytest.mark.parametrize(
    ("plates", "squares", "refusal"),
    [
        ("R", [(0, 1)], None),  # two more plates could still cover that pile
        ("B", [(0, 1)], refusals.PileTooTall(Square(0, 1), 2, laid=1)),
        ("RB", [(3, 0), (3, 1)], refusals.MixedColours()),
        ("RR", [(3, 0), (3, 2)], refusals.GapInLine()),
        ("RR", [(3, 0), (3, 0)], refusals.SquareTwice()),
        ("RRR", [(2, 2), (2, 3), (3, 3)], refusals.NotStraight()),
    ],
)
def test_a_half_laid_line_is_checked_for_what_it_could_become(plates, squares, refusal):
    assert state_after(OPENING).check_draft(0, Lay.on(plates, *(Square(*each) for each in squares))) == refusal


def test_the_wash_removes_a_pile_and_the_broken_plate_its_top_and_both_are_followed_by_a_take():
    washed = after(OPENING, "0 wash b1")
    broken = after(OPENING | {"turn": 1}, "1 break b1")
    assert (washed["board"][0][1], washed["hands"][0], washed["phase"]) == ("", "RRRB", "take")
    assert (broken["board"][0][1], broken["hands"][1], broken["phase"]) == ("R", "GGYP", "take")


def test_the_market_is_refilled_only_after_the_take():
    assert after(OPENING, "0 lay R c3-d3")["market"] == "RGBYP"
    position = after(OPENING, "0 lay R c3-d3", "0 take PR")
    assert (position["hands"][0], position["market"], position["bag"], position["turn"]) == ("RRBPw", "GBYYY", "B", 1)


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("0 take R", refusals.WrongTakeCount(2, 1)),
        ("0 take RGB", refusals.WrongTakeCount(2, 3)),
        ("0 take YY", refusals.NotInMarket("Y")),
        ("0 lay B a4", refusals.TakeFirst(2)),
    ],
)
def test_you_take_back_to_five_from_the_market(move, refusal):
    assert refusal_of(OPENING, "0 lay R c3-d3", move) == refusal


def test_a_short_market_gives_what_there_is_and_an_empty_one_nothing():
    assert after(OPENING | {"market": "G", "bag": ""}, "0 lay R a3-c3", "0 take G")["hands"][0] == "GBw"
    assert after(OPENING | {"market": "", "bag": ""}, "0 lay R a3-c3")["turn"] == 1


def test_a_special_tile_with_a_target_must_be_played():
    assert refusal_of(JAMMED | {"hands": ["RGx", ""]}, "0 pass") == refusals.MustPlay(special_only=True)
    assert refusal_of(table(hands=["wx", ""]), "0 pass") is None


def test_a_pass_shows_the_hand_and_gives_the_others_one_last_compulsory_turn_with_no_take():
    assert state_after(JAMMED).view(1).hands[0] == ""
    assert state_after(JAMMED, "0 pass").view(1).hands[0] == "RGBYP"
    assert refusal_of(JAMMED, "0 pass", "1 pass") == refusals.MustPlay(special_only=False)
    position = after(JAMMED, "0 pass", "1 lay G a1-a2")
    assert (position["turn"], position["hands"][1], position["market"]) == (None, "Y", "RGBYP")


def test_each_waiter_collects_the_piles_topped_by_their_colour_and_no_others():
    assert state_after(JAMMED, "0 pass").view(PUBLIC).waiters == (None, None)
    view = state_after(JAMMED, "0 pass", "1 lay G a1-a2").view(PUBLIC)
    assert (view.result.scores, view.waiters, view.dishwashers()) == ((2, 10), ("R", "G"), (0,))


def test_ties_are_shared():
    view = state_after(table("RR GG B Y", waiters="RGBY", hands=[""] * 4, turn=None, passed=0)).view(0)
    assert (view.result.winners, view.dishwashers()) == ((0, 1), (2, 3))


def test_a_view_remembers_what_rivals_took_until_they_play_it():
    moves = ["0 lay R c3-d3", "0 take PG", "1 lay Y a4", "1 take Y", "0 lay P b4"]
    assert [state_after(OPENING, *moves[:count]).view(1).hands[0] for count in (2, 5)] == ["GP", "G"]


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(0, 45), st.sampled_from([4, 5, 6]))
def test_the_engine_lists_exactly_what_the_checks_accept(seed, turns, size):
    match = new_match("pic", 2, seed, size=size)
    for seat, _ in islice(random_turns(match, Random(seed)), turns, turns + 2):
        if not match.state.engine.to_take:
            squares = squares_of(size)
            lines = {line for ends in product(squares, squares) if (line := line_between(*sorted(ends)))}
            tried = [Lay(colour * len(line), line) for colour in "RGBYP" for line in lines]
            tried += [*(Special(tile, square) for tile in "wx" for square in squares), Pass()]
            assert set(match.state.moves(seat)) == {move for move in tried if match.state.allows(seat, move)}


@pytest.mark.parametrize("seed", range(6))
def test_a_playout_is_a_legal_game(seed):
    match = new_match("pic", 2 + seed % 3, seed)
    dice = Dice(seed)
    while actors := match.state.actors():
        engine = match.state.engine
        assert match.play(actors[0], decode(engine, engine.random_move(dice))) is None


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"bag": "R" * 15}, "box holds 15"),
        ({"waiters": "RR"}, "box holds 1"),
        ({"hands": ["RRRRRR", ""]}, "up to 5 tiles"),
        ({"board": [["w"] * 4] * 4}, "up to 5 plates"),
        ({"board": [[""] * 4] * 5}, "board must be"),
        ({"phase": "take"}, "nothing to take"),
        ({"turn": 2}, "turn must be a seat"),
    ],
)
def test_an_impossible_position_is_an_error(change, problem):
    assert problem in judge(position=OPENING | change)["error"]
