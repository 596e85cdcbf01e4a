from importlib import import_module
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QSlider

from tablee.host.live_match import LiveMatch
from tablee.match.match import Match
from tablee.registry import game_ids
from tablee.ui.sound.speech import Voice
from tablee.ui.stage.sprites import BOARD
from tests.games.boursicocotte.examples import FAIR
from tests.games.pic.examples import OPENING
from tests.games.toc.examples import board
from tests.playing import random_turns, setup_for
from tests.ui.hand import Fingers
from tests.ui.players import PLAYERS, offer_a_note

Key = Qt.Key
SHIFT = Qt.KeyboardModifier.ShiftModifier


def test_words_reach_the_platform_as_an_announcement(open_window, monkeypatch):
    window = open_window()
    sent = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: sent.append((event.message(), event.politeness().name))
    )
    Voice(window).say("<b>Zoé</b>", "", "Too far!", urgent=True)
    Voice(window).say("")
    assert sent == [("<b>Zoé</b>. Too far!", "Assertive")]


def test_the_focus_the_targets_and_each_move_are_heard(sit):
    hand = sit("toc", 4, position=board("2", [5], [35]), by=Fingers)
    rival = hand.client.setup.names()[1]
    hand.focus_on("pawn:0")
    assert hand.heard[-1] == "Your pawn: 5 squares past your base, 55 from its garage."
    hand.press(Key.Key_Space)
    assert "Where it can go: To 7 squares past your base, with a 2; To " in hand.heard[-2]
    assert f"{rival}’s pawn is eaten." in hand.heard[-2]
    hand.heard.clear()
    hand.drop("to:35")
    assert any(
        words.startswith("Player 1 jumps across with a 2.") and "From 5 squares" in words for words in hand.heard
    )


def test_a_refusal_and_a_bots_move_are_heard(sit):
    hand = sit("pic", 2, position=OPENING, by=Fingers)
    hand.click("pass")
    assert (
        hand.heard[-1] == "You cannot pass while you can lay a plate, even one that helps a rival. F1 shows the rule."
    )
    for _ in range(2):
        PLAYERS["pic"](hand)
    log = [line.removeprefix("• ") for line in hand.window.page.log.toPlainText().splitlines()]
    assert len(log) == 4
    assert [words for words in hand.heard if words in log] == log


def test_one_key_reads_out_the_table(sit):
    hand = sit("pic", 2, position=OPENING)
    hand.press(Key.Key_T)
    for fact in ("Player 1 plays for red.", "3 red plates", "b1: 2, blue on top", "3 tiles are left in the bag."):
        assert fact in hand.heard[-1]
        assert fact in hand.note


def everything_heard(hand):
    """The table read out, a hint, and all that the focus and the hover could ever say."""
    for key in (Key.Key_T, Key.Key_H, Key.Key_T):
        hand.press(key)
    sprites = hand.sprites.values()
    targets = [target for sprite in sprites if sprite.pick for target in sprite.pick()]
    return hand.heard, [(each.spoken(), each.tip) for each in sprites], [(each.name, each.refusal) for each in targets]


@pytest.mark.parametrize("game", game_ids())
def test_nothing_that_is_said_depends_on_a_secret(open_window, qtbot, game):
    kit = import_module(f"tests.games.{game}.kit")
    window = open_window()
    rng = Random(1)
    match = Match(setup_for(game, people=1), 1)
    compared = 0
    for number, (seat, _move) in enumerate(random_turns(match, rng)):
        if seat != 0 or number < 9 * compared or compared == 4:
            continue
        twins = [match.rewound(number), match.rewound(number)]
        kit.scramble(twins[1].state, 0, rng)
        compared += twins[0].state.position() != twins[1].state.position()
        heard = []
        for twin in twins:
            window.staff.tables.sit_at(LiveMatch(twin))
            window.page.client.next_step = lambda: None  # a rival's move would rightly depend on that rival's secrets
            heard.append(everything_heard(Fingers(qtbot, window)))
        assert heard[0] == heard[1]
    assert compared == 4


def test_a_shared_screen_says_no_amount_and_nothing_behind_the_curtain(sit):
    hand = sit("boursicocotte", 3, 2, position=FAIR, by=Fingers)
    hand.drag("pen:0:cow", "farm:1")
    hand.press(Key.Key_T)
    assert hand.heard[-1] == "Pass the screen to Player 1."
    hand.click("curtain:lift")
    offer_a_note(hand)
    hand.heard.clear()
    hand.click("accept")
    hand.press(Key.Key_T)
    assert "Player 2 accepts the offer unseen. Player 1 gets 2 cows. A whole family!" in hand.heard
    assert not any("50" in words or "purse holds" in words for words in hand.heard)


@pytest.mark.parametrize("game", game_ids())
def test_every_piece_and_target_has_a_name_and_every_zone_explains_itself(sit, game):
    hand = sit(game)
    seen = set()

    def inspect():
        for sprite in hand.table.frame.sprites:
            seen.add(sprite.id.partition(":")[0])
            assert sprite.spoken() or not sprite.is_live, sprite.id
            assert sprite.tip or sprite.z != BOARD or hand.view.result, sprite.id
            assert all(target.name for target in (sprite.pick() if sprite.pick else ()) if not target.refusal), (
                sprite.id
            )

    hand.window.page.director.shown.connect(inspect)
    while hand.client.decisions_made < 12 and not hand.view.result:
        PLAYERS[game](hand)
    assert len(seen) > 10


def test_every_control_of_the_menus_has_a_name(open_window, push):
    window = open_window()
    controls = []
    for words in ("Settings", "Set up…", "Players", "Deal of the day", "Rules"):
        push(window, words)
        for kind in (QAbstractButton, QComboBox, QLineEdit, QSlider):
            for widget in window.findChildren(kind):
                face = QAccessible.queryAccessibleInterface(widget)
                controls.append(face.text(QAccessible.Text.Name) or face.text(QAccessible.Text.Description))
        window.sheets.close_top()
        QApplication.processEvents()
    assert all(controls)
    assert {"Volume", "Name", "TOC"} <= set(controls)
