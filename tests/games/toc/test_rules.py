from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.games.toc.rules import refusals
from tablee.games.toc.rules.box import GARAGE, RANKS
from tablee.games.toc.rules.events import Dealt
from tablee.games.toc.rules.moves import Hop, Play
from tablee.rules.contract import PUBLIC, NotYourTurn
from tests.games.toc.examples import FULL, board
from tests.games.toc.kit import census
from tests.playing import after, judge, new_match, random_turns, refusal_of, state_after


def pawns_after(position, move):
    return [set(own) for own in after(position, f"0 play {move}")["pawns"]]


def legal(position):
    return [entry["move"] for entry in judge(position=position, legal=True)["legal"]]


@pytest.mark.parametrize(("players", "sizes"), [(4, [4, 4, 5, 4, 4, 5]), (6, [4, 5, 4, 5, 4, 5])])
def test_a_pack_is_dealt_in_hands_and_no_card_vanishes_when_the_next_player_reshuffles(players, sizes):
    match = new_match("toc", players)
    assert (match.state.view(0).hand_sizes, match.state.actors()[0]) == ((5,) * players, 0)
    for _ in random_turns(match, Random(0)):
        assert census(match.state)[0] == Counter(RANKS * 4 + ("X",) * (players - 4))
        if match.state.swapping and not any(match.state.gifts):
            assert match.state.actors()[0] == (match.state.dealer + 1) % players
    deals = [event for event in match.events if isinstance(event, Dealt)][:6]
    assert [deal.cards for deal in deals] == sizes
    assert [deal.dealer for deal in deals] == ([3, 3, 0, 0, 0, 1] if players == 4 else [5, 0, 0, 1, 1, 2])


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    position = board("5", [1], hands=[["5"], [], [], []], pack=[*RANKS, "A", "2", "3"], dealer=1)
    assert after(position, "0 play 5 0:1-6")["hands"][2] == ["A", "5", "9", "K"]


def test_partners_choose_before_they_see_what_they_get():
    position = board("A 5", swap=[None] * 4)
    assert refusal_of(position, "0 play A 0:r-0") == refusals.SwapFirst()
    assert refusal_of(position, "0 give K") == refusals.CardNotHeld("K")
    view = state_after(position, "2 give 8").view(0)
    assert (view.hands[0], view.gifts) == (("A", "5"), (None,) * 4)
    gifts = ["2 give 8", "0 give A", "1 give 9", "3 give 6"]
    assert after(position, *gifts)["hands"] == [["5", "8"], ["6"], ["A"], ["9"]]
    assert state_after(position, *gifts).view(0).hands == (("5", "8"), (), ("A",), ())
    assert state_after(position, *gifts).view(PUBLIC).gifts == (None,) * 4
    assert refusal_of(position, *gifts, "0 give 5") == refusals.SwapOver()


@pytest.mark.parametrize(
    ("card", "steps"),
    list(
        zip(["A", "2", "3", "5", "6", "7", "8", "9", "10", "Q", "K"], [1, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13], strict=True)
    ),
)
def test_each_card_advances_its_value(card, steps):
    assert pawns_after(board(card, [1]), f"{card} 0:1-{1 + steps}")[0] == {1 + steps}
    assert refusal_of(board(card, [1]), f"0 play {card} 0:1-20") is not None


@pytest.mark.parametrize("card", ["A", "K"])
def test_entering_eats_a_stranger_on_the_base_but_waits_for_your_own(card):
    assert pawns_after(board(card, [], [0]), f"{card} 0:r-0")[:2] == [{0}, set()]
    assert refusal_of(board(card, [0]), f"0 play {card} 0:r-0") == refusals.BaseOccupied()
    assert refusal_of(board(card), f"0 play {card} 0:r-1") == refusals.WrongSquare(card, entering=True)


