import pytest
from PySide6.QtCore import QPointF, Qt

from tablee.registry import game_ids
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.teaching import LessonPage
from tests.ui.hand import LEFT, Fingers, Hand
from tests.ui.players import moves_of

KINDS_OF_MOVE = {
    "toque": {"serve", "vote", "keep"},
    "pic": {"lay", "take", "wash", "break", "pass"},
    "toc": {"fold", "give", "play", "discard"},
    "boursicocotte": {"auction", "sell", "keep", "bid", "pass", "pay", "trade", "accept", "counter", "offer"},
}


@pytest.fixture
def learn(open_window, qtbot):
    def learn(game, by=Hand, language="en"):
        window = open_window(language=language)
        window.staff.new_games.teach(game)
        return by(qtbot, window)

    return learn


def follow(hand):
    tutor = hand.window.page.tutor
    now = tutor.instruction
    done = tutor.done
    card = hand.sprites["advice"].rect
    assert not any(card.intersects(hand.sprites[name].rect) for name in filter(None, (now.piece, *now.about)))
    for arrow in (sprite for name, sprite in hand.sprites.items() if name.startswith("advice:arrow")):
        start, pull, tip = (arrow.rect.topLeft() + QPointF(*point) for point in arrow.look.points)
        assert hand.table.stage.contains((start + pull * 2 + tip) / 4), now.words
    rings = [sprite.rect for name, sprite in hand.sprites.items() if name.startswith("advice:to")]
    if now.target and not isinstance(hand, Fingers):
        hand.drag(now.piece, rings[0].center())
    elif now.target:
        hand.drag(now.piece, now.target)
    elif hand.table.frame.field:
        hand.press(Qt.Key.Key_Down)
        hand.press(Qt.Key.Key_Return)
    else:
        hand.click(now.piece or "advice:next")
    assert tutor.done == done + 1, now.words


def in_a_narrow_window(qtbot, window):
    window.resize(420, 760)
    return Hand(qtbot, window)


@pytest.mark.parametrize(("by", "language"), [(Hand, "fr"), (Fingers, "en"), (in_a_narrow_window, "fr")])
@pytest.mark.parametrize("game", game_ids())
def test_a_guided_game_makes_each_kind_of_move_and_leaves_no_trace(learn, tmp_path, game, by, language):
    hand = learn(game, by, language)
    while hand.window.page.tutor.instruction:
        follow(hand)
    assert {move.split()[0] for move in moves_of(hand)} == KINDS_OF_MOVE[game]
    if result := hand.view.result:
        assert 0 in result.winners
    else:
        assert hand.view.past_scores[0][0] == 4
    assert list(tmp_path.rglob("*.tablee")) == []
    hand.click("finale:play" if result else "advice:play")
    assert isinstance(hand.window.page, PlayPage)


def test_tocs_guide_takes_the_other_ways_to_make_its_moves(learn):
    hand = learn("toc")
    ways = {
        2: ("card:60", "partner:name"),
        3: ("pawn:3", "to:0"),
        7: ("card:60", "partner:name"),
        8: ("pawn:3", "to:0"),
        9: ("card:40", "pawn:3"),
        10: ("pawn:2", "to:58"),
    }
    tutor = hand.window.page.tutor
    for step in range(len(tutor.instructions)):
        hand.drag(*ways[step]) if step in ways else follow(hand)
        assert tutor.done == step + 1
    assert 0 in hand.view.result.winners


def test_the_market_guide_shows_a_donkey_paying_out(learn):
    hand = learn("boursicocotte")
    while "donkey" not in hand.window.page.tutor.instruction.words:
        follow(hand)
    assert "A donkey! Everyone gets 500." in hand.window.page.log.toPlainText()


def test_only_the_instructed_gesture_goes_through(learn):
    hand = learn("pic")
    follow(hand)
    follow(hand)
    assert hand.note == "That pile has 4 plates: lay at least 5, in a line of one colour."
    follow(hand)
    hand.drag("hand:w0", "cloth")
    assert hand.note == "For now, follow the guide’s step."
    hand.drag("hand:R0", "d1")
    assert (hand.note, hand.client.draft) == ("For now, follow the guide’s step.", None)
    follow(hand)
    for key in (Qt.Key.Key_Escape, Qt.Key.Key_Escape):
        hand.press(key)
    hand.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert str(hand.client.draft) == "lay R a1"


@pytest.mark.parametrize(("answer", "page"), [("Guide me", LessonPage), ("Skip, and play", PlayPage)])
def test_the_guide_is_offered_once_for_each_game(open_window, qtbot, push, answer, page):
    window = open_window(is_new=True)
    qtbot.mouseClick(window.page.boxes["toc"], LEFT)
    push(window, "Skip")
    push(window, answer)
    assert type(window.page) is page
    again = open_window(is_new=True)
    qtbot.mouseClick(again.page.boxes["pic"], LEFT)
    assert again.sheets[-1].title() == "Is this your first Pîc Assiettes game?"
    again.sheets.close_top()
    qtbot.mouseClick(again.page.boxes["toc"], LEFT)
    assert type(again.page) is PlayPage


def test_the_guide_is_found_with_the_rules_and_can_be_skipped_part_way(sit, push, qtbot):
    window = sit("toc").window
    push(window, "Rules")
    push(window, "Guided game")
    follow(Hand(qtbot, window))
    push(window, "Skip the guide")
    assert (type(window.page), window.page.client.setup.game) == (PlayPage, "toc")


def test_the_guide_takes_any_of_three_like_plates(learn):
    hand = learn("pic")
    for _ in range(3):
        follow(hand)
    hand.drag("hand:R2", "a1")
    assert (str(hand.client.draft), hand.window.page.tutor.done) == ("lay R a1", 4)


def test_the_guide_calls_the_player_by_their_name_and_no_rival_has_their_face(open_window):
    window = open_window()
    window.staff.roster.change(lambda household: household.renamed(household.current.id, "Zoe", "Basile"))
    window.staff.new_games.teach("toc")
    own, *rivals = window.page.client.setup.seats
    assert (own.name, own.face) == ("Zoe", "Basile")
    assert "Basile" not in [rival.face for rival in rivals]
