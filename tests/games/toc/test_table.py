import re
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, Qt

from tests.games.toc.examples import FULL, board
from tests.ui.hand import Fingers
from tests.ui.players import moves_of, play_to_the_end, play_toc


@pytest.fixture
def at(sit):
    return lambda position: sit("toc", len(position["pawns"]), position=position)


def first_move(hand):
    return next(iter(hand.record().moves), None)


@pytest.mark.parametrize(("players", "by_hand"), [(4, 10_000), (6, 25)])
def test_a_game_by_mouse(sit, players, by_hand):
    hand = sit("toc", players)
    play_to_the_end(hand, by_hand)
    assert sum(name.startswith("finale:hat") for name in hand.sprites) == 2


@pytest.mark.parametrize(
    ("card", "pawn", "end"),
    [
        *[("A", 1, 0), ("A", 0, 6), ("2", 0, 7), ("2", 0, 35), ("3", 0, 8), ("4", 0, 1), ("5", 0, 10), ("6", 0, 11)],
        *[
            ("7", 0, 12),
            ("8", 0, 13),
            ("9", 0, 14),
            ("10", 0, 15),
            ("J", 0, 40),
            ("Q", 0, 17),
            ("K", 0, 18),
            ("K", 1, 0),
        ],
    ],
)
def test_dragging_a_pawn_picks_the_card(at, card, pawn, end):
    hand = at(board(card, [5], [40]))
    hand.drag(f"pawn:{pawn}", f"to:{end}")
    assert first_move(hand) == f"0 play {card} 0:{'r' if pawn else 5}-{end}"


def test_a_pawn_dropped_where_two_cards_fit_waits_to_be_told_which(at):
    hand = at(board("A 5 K"))
    in_reserve = hand.point("pawn:0")
    hand.drag("pawn:0", "to:0")
    assert (first_move(hand), hand.point("pawn:0") != in_reserve) == (None, True)
    assert [name for name, each in hand.sprites.items() if name.startswith("card:") and each.click] == [
        "card:A0",
        "card:K0",
    ]
    hand.press(Qt.Key.Key_Escape)
    assert (hand.point("pawn:0"), hand.window.sheets) == (in_reserve, [])
    hand.drag("pawn:0", "to:0")
    hand.click("card:K0")
    assert first_move(hand) == "0 play K 0:r-0"


@pytest.mark.parametrize(
    ("position", "card", "move"),
    [
        (board("5 K", [5]), "5", "0 play 5 0:5-10"),
        (board("5 K"), "K", "0 play K 0:r-0"),
        (board("5 K", [5]), "K", None),
        (board("5 K", [5, 20]), "5", None),
    ],
)
def test_one_click_plays_a_card_with_one_use_and_only_picks_up_any_other(at, position, card, move):
    hand = at(position)
    hand.click(f"card:{card}0")
    assert (first_move(hand), hand.table.gesture.held is None) == (move, move is not None)


def test_each_ring_names_its_card_or_its_steps_and_keeps_to_its_own_square(at):
    hand = at(board("4 7 Q", [5, 30]))
    hand.lift("pawn:0")
    labels = {name: hand.targets[name].label for name in hand.lit}
    assert labels == {"to:1": "4", "to:17": "D"} | {f"to:{5 + steps}": str(steps) for steps in range(1, 8)}
    rings = [sprite.rect for name, sprite in hand.table.table_scene.shown.items() if name.startswith("glow:")]
    assert all(
        QLineF(one.center(), other.center()).length() > one.width() - 0.01 for one, other in combinations(rings, 2)
    )
    hand.drop("to:17")


def test_the_latest_moves_outlast_a_shuffle(sit):
    hand = sit("toc")
    while hand.view.history or not hand.view.swapping or len(moves_of(hand)) < 3:
        play_toc(hand)
    assert sum(bool(re.fullmatch(r"recap:\d+", name)) for name in hand.sprites) == 4


def test_a_three_shows_and_plays_what_it_would_copy(at):
    hand = at(board("3", [5], last="Q"))
    assert hand.sprites["card:30"].look.power == "Copy D, or forward 3"
    hand.drag("card:30", "pawn:0")
    hand.lift("pawn:0")
    assert hand.lit == ["to:8", "to:17"]
    hand.drop("to:17")
    assert first_move(hand) == "0 play 3=Q 0:5-17"


