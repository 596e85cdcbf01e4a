"""Seeded random input on every table, during animations too. MONKEY_ACTIONS makes it longer."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tablee.rules.registry import GAME_IDS
from tests.ui.hand import LEFT

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "120"))
CONTROL = Qt.KeyboardModifier.ControlModifier


def somewhere(hand, rng):
    held = hand.table.gesture.held
    if held and rng.random() < 0.8 and (hand.lit or held.targets):
        return hand.point(rng.choice(hand.lit if hand.lit and rng.random() < 0.8 else list(hand.targets)))
    live = [
        name
        for name, each in hand.sprites.items()
        if (each.pick or each.click or each.hold) and not name.startswith("finale")
    ]
    inviting = [name for name in live if hand.sprites[name].inviting]
    if live and rng.random() < 0.9:
        return hand.point(rng.choice(inviting if inviting and rng.random() < 0.8 else live))
    return QPoint(rng.randint(-50, 1400), rng.randint(-50, 300))


def act(hand, rng):
    def drag():
        hand.lift(somewhere(hand, rng))
        rng.choice([*[lambda: None] * 12, resize, escape, undo])()
        hand.drop(somewhere(hand, rng))

    def resize():
        hand.window.resize(rng.randint(1024, 1400), rng.randint(576, 900))

    def escape():
        hand.press(Qt.Key.Key_Escape)

    def undo():
        hand.press(rng.choice([Qt.Key.Key_Z, Qt.Key.Key_Y]), CONTROL)

    def click():
        hand.click(somewhere(hand, rng))

    def type_something():
        hand.qtbot.keyClicks(QApplication.focusWidget() or hand.table, rng.choice(["de", "zz", "30", ";"]))
        hand.press(Qt.Key.Key_Return)

    actions = {
        drag: 30,
        click: 40,
        lambda: hand.double_click(somewhere(hand, rng)): 10,
        escape: 2,
        undo: 2,
        type_something: 2,
        resize: 0.3,
    }
    rng.choices(list(actions), list(actions.values()))[0]()
    if hand.window.sheets:
        hand.qtbot.mouseClick(hand.window.sheets[-1].findChildren(QPushButton)[-1], LEFT)


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("people", [1, 2])
def test_nothing_raises_or_strands_a_piece(sit, game, people):
    hand, rng, decisions = sit(game, people=people, speed="slow"), Random(people), 0
    for _ in range(ACTIONS):
        act(hand, rng)
        if hand.view.result:
            decisions += hand.controller.decisions_made
            hand.window.start_game(hand.controller.setup, rng.randrange(1000))
            QApplication.processEvents()
    hand.table.pace = 0
    hand.window.page.director.set_paused(False)
    assert hand.is_at_rest()
    assert decisions + hand.controller.decisions_made > 0