def test_the_two_jumps_half_the_ring_over_anything():
    assert pawns_after(board("2", [10], [15], [30], [40]), "2 0:10-40") == [{40}, {15}, {30}, set()]
    assert pawns_after(board("2", [50], players=6), "2 0:50-5")[0] == {5}
    assert refusal_of(board("2", [45], [15]), "0 play 2 0:45-15") == refusals.BaseBarsTheWay(1)
    assert refusal_of(board("2", ["g1"]), "0 play 2 0:g1-30") == refusals.GarageIsOneWay()


def test_the_three_copies_with_all_the_effects():
    assert after(board("3", [1], last="10"), "0 play 3=10 0:1-11")["turn"] == 2
    assert pawns_after(board("3", [1], [4], last="7"), "3=7 0:1-8")[1] == set()
    assert refusal_of(board("3", [1], last="5"), "0 play 3=6 0:1-7") == refusals.WrongRank("3", "6")


def test_a_chain_of_threes_and_jokers_keeps_the_rank():
    position = board("X", [1], [16], [31], players=6) | {"hands": [["X"], ["3"], ["3"], ["5"], [], []]}
    assert after(position, "0 play X=Q 0:1-13", "1 play 3=Q 1:16-28", "2 play 3=Q 2:31-43")["last"]["rank"] == "Q"


def test_the_three_enters_only_after_an_entry():
    assert after(board("3", last="K", entered=True), "0 play 3=K 0:r-0")["last"] == {"rank": "K", "entered": True}
    assert refusal_of(board("3", last="K"), "0 play 3=K 0:r-0") == refusals.CopyCannotEnter()
    assert refusal_of(board("3"), "0 play 3=K 0:r-0") == refusals.NothingToCopy()


def test_there_is_nothing_to_copy_after_a_discard_a_fold_or_a_deal():
    assert after(board("3", last="5"), "0 discard 3")["last"] is None
    assert after(board("5", last="5"), "0 fold")["last"] is None
    assert after(board("5", [1], hands=[["5"], [], [], []]), "0 play 5 0:1-6")["last"] is None


def test_a_three_after_a_skip_copies_the_ten():
    position = board("10", [1], [16], [31], hands=[["10"], ["5"], ["3"], []])
    assert legal(after(position, "0 play 10 0:1-11")) == ["2 play 3 2:31-34", "2 play 3=10 2:31-41"]


def test_the_four_may_cross_or_land_on_your_own_base():
    assert legal(board("4", [1, 4])) == ["0 play 4 0:4-0", "0 play 4 0:1-57"]


def test_a_four_backwards_never_enters_or_leaves_the_garage():
    assert refusal_of(board("4", [3]), "0 play 4 0:3-g1") == refusals.GarageIsOneWay()
    assert refusal_of(board("4", ["g4"]), "0 play 4 0:g4-59") == refusals.GarageIsOneWay()
    assert legal(board("4", ["g4"])) == ["0 fold"]


def test_the_seven_eats_everything_on_its_way():
    assert pawns_after(board("7", [1, 20, 3], [2], [21]), "7 0:1-5 0:20-23") == [{5, 23}, set(), set(), set()]


def test_choosing_a_pawn_twice_in_a_seven_spends_each_step_once():
    assert pawns_after(board("7", [1, 20]), "7 0:1-3 0:20-22 0:3-6")[0] == {6, 22}
    assert refusal_of(board("7", [1, 20]), "0 play 7 0:1-5 0:1-4") == refusals.NoPawnThere()


def test_a_seven_already_played_cannot_be_split_again():
    assert refusal_of(board("7", [1, 20]), "0 play 7 0:1-8 0:20-21") == refusals.TooManySteps(0)
    assert refusal_of(board("7", [1, 20]), "0 play 7 0:1-8", "0 play 7 0:20-27") == NotYourTurn((1,))