def test_a_joker_offers_the_ranks_that_can_be_played(at):
    hand = at(board("X", [12], [15], players=6))
    hand.double_click("card:X0")
    assert [name for name in hand.sprites if name.startswith("rank:")] == ["rank:A", "rank:2", "rank:4", "rank:K"]
    hand.click("rank:4")
    hand.drag("pawn:0", "to:8")
    assert first_move(hand) == "0 play X=4 0:12-8"


def test_a_seven_counts_its_steps_and_can_be_taken_back(at):
    hand = at(board("7", [1, 20], [3]))
    hand.drag("pawn:0", "to:5")
    assert hand.sprites["chalked"].look.text == "3 steps left"
    hand.drag("pawn:1", "to:24")
    assert hand.note == "The 7 has only 3 steps left."
    hand.press(Qt.Key.Key_Escape)
    hand.press(Qt.Key.Key_Escape)
    assert (hand.client.draft, hand.view.pawns[4], hand.is_at_rest()) == (None, 3, True)
    hand.drag("pawn:0", "to:3")
    hand.drag("pawn:1", "to:25")
    assert first_move(hand) == "0 play 7 0:1-3 0:20-25"


def test_the_path_its_victims_and_a_warning_are_previewed(at):
    hand = at(board("7", [1], [3], [5]))
    hand.lift("pawn:0")
    previews = {}
    for square in ("to:4", "to:8"):
        hand.move(square)
        previews[square] = {sprite.id for sprite in hand.table.gesture.held.over.preview()}
    assert {"path:0:2", "doom:4"} <= previews["to:4"]
    assert previews["to:8"] - previews["to:4"] >= {"doom:8", "warning"}
    hand.drop("to:8")


@pytest.mark.parametrize(
    ("position", "piece", "place", "reason"),
    [
        (board("5 A", [12], [15]), "pawn:0", "to:17", "bars the way"),
        (board("Q", [58]), "pawn:0", "to:g4", "Too far"),
        (board("3 A", [58, "g1"]), "pawn:0", "to:g2", "neither pass"),
        (board("3"), "card:30", "centre", "nothing to copy"),
        (board("3", last="K"), "pawn:0", "to:0", "only if the last card played was an entry"),
        (board("5 J", [1]), "card:J0", "discards", "You can play a 5"),
        (board("5", [1], [20]), "pawn:4", "to:25", "A partner’s can be moved only once"),
    ],
)
def test_a_refusal_names_its_cause(at, position, piece, place, reason):
    hand = at(position)
    hand.drag(piece, place)
    assert reason in hand.note
    assert (first_move(hand), hand.is_at_rest()) == (None, True)


def test_unplayable_cards_are_dimmed(at):
    hand = at(board("5 K"))
    assert [hand.sprites[name].look.dimmed for name in ("card:50", "card:K0")] == [True, False]


def test_a_parked_player_drags_their_partners_pawns(at):
    hand = at(board("5", FULL, [], [31]))
    assert hand.movable("pawn:") == ["pawn:8"]


def test_the_board_turns_so_that_the_player_sits_at_the_bottom(sit):
    hand = sit("toc", 4, people=2, position=board("5", [0], [15], turn=1))
    hand.click("curtain:lift")
    assert max(["pawn:0", "pawn:4"], key=lambda name: hand.point(name).y()) == "pawn:4"


def test_a_king_dropped_on_the_base_enters_a_pawn(sit):
    hand = sit("toc", position=board("K 5"))
    hand.drag("card:K0", "base")
    assert moves_of(hand) == ["play K 0:r-0"]


def test_a_card_dropped_on_a_pawn_at_an_inner_corner_does_not_go_to_the_centre(sit):
    hand = sit("toc", position=board("5 6", [7]))
    hand.drag("card:50", "pawn:0")
    assert moves_of(hand) == ["play 5 0:7-12"]


