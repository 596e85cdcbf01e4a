"""The shared scene, tried on the Et Toque! table."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QApplication

from tablee.ui.stage import pixmaps
from tests.games.toque.examples import COOKING, SERVES
from tests.ui.hand import LEFT


@pytest.fixture
def hand(sit):
    return sit("toque", 3, position=COOKING)


def laid(hand):
    return hand.client.draft.menu.tiles if hand.client.draft else ()


def test_click_then_click_does_what_a_drag_does(hand):
    hand.click("tile:soupe")
    assert hand.lit == ["new-dish"]
    hand.click("new-dish")
    assert laid(hand) == ("soupe",)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("distance", [6, 25])
def test_a_drag_starts_at_the_systems_distance(hand, qtbot, monkeypatch, size, distance):
    monkeypatch.setattr(QApplication, "startDragDistance", lambda: distance)
    hand.window.resize(*size)
    start = hand.point("tile:soupe")
    qtbot.mousePress(hand.table.viewport(), LEFT, pos=start)
    hand.move(start + QPoint(distance - 1, 0))
    assert hand.table.gesture.held is None
    hand.move(start + QPoint(distance + 1, 0))
    assert hand.table.gesture.held
    hand.drop(start)


def test_a_piece_lands_on_a_target_that_it_only_overlaps(hand):
    slate = hand.sprites["slate"].rect
    hand.drag("tile:citrouille", QPointF(slate.left() - 10, slate.center().y()))
    assert laid(hand) == ("citrouille",)


def test_hovering_shows_what_can_be_picked_up(hand):
    cursors = []
    for place in ("tile:soupe", "tile:ail", "secret"):
        hand.move(place)
        cursors.append(hand.table.viewport().cursor().shape())
    assert cursors == [Qt.CursorShape.OpenHandCursor, Qt.CursorShape.ArrowCursor, Qt.CursorShape.ArrowCursor]


def test_escape_cancels_a_drag(hand):
    hand.lift("tile:soupe")
    hand.move("new-dish")
    hand.press(Qt.Key.Key_Escape)
    hand.drop("slate")
    assert (laid(hand), hand.is_at_rest(), hand.window.sheets) == ((), True, [])


def test_a_release_outside_the_window_strands_nothing(hand):
    hand.drag("tile:soupe", QPoint(-300, 2000))
    assert (laid(hand), hand.is_at_rest()) == ((), True)


def test_a_drag_survives_a_resize(hand):
    hand.lift("tile:soupe")
    hand.window.resize(1920, 1080)
    hand.drop("new-dish")
    assert (laid(hand), hand.is_at_rest(), hand.table.zoom) == (("soupe",), True, 1.5)


def test_a_double_click_lays_one_magnet_and_strands_nothing(hand):
    hand.double_click("tile:soupe")
    hand.double_click("tile:nem")
    assert (laid(hand), hand.is_at_rest()) == (("soupe", "nem"), True)


def test_pieces_glide_and_then_the_scene_sleeps(sit, qtbot):
    hand = sit("toque", 3, position=COOKING, speed="fast")
    hand.drag("tile:soupe", "new-dish")
    assert hand.table.table_scene.is_moving
    qtbot.waitUntil(lambda: not hand.table.table_scene.is_moving)
    assert hand.is_at_rest()


def test_clicks_skip_the_themes_and_then_one_menu_at_a_time(sit):
    hand = sit("toque", 3, position=COOKING, moves=SERVES[:2], speed="slow")
    presenters = []
    for _ in range(4):
        hand.click(QPointF(4, 4))
        presenters += [name for name in hand.sprites if name.startswith("presenter:")]
    assert presenters == ["presenter:1", "presenter:2", "presenter:0"]
    assert "vote" in hand.sprites


def test_a_frame_larger_than_the_cache_is_not_painted_again(hand, monkeypatch):
    painted = []
    render = pixmaps.render_look
    monkeypatch.setattr(pixmaps, "CACHE_PIXELS", 0)
    hand.window.resize(1300, 730)
    monkeypatch.setattr(pixmaps, "render_look", lambda look, *rest: painted.append(look) or render(look, *rest))
    hand.move("tile:soupe")
    assert painted == [hand.sprites["tile:soupe"].look]