def test_all_seven_steps_must_be_taken_even_to_win():
    position = board("7", [58, *FULL[1:]], [], FULL)
    assert refusal_of(position, "0 play 7 0:58-g1") == refusals.StepsLeftOver(5)
    assert state_after(position).check_draft(0, Play("7", "7", (Hop(0, 58, "g1"),))) == refusals.StepsWouldBeStranded(5)
    assert legal(position) == ["0 discard 7"]


def test_the_rest_of_a_seven_goes_to_the_partner_once_your_last_pawn_parks():
    assert legal(board("7", [58, *FULL[1:]], [], [31])) == ["0 play 7 0:58-g1 2:31-36"]


def test_a_sevens_outcomes_are_listed_once_each():
    reachable = {(frozenset({1, 3, 20}), frozenset({5}))}
    for _ in range(7):
        reachable = {(own - {at} | {at + 1}, rivals - {at + 1}) for own, rivals in reachable for at in own}
    listed = judge(position=board("7", [1, 3, 20], [5]), legal=True)["legal"]
    assert Counter(tuple(map(frozenset, entry["position"]["pawns"][:2])) for entry in listed) == Counter(reachable)


@pytest.mark.parametrize(
    ("hands", "turn"),
    [([["10"], [], ["5"], ["5"]], 3), ([["10", "5"], ["5"], [], []], 0), ([["10"], [], ["5"], []], 2)],
)
def test_the_ten_skips_the_next_player_with_cards_unless_only_one_has_any(hands, turn):
    position = after(board("10", [1], hands=hands), "0 play 10 0:1-11")
    assert (position["turn"], position["hands"][1:]) == (turn, hands[1:])


def test_the_jack_swaps_two_colours_on_the_track_off_their_bases():
    position = board("J", [0, 5, 8, "g1"], [15, 30], [44])
    assert pawns_after(position, "J 0:5-30")[:2] == [{0, 30, 8, "g1"}, {15, 5}]
    for hop in ("0-30", "5-15", "5-8", "g1-30", "5-9"):
        assert refusal_of(position, f"0 play J 0:{hop}") == refusals.CannotSwap()


def test_the_joker_is_any_rank():
    ranks = {
        entry["position"]["last"]["rank"]
        for entry in judge(position=board("X", [1], [20], players=6), legal=True)["legal"]
    }
    assert ranks == set(RANKS)


def test_a_pawn_on_its_base_bars_both_ways_and_its_owner_too():
    assert refusal_of(board("5", [12], [15]), "0 play 5 0:12-17") == refusals.BaseBarsTheWay(1)
    assert refusal_of(board("7", [8], [15]), "0 play 7 0:8-15") == refusals.BaseBarsTheWay(1)
    assert refusal_of(board("4", [17], [15]), "0 play 4 0:17-13") == refusals.BaseBarsTheWay(1)
    assert refusal_of(board("4", [0, 2]), "0 play 4 0:2-58") == refusals.BaseBarsTheWay(0)


def test_a_base_bars_neither_its_garage_nor_when_a_stranger_is_on_it():
    assert refusal_of(board("3", [0, 58]), "0 play 3 0:58-g2") is None
    assert refusal_of(board("5", [12], [], [15]), "0 play 5 0:12-17") is None


def test_landing_eats_even_your_own_and_passing_does_not():
    assert pawns_after(board("5", [1, 6], [3]), "5 0:1-6")[:2] == [{6}, {3}]


def test_the_garage_takes_an_exact_count_and_no_passing():
    assert refusal_of(board("6", [58]), "0 play 6 0:58-4") == refusals.TooFarForGarage(5)
    assert refusal_of(board("7", [58, 10]), "0 play 7 0:58-2") == refusals.TooFarForGarage(5)
    assert refusal_of(board("3", [58, "g1"]), "0 play 3 0:58-g2") == refusals.NoPassingInGarage()


def test_a_pawn_between_two_others_in_the_garage_takes_its_free_step():
    assert pawns_after(board("A", ["g1", "g2", "g4"]), "A 0:g2-g3")[0] == {"g1", "g3", "g4"}


