"""A game is one folder, here tests/toy, and one line in the registry."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from tablee import registry
from tablee.store.library import Library
from tests.playing import judge
from tests.store.test_results import all_played
from tests.ui.hand import LEFT, Hand


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(registry.FOLDERS, "toy", "tests.toy")


def test_it_is_played_on_a_table_from_the_home_screen_saved_and_counted(open_window, qtbot, tmp_path):
    window = open_window()
    qtbot.mouseClick(window.page.boxes["toy"], LEFT)
    hand = Hand(qtbot, window)
    hand.press(Qt.Key.Key_H)
    assert "advice" in hand.sprites
    hand.press(Qt.Key.Key_F1)
    assert window.sheets[-1].title() == "High Card"
    hand.press(Qt.Key.Key_Escape)
    for _trick in range(3):
        hand.drag(hand.movable("card:")[0], "mat")
    assert sum(hand.view.result.scores) == 3
    assert window.page.log.toPlainText().count("lays the") == 6
    (played,) = all_played(Library(tmp_path))
    assert played.places[0].score == hand.view.result.scores[0]
    assert "finale:review" not in hand.sprites
    hand.click("finale:replay")
    assert window.page.replay.length == 6


def test_five_boxes_fit_the_home_screen(open_window):
    window = open_window()
    places = [button.geometry() for button in window.page.buttons.values() if button.isVisible()]
    assert not any(one.intersects(other) for one, other in combinations(places, 2))
    assert [window.rect().contains(box.geometry()) for box in window.page.boxes.values()] == [True] * 5


def test_the_referee_knows_it():
    answer = judge(position={"game": "toy", "hands": ["12", "34"], "laid": "56"}, moves=["0 lay 2", "1 lay 1"])
    assert (answer["position"]["laid"], answer["refused"]["code"]) == ("562", "not-held")
