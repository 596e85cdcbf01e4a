import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from tablee.bots.contract import Question
from tablee.games.pic.rules.box import Square
from tablee.games.pic.rules.moves import Special
from tablee.registry import game_ids
from tablee.rules.contract import PUBLIC
from tablee.ui.stage.widget import ZONE_SECONDS
from tests.games.boursicocotte.examples import FAIR
from tests.games.pic.examples import table
from tests.games.toque.examples import COOKING, VOTING
from tests.ui.players import PLAYERS


def hint(hand):
    hand.press(Qt.Key.Key_H)
    look = hand.sprites["advice"].look
    return look.title, look.words


def rings(hand):
    return [sprite.rect for name, sprite in hand.sprites.items() if name.startswith(("advice:from", "advice:to"))]


@pytest.mark.parametrize("game", game_ids())
def test_a_hint_points_at_the_table_hides_nothing_it_points_at_and_lasts_one_move(sit, game):
    hand = sit(game)
    for _ in range(5):
        assert all(hint(hand))
        card = hand.sprites["advice"].rect
        assert hand.table.stage.contains(card)
        assert rings(hand)
        assert not any(card.intersects(ring) for ring in rings(hand))
        PLAYERS[game](hand)
        assert "advice" not in hand.sprites


def test_the_hint_is_the_experts_move_from_the_seats_view(sit):
    hand = sit("pic")
    hand.press(Qt.Key.Key_H)
    assert hand.client.hint.move == Question("pic", "expert", hand.view, "1/0/0")()
    hand.press(Qt.Key.Key_Escape)
    assert ("advice" in hand.sprites, hand.window.sheets) == (False, [])


def test_a_hint_takes_back_a_half_laid_line_but_never_a_menu(sit):
    for hand, piece, place, stays in (
        (sit("pic", 2, position=table()), "hand:R0", "a1", False),
        (sit("toque", 3, position=COOKING), "tile:soupe", "new-dish", True),
    ):
        hand.drag(piece, place)
        hand.window.page.hint_button.click()
        assert (hand.client.draft is not None, "advice" in hand.sprites) == (stays, True)


def test_a_hint_says_how_to_get_a_half_laid_line_back_and_steps_aside_for_it(sit):
    hand = sit("pic", 2, position=table())
    hand.drag("hand:R0", "a1")
    assert hint(hand)[1].endswith("Undo brings back the move you had begun.")
    hand.client.hint.move = Special("w", Square(3, 3))
    hand.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (str(hand.client.draft), "advice" in hand.sprites) == ("lay R a1", False)


def test_a_hint_for_the_market_rings_only_what_is_still_to_take(sit):
    hand = sit("pic", 2, position=table(market="RRRRR"), moves=["0 lay R a1-c1"])
    hint(hand)
    hand.drag("market:R4", "rack")
    assert len(rings(hand)) == 2


def test_a_click_on_a_hint_closes_it_and_reaches_nothing_under_it(sit):
    hand = sit("toque", 6)
    hint(hand)
    card = hand.sprites["advice"].rect
    hand.click(next(name for name, each in hand.sprites.items() if each.pick and card.contains(each.rect)))
    assert ("advice" in hand.sprites, hand.note) == (False, None)


def test_a_cook_is_shown_promising_tiles(sit):
    hand = sit("toque", 3, position=COOKING | {"themes": ["sorcieres", "sans-dent", "anniversaire"]})
    assert "citrouille" in hint(hand)[1]
    assert any(ring.contains(hand.sprites["tile:citrouille"].rect) for ring in rings(hand))


def test_a_voter_is_shown_one_slate_at_a_time(sit):
    hand = sit("toque", 3, position=VOTING)
    title, words = hint(hand)
    assert title == f"Theme 4 for {hand.client.setup.names()[1]}’s slate"
    assert "renouille" in words
    hand.drag("token:4", "slate:1")
    assert hand.client.setup.names()[2] in hand.sprites["advice"].look.title


def test_on_a_shared_screen_a_hint_comes_behind_the_curtain(sit):
    hand = sit("boursicocotte", 3, 2, position=FAIR | {"turn": 2}, moves=["2 auction"])
    hand.press(Qt.Key.Key_H)
    assert all(name.startswith("curtain") for name in hand.sprites)
    hand.click("curtain:lift")
    assert ("advice" in hand.sprites, hand.view.viewer) == (True, 0)
    hand.click("pass")
    assert ("advice" in hand.sprites, hand.view.viewer) == (False, PUBLIC)


def test_a_refusals_link_opens_its_rule_and_the_rest_of_the_note_takes_no_click(sit):
    hand = sit("pic", 2, position=table("GGG . . ."))
    hand.drag("hand:R0", "a1")
    hand.click(hand.table.note.rect.topLeft() + QPointF(8, 8))
    assert (hand.note, hand.window.sheets) == (None, [])
    hand.drag("hand:R0", "a1")
    hand.click(hand.table.note.look.link_place(hand.table.note.rect).center())
    assert "tallest pile" in hand.window.sheets[-1].highlighted


def test_no_zone_explains_itself_after_a_click_or_through_a_card_of_advice(sit, qtbot):
    hand = sit("pic")
    hand.press(Qt.Key.Key_H)
    for act in (lambda: hand.click("standings"), lambda: hand.move("advice")):
        act()
        qtbot.wait(int(1200 * ZONE_SECONDS))
        assert hand.table.tip is None


def test_a_zone_explains_itself_when_the_pointer_rests_on_it(sit, qtbot):
    hand = sit("pic")
    hand.move("standings")
    qtbot.waitUntil(lambda: hand.table.tip is not None)
    assert "topped by each colour" in hand.table.tip.look.text
    hand.move(hand.point("standings") + QPoint(0, 30))
    assert hand.table.tip is None
