import errno
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPushButton

from tablee.games.toque.packs.store import PackStore
from tablee.games.toque.rules.custom import CustomPack, CustomTile
from tablee.ui.sheets.file_dialog import FileChooser
from tests.games.toque.examples import RIGHT_VOTES, VOTING
from tests.store.test_files import SAMPLES
from tests.ui.hand import LEFT, Hand
from tests.ui.test_saving import answer_dialog


@pytest.fixture
def window(open_window, push):
    window = open_window()
    push(window, "Set up…")
    push(window, "Your own words…")
    return window


def fill(window, qtbot, **fields):
    form = window.sheets[-1].form
    for key, texts in fields.items():
        for text in texts:
            qtbot.keyClicks(form.fields.get(key, form.search), text)
            if key not in form.fields:
                qtbot.keyClick(form.search, Qt.Key.Key_Return)


class BenchHand(Hand):
    @property
    def table(self):
        return self.window.sheets[-1].form.board


def test_a_pack_is_made_chosen_and_played_and_edits_reach_the_next_game(window, qtbot, push, tmp_path):
    fill(window, qtbot, word=["<b>far</b>"], like=["pudding"])
    push(window, "Add")
    push(window, "0 themes")
    fill(window, qtbot, title=["At Gran's"], tiles=["<b>far</b>", "butter"])
    push(window, "Done")
    push(window, "Start")
    lexicon = window.page.client.view.lexicon
    (pack,), _ = PackStore(tmp_path).read()
    assert (len(lexicon.tiles), len(lexicon.themes), pack.themes[0].tiles) == (325, 101, (pack.tiles[0].id, "beurre"))
    assert lexicon.packs.ours_first
    PackStore(tmp_path).delete(pack)
    window.staff.go_home()
    qtbot.mouseClick(window.page.boxes["toque"], LEFT)
    assert len(window.page.client.view.lexicon.tiles) == 324


def test_a_mistake_is_explained_and_what_was_typed_stays(window, qtbot, push):
    for _ in range(2):
        fill(window, qtbot, word=["far"])
        push(window, "Add")
    editor = window.sheets[-1]
    assert (editor.message, editor.form.row()["word"]) == ("Not added: the pack has that one already.", "far")


def test_a_pack_just_made_is_on_even_if_set_up_is_left(window, qtbot, push):
    fill(window, qtbot, word=["far"])
    for words in ("Done", "Back"):
        push(window, words)
    qtbot.mouseClick(window.page.boxes["toque"], LEFT)
    assert len(window.page.client.view.lexicon.tiles) == 325


def test_an_adjective_shows_its_feminine_in_a_dish_and_keeps_the_one_typed(window, qtbot, push, tmp_path):
    hand = BenchHand(qtbot, window)
    hand.click("role:adjective")
    fill(window, qtbot, word=["rigolo"])
    assert hand.sprites["sample"].look.text.endswith("Tarte rigolote à la framboise")
    fill(window, qtbot, feminine=["rigolotte"])
    assert "Tarte rigolotte" in hand.sprites["sample"].look.text
    push(window, "Add")
    (tile,) = PackStore(tmp_path).read()[0][0].tiles
    assert (tile.word, tile.role, tile.feminine_form) == ("rigolo", "adjective", "rigolotte")


def test_tiles_dragged_onto_a_theme_teach_the_bots_and_can_be_dragged_off(window, qtbot, push, tmp_path):
    push(window, "0 themes")
    hand = BenchHand(qtbot, window)
    fill(window, qtbot, title=["At sea"])
    dragged = []
    for _ in range(3):
        dragged.append(hand.movable("tile:")[0])
        hand.drag(dragged[-1], "subject")
    hand.drag(dragged.pop(1), "tray")
    push(window, "Add")
    assert [f"tile:{tile}" for tile in PackStore(tmp_path).read()[0][0].themes[0].tiles] == dragged


def test_a_word_that_is_in_the_box_is_pointed_out_as_it_is_typed(window, qtbot):
    notice = window.sheets[-1].form.notice
    said = []
    for letters in ("Crouto", "ns", "!"):
        fill(window, qtbot, word=[letters])
        said.append(notice.text())
    assert said == ["", "“croûtons” is already in the box.", ""]


def test_import_export_and_a_pack_too_small_to_play_alone(window, push, tmp_path):
    answer_dialog(SAMPLES / "tiles.csv")
    push(window, "Import…")
    push(window, "Add")
    assert window.sheets[-1].message == "4 rows imported."
    answer_dialog(tmp_path / "out.csv")
    push(window, "Export CSV…")
    assert "crème de Mémé" in (tmp_path / "out.csv").read_text("utf-8-sig")
    for words in ("Done", "Built-in", "Start"):
        push(window, words)
    assert any("add 44 tiles and 4 themes" in label.text() for label in window.sheets[-1].findChildren(QLabel))


