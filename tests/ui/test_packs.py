import pytest
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QLabel

from tablee.control.toque.store import PackStore
from tests.control.test_files import SAMPLES
from tests.rules.toque.examples import RIGHT_VOTES, VOTING
from tests.ui.hand import LEFT
from tests.ui.test_saving import answer_dialog


@pytest.fixture
def window(open_window, push):
    window = open_window()
    push(window, "Set up…")
    push(window, "Your own words…")
    return window


def fill(window, qtbot, **fields):
    for key, texts in fields.items():
        for field, text in zip(window.sheets[-1].form.fields[key], texts, strict=False):
            qtbot.keyClicks(field, text)


def test_a_pack_is_made_chosen_and_played_and_edits_reach_the_next_game(window, qtbot, push, tmp_path):
    fill(window, qtbot, word=["<b>far</b>"], like=["pudding"])
    push(window, "Add")
    push(window, "0 themes")
    fill(window, qtbot, title=["At Gran's"], tiles=["<b>far</b>", "butter"])
    push(window, "Done")
    push(window, "My pack")
    push(window, "Start")
    lexicon = window.page.controller.view().lexicon
    (pack,), _ = PackStore(tmp_path).read()
    assert (len(lexicon.tiles), len(lexicon.themes), pack.themes[0].tiles) == (325, 101, (pack.tiles[0].id, "beurre"))
    PackStore(tmp_path).delete(pack)
    window.go_home()
    qtbot.mouseClick(window.page.boxes["toque"], LEFT)
    assert len(window.page.controller.view().lexicon.tiles) == 324


def test_a_mistake_is_explained_and_what_was_typed_stays(window, qtbot, push):
    fill(window, qtbot, word=["far"], like=["zzz"])
    push(window, "Add")
    editor = window.sheets[-1]
    assert (editor.message, editor.form.row()["word"]) == ("Not added: there is no tile “zzz”.", "far")


def test_import_export_and_a_pack_too_small_to_play_alone(window, push, tmp_path):
    answer_dialog(SAMPLES / "tiles.csv")
    push(window, "Import CSV…")
    assert window.sheets[-1].message == "4 rows imported."
    answer_dialog(tmp_path / "out.csv")
    push(window, "Export CSV…")
    assert "crème de Mémé" in (tmp_path / "out.csv").read_text("utf-8-sig")
    for words in ("Done", "My pack", "Built-in", "Start"):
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
