import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QPushButton

from tablee.bench.evening_screens import show_lobby
from tablee.client.client import Client
from tablee.host.local_link import LocalLink
from tablee.registry import game_ids, game_named
from tablee.ui.pages.playing import PlayPage
from tablee.ui.style import palette
from tests.games.pic.examples import table
from tests.games.toc.examples import board
from tests.playing import host_for, setup_for
from tests.ui.hand import Hand, set_larger_text
from tests.ui.legibility import cramped_text, faint_painted_text, faint_widget_text
from tests.ui.players import PLAYERS, play_to_the_end


def faults(window):
    QApplication.processEvents()
    return [*faint_painted_text(window).items(), *faint_widget_text(window).items(), *cramped_text(window)]


@pytest.mark.parametrize("game", game_ids())
def test_a_full_table_has_no_faint_or_cramped_text(open_window, qtbot, game):
    window = open_window(language="fr")
    window.start_game(setup_for(game, game_named(game).player_counts[-1], level="easy"), 1)
    hand = Hand(qtbot, window)
    for _ in range(2):
        assert faults(window) == []
        PLAYERS[game](hand)
    hand.press(Qt.Key.Key_H)
    assert faults(window) == []


def test_dimmed_cards_and_the_final_screen_can_be_read(sit):
    assert faults(sit("toc", position=board("5 K 3 J")).window) == []
    play_to_the_end(hand := sit("pic"), by_hand=0)
    assert faults(hand.window) == []


@pytest.mark.parametrize("words", ["Réglages", "Joueurs", "Donne du jour", "Règles", "Préparer…", "À propos"])
@pytest.mark.parametrize("larger", [False, True])
def test_the_sheets_can_be_read_and_fit_the_window(open_window, push, words, larger):
    window = open_window(language="fr")
    set_larger_text(window, larger)
    window.resize(1280, 719)
    push(window, words)
    paper = window.sheets[-1].findChild(QFrame, "paper")
    assert faint_widget_text(window) == {}
    assert window.rect().contains(paper.geometry())
    assert paper.minimumSizeHint().height() <= paper.height()
    assert [each.text() for each in paper.findChildren(QPushButton) if each.width() < each.sizeHint().width()] == []


def test_the_home_screen_can_be_read(open_window):
    assert faults(open_window(language="fr")) == []


@pytest.mark.parametrize("guests", [1, 12])
def test_the_lobby_can_be_read(open_window, guests):
    window = open_window(language="fr")
    show_lobby(window, guests)
    assert faults(window) == []


@pytest.mark.parametrize("game", game_ids())
def test_a_shared_screen_can_be_read_and_names_who_is_thinking(open_window, game):
    window = open_window(language="fr")
    players = game_named(game).player_counts[-1]
    client = Client(LocalLink(host_for(setup_for(game, players, people=players)), ()), window.lettering)
    window.pages.leave()
    window.pages.enter(PlayPage(client, window), "")
    assert faults(window) == []
    portraits = [getattr(sprite.look, "player", None) for sprite in window.page.stage_widget.frame.sprites]
    due = {player.name for player in portraits if player and player.due}
    assert due == {client.setup.names()[seat] for seat in client.view.actors}


def test_the_measure_finds_faint_text(sit, monkeypatch):
    monkeypatch.setattr(palette, "CHALK", "#606668")
    assert faint_painted_text(sit("pic").window)


def test_larger_text_is_larger_on_the_table_and_in_the_bar(sit, push):
    hand = sit("pic", 2, position=table("GGG . . ."))

    def sizes():
        hand.drag("hand:R0", "a1")
        return hand.table.note.rect.height(), hand.window.page.menu_button.font().pixelSize()

    before = sizes()
    hand.window.page.menu_button.click()
    for words in ("Settings", "Larger", "Done", "Resume"):
        push(hand.window, words)
    assert all(now >= 1.1 * was for now, was in zip(sizes(), before, strict=True))


@pytest.mark.parametrize(("motion", "travels"), [(None, True), ("Reduced", False)])
def test_with_reduced_motion_no_piece_travels(sit, push, motion, travels):
    hand = sit("pic", 2, speed="slow")
    hand.window.page.menu_button.click()
    for words in filter(None, ("Settings", motion, "Done", "Resume")):
        push(hand.window, words)
    hand.drag(hand.movable("hand:")[0], "standings")
    assert hand.table.table_scene.is_moving == travels


def test_an_open_log_never_shrinks_the_table_below_its_size_at_720p(sit):
    hand = sit("pic")
    hand.press(Qt.Key.Key_L)
    assert (hand.window.page.log.isVisible(), hand.table.zoom) == (True, 1)
    hand.click("cloth")
    assert not hand.window.page.log.isVisible()
    hand.window.resize(1440, 810)
    hand.press(Qt.Key.Key_L)
    hand.click("cloth")
    assert (hand.window.page.log.isVisible(), hand.table.zoom) == (True, 1)
    assert not hand.window.page.log.geometry().intersects(hand.table.geometry())


@pytest.mark.parametrize("ratio", ["1", "1.5", "2"])
def test_a_piece_at_rest_reaches_the_screen_pixel_for_pixel(ratio):
    """Qt takes its pixel ratio once, so each needs a process of its own."""
    environment = os.environ | {"QT_SCALE_FACTOR": ratio}
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-m", "tests.ui.sharpness"], env=environment, cwd=root, text=True)
    assert said.split() == [str(float(ratio)), "0"]