def test_a_finished_slate_is_copied_and_saved_as_a_picture(sit, push, tmp_path):
    hand = sit("toque", 3, position=VOTING, moves=RIGHT_VOTES)
    hand.click("picture:1")
    push(hand.window, "Copy")
    answer_dialog(tmp_path / "slate.png")
    push(hand.window, "Save as…")
    assert QImage(str(tmp_path / "slate.png")).width() == QGuiApplication.clipboard().image().width() > 1300
    QGuiApplication.clipboard().clear()


def stored(folder):
    return [(pack.name, [tile.word for tile in pack.tiles]) for pack in PackStore(folder).read()[0]]


def paste(window, push, text):
    QGuiApplication.clipboard().setText(text)
    push(window, "Paste a list")
    QGuiApplication.clipboard().clear()


def pick(window, qtbot, row):
    entries = window.sheets[-1].entries
    qtbot.mouseClick(entries.viewport(), LEFT, pos=entries.visualItemRect(entries.item(row)).center())
    QApplication.processEvents()


def test_a_pasted_list_is_shown_first_and_added_only_when_asked(window, push, tmp_path):
    paste(window, push, "Fromages\n- brie\n- comté")
    push(window, "Back")
    assert stored(tmp_path) == []
    paste(window, push, "Fromages\n- brie\n- comté")
    push(window, "The first row is a header")
    shown = [label.text() for label in window.sheets[-1].findChildren(QLabel)]
    assert shown[1:] == ["2 tiles for “My pack”.", "Rows left out: “Fromages” (row 1)."]
    push(window, "Add")
    assert stored(tmp_path) == [("My pack", ["brie", "comté"])]


def test_the_paste_key_adds_to_the_list_that_is_open(window, qtbot, push, tmp_path):
    push(window, "0 themes")
    QGuiApplication.clipboard().setText("Noël, enfin")
    qtbot.keyClick(window.sheets[-1].entries, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    QGuiApplication.clipboard().clear()
    push(window, "Add")
    assert [theme.title for theme in PackStore(tmp_path).read()[0][0].themes] == ["Noël, enfin"]


@pytest.fixture
def two(open_window, push, tmp_path):
    """Two windows whose editors show the same pack."""
    PackStore(tmp_path).write(CustomPack("p1", "Ours", (CustomTile("p1.far", "far"), CustomTile("p1.sel", "sel"))))
    windows = [open_window(), open_window()]
    for window in windows:
        push(window, "Set up…")
        push(window, "Your own words…")
    return windows


def test_two_windows_keep_each_others_additions_removals_names_and_imports(two, qtbot, push, tmp_path):
    one, other = two
    paste(one, push, "cidre")
    pick(other, qtbot, 1)
    push(other, "Remove")
    push(one, "Add")
    qtbot.keyClicks(other.sheets[-1].findChild(QLineEdit), "!")
    fill(one, qtbot, word=["kouign"])
    push(one, "Add")
    assert stored(tmp_path) == [("Ours!", ["sel", "cidre", "kouign"])]


def test_two_windows_keep_each_others_changes_to_one_tile(two, qtbot, push, tmp_path):
    one, other = two
    pick(one, qtbot, 1)
    pick(other, qtbot, 1)
    fill(one, qtbot, word=[" breton"])
    push(one, "Update")
    fill(other, qtbot, like=["soupe"])
    push(other, "Update")
    assert PackStore(tmp_path).find("p1").tiles[0] == CustomTile("p1.far", "far breton", like="soupe")


def test_what_one_window_deleted_the_other_does_not_bring_back(two, qtbot, push, tmp_path):
    one, other = two
    pick(other, qtbot, 1)
    push(one, "Delete")
    push(one, "Delete")
    push(other, "Done")
    assert stored(tmp_path) == []


def test_a_pack_that_can_no_longer_be_read_is_not_overwritten(two, qtbot, push, tmp_path):
    path = tmp_path / "packs" / "p1.json"
    path.write_text("{")
    fill(two[0], qtbot, word=["kouign"])
    push(two[0], "Add")
    assert "cannot be opened" in two[0].sheets[-1].message
    assert path.read_text() == "{"


def test_an_export_that_fails_leaves_the_file_that_was_there(window, push, tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "full")

    path = tmp_path / "out.csv"
    path.write_text("precious")
    monkeypatch.setattr(FileChooser, "ask", lambda *arguments: path)
    monkeypatch.setattr(os, "fsync", fail)
    push(window, "Export CSV…")
    assert window.sheets[-1].message == "out.csv cannot be written: the disk is full."
    assert path.read_text() == "precious"


def test_the_longest_name_is_shown_whole(open_window, push, tmp_path):
    name = "Les mots de Mamie Madeleine pour Noël à Guérande"
    PackStore(tmp_path).write(CustomPack("p1", name))
    window = open_window()
    push(window, "Set up…")
    button = next(each for each in window.sheets[-1].findChildren(QPushButton) if each.text() == name)
    push(window, "Your own words…")
    for widget in (button, window.sheets[-1].findChild(QLineEdit)):
        assert widget.width() > widget.fontMetrics().horizontalAdvance(name)