def test_you_move_your_partners_pawns_only_once_parked_and_the_team_wins_together():
    assert refusal_of(board("5", [1], [], [31]), "0 play 5 2:31-36") == refusals.NotYourPawn(0)
    answer = judge(position=board("A", FULL, [], [29, *FULL[1:]]), moves=["0 play A 2:29-g1"])
    assert (answer["scores"], answer["position"]["turn"]) == ([1, 0, 1, 0], None)


def test_a_card_that_can_be_played_must_be():
    assert refusal_of(board("5 J", [1, 6]), "0 discard J") == refusals.MustPlay("5")
    assert refusal_of(board("K 5"), "0 fold") == refusals.MustPlay("K")


def test_you_fold_with_no_pawn_out_and_no_entry_card_and_discard_otherwise():
    assert refusal_of(board("5 6", ["g4"]), "0 discard 5") == refusals.MustFold()
    assert refusal_of(board("3 6"), "0 fold") == refusals.MustDiscard()
    assert legal(board("5 J", FULL, [], [44], [45])) == ["0 discard 5", "0 discard J"]


def test_the_second_card_of_a_rank_can_be_discarded():
    position = board("J J", [1], hands=[["J", "J"], [], [], ["5"]])
    assert after(position, "0 discard J", "3 fold", "0 discard J")["swap"] == [None] * 4


def test_a_fold_never_hands_the_turn_to_someone_with_no_cards():
    assert after(board("5", hands=[["5", "6"], [], [], ["5"]]), "0 fold")["turn"] == 3


@pytest.mark.parametrize(
    ("position", "refusal"),
    [
        (board("5"), refusals.CardCannotEnter()),
        (board("3"), refusals.NothingToCopy()),
        (board("3", last="K"), refusals.CopyCannotEnter()),
        (board("9", [12], [15]), refusals.BaseBarsTheWay(1)),
        (board("7", [14], [15]), refusals.BaseBarsTheWay(1)),
        (board("Q", [58]), refusals.TooFarForGarage(5)),
        (board("J", [5]), refusals.CannotSwap()),
    ],
)
def test_a_card_with_no_use_says_what_stops_it(position, refusal):
    assert state_after(position).check_draft(0, Play(position["hands"][0][0])) == refusal


def test_only_a_seven_is_shared():
    assert refusal_of(board("5", [1, 20]), "0 play 5 0:1-3 0:20-23") == refusals.OnePawnOnly()


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(0, 250), st.sampled_from([4, 6]))
def test_the_engine_and_the_checks_agree(seed, turns, players):
    match = new_match("toc", players, seed)
    for seat, _ in islice(random_turns(match, Random(seed)), turns, turns + 2):
        state = match.state
        view = match.state.view(seat)
        if view.swapping:
            continue
        listed = [move for move in state.moves(seat) if isinstance(move, Play)]
        hops = {
            Hop(pawn // 4, start, end)
            for pawn, start in enumerate(view.pawns)
            if pawn // 4 % (players // 2) == seat % (players // 2)
            for end in (*range(view.ring), *GARAGE)
        }
        tried = (
            Play(card, rank, (hop,))
            for card in view.hands[seat]
            for rank in view.ranks_of(card)
            if rank != "7"
            for hop in hops
        )
        assert {move for move in listed if move.rank != "7"} == {move for move in tried if state.allows(seat, move)}
        assert {card for card in view.hands[seat] if state.check_draft(seat, Play(card)) is None} == {
            move.card for move in listed
        }


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        (board("5", [1], [1]), "share a square"),
        (board("5", [60]), "a square is"),
        (board("5", [1, 2, 3, 4, 5]), "more than 4"),
        (board("X"), "box holds 0"),
        (board(""), "holds cards"),
        (board("5", last="X"), "last.rank"),
    ],
)
def test_an_impossible_position_is_an_error(position, problem):
    assert problem in judge(position=position)["error"]