def test_following_the_hints_arrow_plays_the_hinted_card(sit):
    hand = sit("toc", position=board("A K"))
    hand.press(Qt.Key.Key_H)
    hinted = hand.client.hint.move
    hand.drag("pawn:0", "to:0")
    assert moves_of(hand) == [str(hinted)]


def test_a_gift_dropped_on_a_rival_says_who_the_partner_is(sit):
    hand = sit("toc")
    hand.drag(hand.movable("card:")[0], "face:1")
    assert hand.note == f"The card goes to your partner, {hand.client.setup.names()[2]}."


def test_the_keyboard_goes_from_the_card_to_a_pawn_and_aims_at_the_whole_7(sit):
    hand = sit("toc", position=board("7 6", [20]), by=Fingers)
    hand.drag("card:70", "centre")
    for _ in range(2):
        hand.press(Qt.Key.Key_Space)
    assert moves_of(hand) == ["play 7 0:20-27"]


def test_undo_with_a_card_in_hand_only_puts_it_down(sit):
    hand = sit("toc")
    play_toc(hand)
    hand.lift(hand.movable("card:")[0])
    hand.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (hand.table.gesture.held, len(moves_of(hand)), hand.client.status.practice) == (None, 1, False)


def test_a_three_after_a_king_that_advanced_does_not_promise_an_entry(at):
    assert at(board("3", [5], last="K")).sprites["card:30"].look.power == "Forward 3, or 13 as a copy"
    assert at(board("3", [5], last="K", entered=True)).sprites["card:30"].look.power == "Copy R, or forward 3"


def test_what_befell_your_pawn_is_still_on_the_slate_when_your_turn_comes(sit):
    position = board("K", [25], [16], [31], [46], [61], [76], players=6, turn=1)
    moves = ["1 play 9 1:16-25", "2 play 8 2:31-39", "3 play 6 3:46-52", "4 play 5 4:61-66", "5 play Q 5:76-88"]
    hand = sit("toc", 6, position=position, moves=moves)
    lines = {name: each.look.text for name, each in hand.sprites.items() if re.fullmatch(r"recap:\d+", name)}
    assert list(lines) == ["recap:0", "recap:3", "recap:4"]
    assert lines["recap:0"].endswith("Player 1’s pawn is eaten.")


def test_the_final_screen_keeps_partners_together_and_ranks_the_losing_teams(at):
    hand = at(board("A", ["g4", "g3", "g2", 89], [], ["g4"], FULL, players=6))
    hand.drag("pawn:3", "to:g1")
    ranks = [(name, each.look.text) for name, each in hand.sprites.items() if name.startswith("finale:rank")]
    assert ranks == [(f"finale:rank:{seat}", rank) for seat, rank in zip("032514", "112233", strict=True)]


def test_a_dragged_pawn_marks_the_card_that_it_would_spend(at):
    hand = at(board("5 7 9", [5]))
    hand.lift("pawn:0")
    for end, card in (("to:10", "card:50"), ("to:9", "card:70")):
        (raised,) = (each for each in hand.targets[end].preview() if each.id.startswith("card:"))
        assert (raised.id, raised.rect.top() < hand.sprites[card].rect.top()) == (card, True)


def test_the_slate_says_that_you_were_skipped(sit):
    position = board("K", [5], [16], [31], [46], turn=3, hands=[["K"], ["9"], ["8"], ["10", "5"]])
    hand = sit(
        "toc",
        4,
        position=position,
        moves=["3 play 10 3:46-56", "1 play 9 1:16-25", "2 play 8 2:31-39", "3 play 5 3:56-1"],
    )
    assert hand.sprites["recap:0"].look.text.endswith("Player 1 misses a turn.")


def test_both_pawns_of_a_swap_stay_marked(sit):
    position = board("K", [5], [], [], [50], turn=3, hands=[["K"], ["9"], ["8"], ["J"]])
    hand = sit("toc", 4, position=position, moves=["3 play J 3:50-5"])
    marks = [each.rect for name, each in hand.sprites.items() if name.startswith("last:")]
    assert all(any(mark.contains(hand.sprites[pawn].rect) for mark in marks) for pawn in ("pawn:0", "pawn:12"))
