import multiprocessing
import os
import signal

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit

from tablee.protocol.match import HandOver
from tablee.registry import game_ids
from tablee.ui.app.window_thinker import WindowThinker
from tablee.ui.pages.home import HomePage
from tablee.ui.stage.looks import Button
from tests.playing import setup_for
from tests.ui.hand import LEFT, Hand
from tests.ui.players import PLAYERS


def choose(qtbot, box, key):
    qtbot.keyClick(box, key)
    QApplication.processEvents()


@pytest.mark.parametrize("game", game_ids())
def test_one_click_starts_a_game_and_f1_shows_its_rules(open_window, qtbot, game):
    window = open_window()
    qtbot.mouseClick(window.page.boxes[game], LEFT)
    hand = Hand(qtbot, window)
    assert (hand.client.setup.game, hand.client.setup.people) == (game, (0,))
    hand.press(Qt.Key.Key_F1)
    assert "How we play it here" in window.sheets[-1].page.toPlainText()


def test_a_set_up_is_played_and_remembered(open_window, qtbot, push):
    window = open_window()
    push(window, "Set up…")
    push(window, "5")
    qtbot.keyClicks(window.sheets[-1].findChildren(QLineEdit)[0], "<b>a&b</b>")
    choose(qtbot, window.sheets[-1].findChildren(QComboBox)[2], Qt.Key.Key_Down)
    push(window, "Français")
    push(window, "Start")
    again = open_window()
    qtbot.mouseClick(again.page.boxes["toque"], LEFT)
    for setup in (window.page.client.setup, again.page.client.setup):
        assert (len(setup.seats), setup.names()[0], setup.seats[1].level) == (5, "<b>a&b</b>", "strong")
        assert setup.options["lang"] == "fr"


def test_the_set_up_tells_each_bots_habit_and_none_for_a_person(open_window, qtbot):
    window = open_window()
    qtbot.mouseClick(window.page.buttons["setup:toc"], LEFT)

    def habits():
        lines = (label.text() for label in window.sheets[-1].findChildren(QLabel) if label.isVisible())
        return sorted(line.partition(":")[0] for line in lines if line.startswith(("Bluffs", "Hoards", "Devours")))

    assert habits() == ["Bluffs", "Devours", "Hoards"]
    choose(qtbot, window.sheets[-1].findChildren(QComboBox)[2], Qt.Key.Key_Home)
    qtbot.waitUntil(lambda: len(habits()) == 2)


def test_the_language_follows_the_system(open_window, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("fr_CA"))
    assert open_window(language=None).page.buttons["quit"].text() == "Quitter"


def test_the_language_changes_in_mid_game_log_included(sit, push):
    hand = sit("toque")
    push(hand.window, "Menu")
    for words in ("Settings", "Français", "Fermer", "Continuer"):
        push(hand.window, words)
    assert hand.window.page.status.text.startswith("Glissez")
    assert hand.window.page.log.toPlainText().count("sert son menu") == 3


def test_nothing_moves_during_a_pause_and_a_bot_can_then_take_the_seat(sit, qtbot, push):
    hand = sit("toque")
    hand.press(Qt.Key.Key_Escape)
    choose(qtbot, hand.window.sheets[-1].findChildren(QComboBox)[0], Qt.Key.Key_Down)
    assert hand.view.actors == (0,)
    push(hand.window, "Resume")
    assert "finale:home" in hand.sprites
    hand.click("finale:home")
    assert isinstance(hand.window.page, HomePage)


def test_f11_goes_full_screen_and_back(sit):
    hand = sit("toque")
    hand.press(Qt.Key.Key_F11)
    assert hand.window.isFullScreen()
    hand.press(Qt.Key.Key_F11)
    assert not hand.window.isFullScreen()


def test_damaged_settings_are_set_aside_and_reported(open_window, tmp_path):
    (tmp_path / "settings.json").write_text('{"format": "tablee-set')
    assert "settings.json.damaged-1" in open_window().banner.text()
    assert (tmp_path / "settings.json.damaged-1").read_text() == '{"format": "tablee-set'


def test_each_warning_has_its_turn_and_a_notice_answers_at_once(sit):
    hand = sit("pic")
    banner = hand.window.banner
    for words in ("First", "Second", "First", "Second"):
        hand.window.banner.warn(words)
    shown = [banner.text()]
    for _ in range(2):
        hand.press(Qt.Key.Key_M)
        shown.append(banner.text())
    for _ in range(2):
        banner.timer.timeout.emit()
        shown.append(banner.text())
    assert shown == ["First", "Sound is off.", "Sound is on.", "First", "Second"]
    assert banner.isVisible()
    banner.timer.timeout.emit()
    assert not banner.isVisible()


def test_the_game_outlives_its_worker_and_the_window_leaves_no_process(open_window, qtbot):
    thinker = WindowThinker()
    window = open_window(thinker)
    window.start_game(setup_for("toque"), 1)
    client = window.page.client
    qtbot.waitUntil(lambda: client.view.actors == (0,), timeout=60_000)
    os.kill(thinker.worker.worker_pid, signal.SIGTERM)
    client.send(HandOver(seat=0, level="easy"))
    window.page.director.advance()
    qtbot.waitUntil(lambda: client.view.result is not None, timeout=60_000)
    window.close()
    assert multiprocessing.active_children() == []


def test_in_a_wide_window_the_open_log_follows_play_and_covers_nothing(sit, push):
    hand = sit("pic")
    hand.window.resize(1600, 900)
    push(hand.window, "Log")
    hand.client.send(HandOver(seat=0, level="easy"))
    hand.window.page.director.advance()
    log = hand.window.page.log
    assert log.verticalScrollBar().value() == log.verticalScrollBar().maximum() > 0
    assert not log.geometry().intersects(hand.table.geometry())


@pytest.mark.parametrize("game", game_ids())
def test_in_a_narrow_window_the_open_log_leaves_every_button_clear(sit, push, game):
    hand = sit(game)
    push(hand.window, "Log")
    log = hand.window.page.log.geometry().translated(-hand.table.pos())
    for _ in range(6):
        buttons = [name for name, each in hand.sprites.items() if isinstance(each.look, Button) and each.inviting]
        assert not any(log.contains(hand.point(name)) for name in buttons if not name.startswith("picture"))
        PLAYERS[game](hand)


def test_a_log_left_open_opens_with_the_next_game_only_where_it_covers_nothing(open_window):
    window = open_window()
    opened = []
    window.settings.log_open = True
    for width in (1280, 1600):
        window.resize(width, 900)
        window.start_game(setup_for("pic"))
        opened.append(window.page.log_button.isChecked())
    assert opened == [False, True]


def test_about_credits_every_author_and_says_that_the_edition_is_unofficial(open_window, push):
    push(window := open_window(), "About")
    words = " ".join(label.text() for label in window.sheets[-1].findChildren(QLabel))
    assert all(each in words for each in ("Piard", "Turquier", "Beaujean", "Koltze", "Nantes", "unofficial", "LGPL"))
