import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tablee.registry import game_ids
from tablee.rules.contract import PUBLIC
from tablee.ui.pages.home import HomePage
from tests.games.boursicocotte.examples import FAIR
from tests.games.pic.examples import OPENING, table
from tests.games.toque.examples import COOKING, SERVES
from tests.ui.hand import Fingers
from tests.ui.players import moves_of, play_to_the_end

Key = Qt.Key
SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def waiter(sit):
    return sit("pic", 2, position=OPENING, by=Fingers)


def ringed(hand):
    return [name.removeprefix("focus-ring:") for name in hand.table.table_scene.shown if name.startswith("focus-ring:")]


@pytest.mark.parametrize("game", game_ids())
def test_a_game_from_launch_to_final_score(open_window, qtbot, game):
    window = open_window(is_new=True)

    def press_on(is_wanted):
        for _ in range(30):
            if is_wanted(QApplication.focusWidget()):
                return qtbot.keyClick(QApplication.focusWidget(), Key.Key_Return)
            qtbot.keyClick(QApplication.focusWidget(), Key.Key_Tab)
        raise AssertionError("Tab never gets there")

    press_on(lambda widget: widget is window.page.boxes[game])
    press_on(lambda widget: isinstance(widget, QPushButton) and widget.text() == "Skip")
    press_on(lambda widget: widget.text() == "Skip, and play")
    hand = Fingers(qtbot, window)
    play_to_the_end(hand, by_hand=30)
    assert window.page.status.text in " ".join(hand.heard[-3:])
    hand.click("finale:home")
    assert isinstance(window.page, HomePage)


def test_the_focus_shows_from_the_first_key_until_the_mouse_is_used(sit):
    hand = sit("pic", 2, position=OPENING)
    rings = [ringed(hand)]
    for key in (Key.Key_Return, Key.Key_Right, Key.Key_Backtab):
        hand.press(key)
        rings.append(ringed(hand))
    hand.click("cloth")
    assert [*rings, ringed(hand)] == [[], ["hand:R0"], ["hand:R1"], ["hand:R0"], []]


def test_arrows_steer_a_piece_and_escape_puts_it_back(waiter):
    waiter.lift("hand:R0")
    waiter.tab_to("b3", lambda: waiter.table.gesture.held.over.id)
    for key in (Key.Key_Right, Key.Key_Down):
        waiter.press(key)
    assert ringed(waiter) == ["c4"]
    waiter.press(Key.Key_Escape)
    assert (waiter.is_at_rest(), ringed(waiter), waiter.window.sheets) == (True, ["hand:R0"], [])


def test_shift_reaches_a_refused_place_which_says_why_as_it_does_to_the_mouse(sit):
    hand = sit("pic", 2, position=table("GGG . . ."), by=Fingers)
    hand.lift("hand:R0")
    hand.tab_to("b1", lambda: hand.table.gesture.held.over.id)
    hand.press(Key.Key_Left, SHIFT)
    hand.press(Key.Key_Return)
    assert hand.note == "That pile has 3 plates: lay at least 4, in a line of one colour."
    hand.press(Key.Key_F1)
    assert "tallest pile" in hand.window.sheets[-1].highlighted


def test_shift_looks_round_the_zones_and_tab_comes_back(waiter):
    waiter.focus_on("hand:R0")
    waiter.press(Key.Key_Left, SHIFT)
    assert "Your secret colour" in waiter.heard[-1]
    assert "tip:panel:0" in waiter.table.table_scene.shown
    waiter.press(Key.Key_Tab)
    assert ringed(waiter) == ["hand:R0"]


def test_chalk_and_plurals_need_no_mouse(sit):
    hand = sit("toque", 3, position=COOKING, by=Fingers)
    hand.drag("tile:soupe", "new-dish")
    hand.drag("tile:crouton", "line:0:1")
    hand.click("tile:crouton")
    hand.click("gap:0:1")
    for key in (Key.Key_Down, Key.Key_Down, Key.Key_Return):
        hand.press(key)
    assert (hand.sprites["readback"].look.text, hand.table.frame.field) == ("Soupe aux croûtons", None)


def test_letters_go_to_the_chalk_and_not_to_the_shortcuts(sit, qtbot):
    hand = sit("toque", 3, position=COOKING, by=Fingers)
    hand.drag("tile:soupe", "new-dish")
    hand.click("gap:0:0")
    qtbot.keyClicks(hand.table.editor, "hmlt")
    assert (hand.table.editor.text(), hand.client.hint, hand.window.settings.muted) == ("hmlt", None, False)


def test_a_key_that_skips_an_animation_does_nothing_else(sit):
    hand = sit("toque", 3, position=COOKING, moves=SERVES[:2], speed="slow", by=Fingers)
    hand.press(Key.Key_Tab)
    while "vote" not in hand.sprites:
        hand.press(Key.Key_Space)
    assert (hand.table.gesture.held, hand.note, moves_of(hand)) == (None, None, [])


def test_a_purse_is_peeked_at_while_the_key_is_down(sit, qtbot):
    hand = sit("boursicocotte", 3, 2, position=FAIR, by=Fingers)
    hand.focus_on("peek:1")
    qtbot.keyPress(hand.table, Key.Key_Space)
    assert hand.view.viewer == 1
    qtbot.keyRelease(hand.table, Key.Key_Space)
    assert (hand.view.viewer, ringed(hand)) == (PUBLIC, ["peek:1"])


def test_f2_lists_the_keys_and_l_opens_the_log(waiter):
    waiter.press(Key.Key_L)
    waiter.press(Key.Key_F2)
    assert waiter.window.page.log.isVisible()
    assert "H, Hint" in waiter.window.sheets[-1].spoken()


def test_at_home_arrows_go_where_they_point_and_a_sheet_gives_the_focus_back(open_window, qtbot):
    window = open_window()
    home = window.page
    for key, reached in (
        (Key.Key_Right, home.boxes["toque"]),
        (Key.Key_Right, home.boxes["pic"]),
        (Key.Key_Down, home.buttons["setup:pic"]),
        (Key.Key_Right, home.buttons["rules:pic"]),
    ):
        qtbot.keyClick(QApplication.focusWidget(), key)
        assert QApplication.focusWidget() is reached
    qtbot.keyClick(QApplication.focusWidget(), Key.Key_Return)
    assert window.sheets[-1].isAncestorOf(QApplication.focusWidget())
    qtbot.keyClick(QApplication.focusWidget(), Key.Key_Escape)
    assert QApplication.focusWidget() is home.buttons["rules:pic"]
