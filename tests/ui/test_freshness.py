"""No press acts on a control that appeared, or changed hands, a moment before."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from tablee.rules.contract import PUBLIC
from tests.ui.hand import LEFT, Fingers, Hand


def auction(sit, hasty, by=Hand):
    hand = sit("boursicocotte", 4, people=4, by=by)
    hasty.wait(1)
    hand.drag("pile:0", "block")
    hasty.wait(1)
    return hand


def movers(hand):
    return [line[0] for line in hand.record().moves]


@pytest.mark.parametrize("button", ["paddle", "pass"])
def test_a_double_click_never_answers_for_the_next_person(sit, hasty, button):
    hand = auction(sit, hasty)
    hand.double_click(button)
    assert movers(hand) == ["0", "1"]
    hasty.wait(1)
    hand.click(button)
    assert movers(hand) == ["0", "1", "2"]


def test_nor_does_a_key_pressed_twice(sit, hasty):
    hand = auction(sit, hasty, by=Fingers)
    hand.click("pass")
    hand.press(Qt.Key.Key_Return)
    assert movers(hand) == ["0", "1"]


def test_a_dial_can_be_clicked_as_fast_as_one_likes(sit, hasty):
    hand = auction(sit, hasty)
    hand.click("limit")
    hasty.wait(1)
    hand.double_click("more")
    hand.click("more")
    assert hand.sprites["amount"].look.text == "50"


def test_no_burst_of_clicks_that_skips_an_animation_lifts_the_curtain(sit, hasty):
    hand = sit("pic", 3, people=2, first=1, speed="slow")
    lift = hand.point("curtain:lift")
    hasty.wait(1)
    hand.click(lift)
    for _lay_then_take in range(2):
        hand.client.play(hand.client.moves()[0])
    hand.window.page.director.advance()
    assert hand.window.page.director.is_animating  # the bot's turn
    for _ in range(8):
        hasty.wait(0.3)
        hand.click(lift)
    assert (hand.view.viewer, hand.client.curtain_for) == (PUBLIC, 0)
    hasty.wait(1)
    hand.click(lift)
    assert hand.view.viewer == 0


def test_a_piece_that_has_just_appeared_can_be_dragged_but_not_sent_off_by_a_double_click(sit, hasty):
    hand = sit("boursicocotte")
    hand.double_click("pile:0")
    assert movers(hand) == []
    hand.drag("pile:0", "block")
    assert movers(hand)[0] == "0"


def test_a_sheet_that_has_just_opened_takes_no_press(open_window, hasty):
    window = open_window()
    window.page.buttons["about"].click()
    (done,) = window.sheets[-1].findChildren(QPushButton)
    place = done.mapTo(window, done.rect().center())
    QTest.mouseClick(window.windowHandle(), LEFT, pos=place)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert window.sheets
    hasty.wait(1)
    QTest.mouseClick(window.windowHandle(), LEFT, pos=place)
    assert not window.sheets
