import pytest
from PySide6.QtCore import Qt

from tablee.games.pic.rules.events import Laid, Struck
from tests.games.pic.examples import JAMMED, OPENING, table
from tests.ui.hand import Fingers, Hand
from tests.ui.players import moves_of, play_pic, play_to_the_end


@pytest.fixture
def hand(sit):
    return sit("pic", 2, position=OPENING)


def played(hand):
    return hand.record().moves


@pytest.mark.parametrize(("players", "size"), [(2, 4), (4, 5)])
def test_a_whole_game_by_mouse(sit, players, size):
    hand = sit("pic", players, size=size)
    play_to_the_end(hand)
    assert all(hand.sprites[f"finale:emblem:{seat}"].look.name == "sink" for seat in hand.view.dishwashers())


@pytest.mark.parametrize(
    ("piece", "square", "move"),
    [("hand:R0", "a4", "lay R a4"), ("hand:B0", "a4", "lay B a4"), ("hand:w0", "b1", "wash b1")],
)
def test_nothing_is_played_until_it_is_confirmed(hand, piece, square, move):
    hand.drag(piece, square)
    assert played(hand) == ()
    hand.click("confirm")
    assert played(hand)[0] == f"0 {move}"


def test_a_line_that_cannot_be_finished_says_so_and_why(sit):
    hand = sit("pic", 2, position=table(". . . .", ". GGGG BB ."))
    hand.drag("hand:R0", "d2")
    hand.drag("hand:R0", "c2")
    assert "cannot be made long enough" in hand.table.frame.status
    hand.click("hand:R0")
    assert "4 plates" in hand.note


def test_a_special_tile_shows_its_work_and_can_be_moved_or_taken_back(hand):
    hand.drag("hand:w0", "b1")
    assert (hand.sprites["standing:B"].look.plates, "hand:w0" in hand.sprites) == (0, False)
    hand.drag("special", "a2")
    assert str(hand.client.draft) == "wash a2"
    hand.drag("special", "rack")
    assert (hand.client.draft, played(hand)) == (None, ())


def test_a_line_stretched_too_far_says_how_many_plates_you_hold(hand):
    hand.drag("hand:R0", "a1")
    hand.drag("plate:a1:0", "d1")
    assert (str(hand.client.draft), hand.note) == ("lay R a1", "That takes 4 red plates, and you hold 3.")


def test_a_line_that_is_still_too_short_says_what_it_needs(hand):
    hand.drag("hand:R0", "b1")
    assert hand.table.frame.status.endswith("That pile has 2 plates: lay at least 3, in a line of one colour.")


def test_hesitating_over_a_square_costs_nothing(hand):
    hand.lift("hand:R0")
    hand.move("a4")
    hand.qtbot.wait(500)
    hand.drop("b4")
    assert (str(hand.client.draft), played(hand)) == ("lay R b4", ())


def test_a_half_laid_line_is_stretched_shortened_and_taken_back(hand):
    hand.drag("hand:R0", "a4")
    hand.drag("plate:a4:0", "c2")
    assert str(hand.client.draft) == "lay R c2-a4"
    hand.drag("plate:c2:0", "rack")
    assert str(hand.client.draft) == "lay R b3-a4"
    hand.press(Qt.Key.Key_Escape)
    assert (hand.client.draft, len(hand.movable("hand:")), hand.is_at_rest()) == (None, 5, True)


@pytest.mark.parametrize(
    ("piece", "square", "reason"),
    [
        ("hand:B0", "b4", "same colour"),
        ("hand:R0", "c4", "no gaps"),
        ("hand:R0", "b2", "straight line"),
        ("hand:w0", "d4", "nothing to wash"),
    ],
)
def test_a_refused_plate_says_why(hand, piece, square, reason):
    hand.drag("hand:R0", "a4")
    hand.drag(piece, square)
    assert reason in hand.note
    assert hand.is_at_rest()


def test_tall_piles_and_passes_say_why(sit):
    hand = sit("pic", 2, position=table("GGG BBBBB . ."))
    notes = []
    for square in ("a1", "b1"):
        hand.drag("hand:R0", square)
        notes.append(hand.note)
    hand.click("pass")
    assert notes == [
        "That pile has 3 plates: lay at least 4, in a line of one colour.",
        "A pile of 5 is full: no line can cover it.",
    ]
    assert "cannot pass" in hand.note


