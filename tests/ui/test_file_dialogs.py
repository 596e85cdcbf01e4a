import errno
import os

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLineEdit

from tablee.store.game_file import read_record
from tablee.store.settings import read_settings
from tablee.ui.app import saved_games
from tablee.ui.sheets.picture import PictureSheet
from tests.playing import setup_for
from tests.ui.test_saving import CONTROL, answer_dialog, play_a_move


@pytest.fixture
def documents(tmp_path, monkeypatch):
    (tmp_path / "Documents").mkdir()
    monkeypatch.setattr(saved_games, "documents_folder", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


def type_in_dialogs(*names):
    """None cancels. Returns the folder and the name that each dialog opened with."""
    names = list(names)
    seen = []

    def answer():
        if dialog := QApplication.activeModalWidget():
            line = dialog.findChild(QLineEdit)
            seen.append((dialog.directory().path(), line.text()))
            name = names.pop(0)
            line.setText(name or "")
            dialog.accept() if name else dialog.reject()
        if names:
            QTimer.singleShot(10, answer)

    QTimer.singleShot(0, answer)
    return seen


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("partie 24.12", "partie 24.12.tablee"),
        ("24/12", "24-12.tablee"),
        ("24/12/2026 v1.2", "24-12-2026 v1.2.tablee"),
        ("NOEL.TABLEE", "NOEL.TABLEE"),
        ("game.json", "game.json"),
    ],
)
def test_a_date_is_part_of_the_name(sit, documents, typed, name):
    hand = sit("pic")
    type_in_dialogs(typed)
    hand.press(Qt.Key.Key_S, CONTROL)
    assert list(documents.iterdir()) == [documents / name]
    assert read_record(documents / name) == hand.record()


def test_a_completed_name_never_replaces_a_file_unasked(sit, documents):
    (documents / "24.12.tablee").write_text("last year")
    hand = sit("pic")
    seen = type_in_dialogs("24.12", None)
    hand.press(Qt.Key.Key_S, CONTROL)
    assert (seen[1][1], (documents / "24.12.tablee").read_text()) == ("24.12.tablee", "last year")


def test_open_starts_where_the_games_are_even_in_a_later_run(sit, open_window, documents, tmp_path):
    def folder_offered():
        seen = type_in_dialogs(None)
        open_window().page.buttons["open"].click()
        return seen[0][0]

    hand = sit("pic", first=0)
    play_a_move(hand)
    assert folder_offered() == (tmp_path / "unfinished").as_posix()
    (tmp_path / "Jeux").mkdir()
    answer_dialog(tmp_path / "Jeux" / "partie")
    hand.window.staff.saved_games.ask_to_save()
    assert folder_offered() == (tmp_path / "Jeux").as_posix()


def test_a_picture_that_cannot_be_saved_leaves_the_one_that_was_there(open_window, push, documents, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    window = open_window()
    picture = QPixmap(9, 9)
    picture.fill()
    window.sheets.open(PictureSheet(window, picture))
    answer_dialog(documents / "menu")
    push(window, "Save as…")
    assert QPixmap(str(documents / "menu.png")).size() == picture.size()
    (documents / "menu.png").write_text("older")
    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr("tablee.ui.sheets.file_dialog.FileChooser.ask", lambda *_words: documents / "menu.png")
    push(window, "Save as…")
    assert (documents / "menu.png").read_text() == "older"


def test_two_windows_keep_each_others_settings(open_window, push, tmp_path):
    windows = [open_window(), open_window()]
    for window, choice, game in zip(windows, ("Reduced", "Off"), ("pic", "toc"), strict=True):
        window.settings.setups[game] = setup_for(game)
        push(window, "Settings")
        push(window, choice)
    stored = read_settings(tmp_path / "settings.json")
    assert (stored.reduced_motion, stored.muted, set(stored.setups)) == (True, True, {"pic", "toc"})
