import errno
import os
import subprocess
import sys

import pytest
from attrs import evolve
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from tablee.games.boursicocotte.ui.looks import Banknote
from tablee.games.pic.ui.looks import WaiterCard
from tablee.games.toc.ui.looks import Card
from tablee.games.toque.ui.cards import SecretTheme
from tablee.registry import game_ids
from tablee.store.game_file import read_record
from tablee.store.library import Library
from tablee.ui.pages.replay import ReplayPage
from tablee.ui.stage.look_widgets import LookPanel
from tests.games.pic.examples import table
from tests.playing import setup_for
from tests.store.test_files import SAMPLES
from tests.ui.hand import LEFT, Hand

CONTROL = Qt.KeyboardModifier.ControlModifier


def cards_of(window, qtbot, count=1):
    qtbot.waitUntil(lambda: len(window.page.cards) == count)
    return window.page.cards


def play_a_move(hand):
    hand.client.play(hand.client.moves()[0])
    hand.window.page.director.advance()


def answer_dialog(path):
    def answer():
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            QTimer.singleShot(10, answer)
            return
        dialog.setDirectory(str(path.parent))
        dialog.findChild(QLineEdit).setText(path.name)
        dialog.accept()

    QTimer.singleShot(0, answer)


def test_a_half_cooked_slate_comes_back_in_another_window(sit, open_window, qtbot):
    hand = sit("toque")
    hand.double_click(hand.movable("tile:")[0])
    again = open_window()
    qtbot.mouseClick(cards_of(again, qtbot)[0], LEFT)
    assert (again.page.client.draft, again.page.client.view) == (hand.client.draft, hand.view)


@pytest.mark.parametrize("game", game_ids())
def test_the_picture_of_an_unfinished_game_holds_no_secret(sit, qtbot, game):
    def secrets(sprites):
        looks = [sprite.look for sprite in sprites if not sprite.id.startswith(("played", "thrown"))]
        kinds = {SecretTheme: "face", WaiterCard: "colour", Card: "card", Banknote: "value"}
        return [look for look in looks if type(look) in kinds and getattr(look, kinds[type(look)]) is not None]

    hand = sit(game)
    assert secrets(hand.table.frame.sprites)
    play_a_move(hand)
    hand.window.staff.go_home()
    card = cards_of(hand.window, qtbot)[0]
    assert not card.grab().isNull()
    assert secrets(card.snapshot.sprites) == []


def test_a_game_that_nobody_touched_is_not_kept_and_another_can_be_deleted(sit, qtbot, push, tmp_path):
    hand = sit("toque")
    hand.window.start_game(setup_for("pic", first=0))
    play_a_move(Hand(qtbot, hand.window))
    hand.window.staff.go_home()
    qtbot.mouseClick(cards_of(hand.window, qtbot)[0].discard, LEFT)
    assert len(Library(tmp_path).unfinished()) == 1
    push(hand.window, "Delete")
    assert Library(tmp_path).unfinished() == []