def test_piles_the_bag_and_the_standings_can_be_read(hand):
    assert hand.sprites["pile:b1"].tip == "From the top: blue and red"
    assert (hand.sprites["height:b1"].look.count, hand.sprites["bag:count"].look.text) == (2, "3 tiles left")
    assert [hand.sprites[f"standing:{colour}"].look.plates for colour in "RGB"] == [0, 1, 2]
    assert [hand.sprites[f"standing:{colour}"].look.owner for colour in "RG"] == ["Player 1", ""]


def test_a_shared_screen_shows_a_passed_hand_but_no_waiter(sit):
    hand = sit("pic", 2, people=2, position=JAMMED, speed="slow")
    hand.click("curtain:lift")
    hand.click("pass")
    assert [hand.sprites[f"waiter:{seat}"].look.colour for seat in (0, 1)] == [None, None]
    assert sum(name.startswith("hand:") for name in hand.sprites) == 5


def test_one_click_takes_a_tile_and_the_market_keeps_still(sit):
    hand = sit("pic", 2, position=OPENING, moves=["0 lay R c3-d3"])
    place = hand.point("market:P0")
    hand.click("market:R0")
    assert (hand.point("market:P0"), "market:R0" in hand.sprites) == (place, False)


def test_a_half_laid_line_takes_the_focus_to_its_button_and_is_not_lost_to_a_special_tile(sit):
    hand = sit("pic", 2, position=OPENING, by=Fingers)
    hand.drag("hand:R0", "d4")
    assert hand.table.keyboard.focus.id == "confirm"
    Hand(hand.qtbot, hand.window).drag("hand:w0", "b1")
    assert (hand.note, str(hand.client.draft)) == ("First confirm your move, or take it back.", "lay R d4")


def test_a_piece_that_can_go_nowhere_says_why_wherever_it_is_dropped(sit):
    hand = sit("pic", 2, position=OPENING)
    hand.drag("market:R0", "cloth")
    assert "Play first" in hand.note


def test_every_rivals_last_move_is_still_marked_when_your_turn_comes(sit):
    hand = sit("pic", 4)
    while len(moves_of(hand)) < 2:
        play_pic(hand)
    events = [event for event in hand.view.history if isinstance(event, Laid | Struck)][-3:]
    squares = {square for event in events for square in getattr(event, "squares", None) or [event.square]}
    assert {name for name in hand.sprites if name.startswith("last:")} == {f"last:{square}" for square in squares}


def test_of_two_like_tiles_the_one_that_is_dragged_leaves_the_market(sit):
    for taken, left in (("B0", "B1"), ("B1", "B0")):
        hand = sit("pic", 2, position=table(market="RGBBP"), moves=["0 lay R a1-c1"])
        hand.drag(f"market:{taken}", "rack")
        assert hand.movable("market:B") == [f"market:{left}"]


def test_with_no_plate_to_lay_the_status_asks_for_the_special_tile(sit):
    hand = sit("pic", 2, position=JAMMED | {"hands": ["RGBYw", "GGY"]})
    assert hand.table.frame.status == "Your turn! None of your plates can be laid: drag a special tile onto a pile."


def test_a_drag_from_the_bag_says_why_nothing_comes(hand):
    hand.drag("bag", "rack")
    assert hand.note == "The bag only refills the market: nobody draws from it."


def test_nothing_is_counted_until_the_last_waiter_has_turned(sit):
    hand = sit("pic", 2, position=JAMMED | {"passed": 1}, speed="slow")
    hand.click("pass")
    moments = []
    while hand.window.page.director.is_animating:
        is_counted = "standing:R" in hand.sprites or bool(hand.sprites["name:1"].look.detail.endswith("plates"))
        moments.append((hand.sprites["waiter:1"].look.colour, is_counted))
        hand.window.page.director.end_beat()
    assert moments == [(None, False), (None, False), ("G", False), ("G", True), ("G", True)]