def test_a_real_process_killed_in_mid_game_resumes(open_window, qtbot, tmp_path):
    script = f"""
from pathlib import Path
from tablee.store.library import Library
from tablee.bots.thinker import InlineThinker
from tablee.ui.app.application import start_qt
from tablee.ui.app.preferences import Preferences
from tablee.ui.app.bistro import Bistro
from tests.playing import setup_for
application = start_qt()
window = Bistro(Preferences(None), InlineThinker(), Library(Path({str(tmp_path)!r})))
window.start_game(setup_for("toc", 6, level="random"), 1)
client = window.page.client
while True:
    client.next_step() or client.play(client.moves()[0])
    print(len(window.staff.tables.record().moves), flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as process:
        while int(process.stdout.readline()) < 30:
            pass
        process.kill()
        played = max(map(int, ["30", *process.stdout.read().split()]))
    assert len(read_record(Library(tmp_path).unfinished()[0]).moves) >= played
    window = open_window()
    qtbot.mouseClick(cards_of(window, qtbot)[0], LEFT)
    assert Hand(qtbot, window).client.actor == 0


def test_a_full_disk_warns_lets_play_go_on_and_asks_before_leaving(sit, monkeypatch, push):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    hand = sit("pic", first=0)
    monkeypatch.setattr(os, "fsync", full)
    play_a_move(hand)
    assert "the disk is full" in hand.window.banner.text()
    play_a_move(hand)
    assert len(hand.record().moves) > 2
    assert not hand.window.close()
    push(hand.window, "Leave anyway")
    assert not hand.window.isVisible()


def test_a_damaged_autosave_is_set_aside_and_the_rest_are_offered(open_window, qtbot, tmp_path):
    (tmp_path / "unfinished").mkdir()
    (tmp_path / "unfinished" / "good.tablee").write_bytes((SAMPLES / "unfinished-1.json").read_bytes())
    (tmp_path / "unfinished" / "bad.tablee").write_text("{")
    window = open_window()
    cards_of(window, qtbot)
    qtbot.waitUntil(lambda: "cut short" in window.banner.text())
    assert (tmp_path / "unfinished" / "bad.tablee.damaged-1").read_text() == "{"


def test_save_as_and_open_by_keyboard_never_change_the_file(sit, qtbot, tmp_path):
    hand = sit("pic", first=0)
    path = tmp_path / "été.tablee"
    play_a_move(hand)
    saved = hand.view
    answer_dialog(path)
    hand.press(Qt.Key.Key_S, CONTROL)
    content = path.read_bytes()
    play_a_move(hand)
    with qtbot.waitActive(hand.window):
        hand.window.activateWindow()
    answer_dialog(path)
    hand.press(Qt.Key.Key_O, CONTROL)
    assert hand.view == saved
    play_a_move(hand)
    assert path.read_bytes() == content


def drop_file(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    details = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(9, 9), *details))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 9), *details))
    QApplication.processEvents()


def test_a_bad_file_dropped_on_the_window_is_explained(open_window, tmp_path):
    (tmp_path / "<b>x").write_text("[]")
    window = open_window()
    drop_file(window, tmp_path / "<b>x")
    assert window.sheets[-1].text == "<b>x cannot be opened: it is not a Tablée file of that kind."


@pytest.mark.parametrize("game", game_ids())
def test_a_finished_game_opens_on_a_timeline(open_window, qtbot, game):
    window = open_window()
    drop_file(window, SAMPLES / f"{game}-1.json")
    page = window.page
    assert isinstance(page, ReplayPage)
    for button in (page.forward_button, page.forward_button, page.back_button):
        qtbot.mouseClick(button, LEFT)
    assert (page.replay.moves_shown, page.timeline.value()) == (1, 1)
    everything = [sprite.look for sprite in page.stage_widget.frame.sprites]
    qtbot.keyClick(page.viewer_box, Qt.Key.Key_Down)
    assert page.client.view.viewer == 0
    assert [sprite.look for sprite in page.stage_widget.frame.sprites] != everything
    qtbot.keyClick(page.viewer_box, Qt.Key.Key_Up)
    for moves in range(0, page.replay.length, 1 + page.replay.length // 12):
        page.timeline.setValue(moves)
        assert page.replay.moves_shown == moves
    page.timeline.setValue(page.replay.length - 1)
    qtbot.mouseClick(page.run_button, LEFT)
    qtbot.waitUntil(lambda: page.client.view.result is not None)


def test_undo_and_redo_from_the_table(sit, push):
    hand = sit("boursicocotte")
    before = hand.view
    hand.drag("pile:0", "block")
    after = hand.view
    hand.press(Qt.Key.Key_Z, CONTROL)
    assert (hand.view, hand.client.status.practice) == (after, False)
    assert "will become practice" in hand.window.sheets[-1].text
    push(hand.window, "Take it back")
    assert (hand.view, hand.window.page.practice.isVisible(), hand.window.page.log.toPlainText()) == (before, True, "")
    push(hand.window, "Redo")
    assert (hand.view, hand.is_at_rest()) == (after, True)


def test_several_people_are_asked_before_an_undo(sit, push):
    hand = sit("boursicocotte", people=2)
    hand.drag("pile:0", "block")
    push(hand.window, "Undo")
    assert hand.view.auction
    assert "Player 1’s last move" in hand.window.sheets[-1].text
    push(hand.window, "Take it back")
    assert hand.view.auction is None


@pytest.mark.parametrize("button", ["Undo", "Menu", "Rules"])
def test_no_secret_shows_behind_a_sheet_on_a_shared_screen(sit, push, button):
    hand = sit("pic", 2, people=2, position=table())
    hand.click("curtain:lift")
    hand.drag("hand:B0", "a1")
    hand.click("confirm")
    assert hand.view.viewer == 0
    push(hand.window, button)
    assert hand.window.sheets
    assert all(name.startswith("curtain") for name in hand.sprites)
    hand.window.sheets.close_top()
    hand.click("curtain:lift")
    assert hand.view.viewer == 0


def test_a_finished_game_is_counted_and_a_rematch_is_one_click(sit, push, tmp_path):
    hand = sit("toque", rounds=1)
    while not hand.view.result:
        play_a_move(hand)
    first = hand.client
    hand.click("finale:again")
    assert (hand.client.setup, hand.view.result) == (first.setup, None)
    hand.window.staff.go_home()
    push(hand.window, "Players")
    lines = [panel.look for panel in hand.window.sheets[-1].findChildren(LookPanel)]
    assert (lines[1].against, lines[1].played, lines[1].won) == ("Easy", 1, 0 in first.view.result.winners)
    assert Library(tmp_path).unfinished() == []


def test_an_unexpected_error_saves_the_game_and_says_where(sit, qtbot, tmp_path):
    hand = sit("pic", first=0)
    play_a_move(hand)
    record = hand.record()
    for _ in range(2):
        hand.window.survive(ZeroDivisionError("boom"))
    qtbot.waitUntil(lambda: bool(hand.window.sheets))
    (log,), (game,) = (tmp_path.glob(f"logs/*.{suffix}") for suffix in ("log", "tablee"))
    assert (log.read_text().count("boom"), read_record(game)) == (1, record)
    assert all(str(path) in hand.window.sheets[-1].text for path in (log, game))


@pytest.mark.parametrize("name", ["<b>Zoé</b>", "a&b", "../x"])
def test_a_name_shows_as_typed_and_never_shapes_a_path(open_window, qtbot, push, tmp_path, name):
    window = open_window()
    setup = setup_for("pic", first=0)
    window.start_game(setup.with_seat(0, evolve(setup.seats[0], name=name)))
    play_a_move(Hand(qtbot, window))
    assert window.page.log.toPlainText().startswith(f"• {name} lays")
    push(window, "Menu")
    shown = next(label for label in window.sheets[-1].findChildren(QLabel) if label.text() == name)
    assert (shown.textFormat(), shown.buddy()) == (Qt.TextFormat.PlainText, None)
    assert [path.relative_to(tmp_path).as_posix()[:15] for path in tmp_path.rglob("*.*")] == ["unfinished/pic-"]


def test_the_report_holds_the_game_whose_table_failed_to_open(sit, monkeypatch, tmp_path):
    window = sit("toc").window
    monkeypatch.setattr("tablee.games.pic.ui.table.PicTable.frame", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError) as caught:
        window.start_game(setup_for("pic"))
    window.survive(caught.value)
    assert [read_record(path).setup.game for path in tmp_path.glob("logs/*.tablee")] == ["pic"]
