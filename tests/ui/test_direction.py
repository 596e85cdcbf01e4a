"""A name that runs from right to left leaves the sentence round it as it was. Qt's own layout is the judge."""

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument, QTextLayout, QTextOption

from tablee.text.direction import ISOLATE, isolated
from tablee.text.language import _, listed, ngettext, set_language, whose
from tablee.ui.style.fonts import Face
from tests.playing import setup_for
from tests.ui.hand import Hand
from tests.ui.players import PLAYERS

HEBREW = "שרה"
ARABIC = "ليلى"


def runs_left_to_right(text, *parts):
    layout = QTextLayout(text)
    option = QTextOption()
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(part) + 1)[0] for part in parts]
    return places == sorted(places)


def named(game, *names):
    setup = setup_for(game, level="easy")
    for number, name in enumerate(names):
        setup = setup.with_seat(number, evolve(setup.seats[number], name=name))
    return setup


def test_the_measure_sees_a_reversed_sentence(qapp):
    assert not runs_left_to_right(f"{HEBREW} wins!", HEBREW, "wins")


@pytest.mark.parametrize("name", [HEBREW, ARABIC, "\u202eabc", "\u2069" + HEBREW, "\u2067" + HEBREW, "\u200fabc"])
def test_a_sentence_keeps_its_order(qapp, name):
    sentence = ngettext("{names} has 12 plates", "", 1, names=name)
    assert runs_left_to_right(sentence, name[-3:], "has", "12", "plates")


def test_several_names_and_their_scores_keep_their_order(qapp):
    assert runs_left_to_right(listed([HEBREW, ARABIC, "Olive"]), HEBREW, ARABIC, "and", "Olive")
    first, second, *_others = named("toque", HEBREW, ARABIC).names()
    assert runs_left_to_right(f"{first} 12, {second} 34", HEBREW, "12", ARABIC, "34")


def test_ordinary_text_is_unchanged_and_nothing_is_isolated_twice():
    assert _("Seen by {name}", name="Clémentine 李") == "Seen by Clémentine 李"
    assert isolated(isolated(HEBREW)) == isolated(HEBREW)


def test_french_still_elides():
    set_language("fr")
    assert whose(f"Anis {ARABIC}").startswith("d’")


def test_a_message_that_starts_with_a_file_name_runs_from_the_left(open_window, tmp_path):
    window = open_window()
    window.open_file(tmp_path / f"{HEBREW}.tablee")
    document = window.sheets[-1].findChild(QTextDocument)
    assert HEBREW in document.toPlainText()
    assert document.begin().textDirection() == Qt.LayoutDirection.LeftToRight


def test_the_log_runs_from_the_left_and_the_saved_game_holds_the_name_as_typed(open_window, qtbot):
    window = open_window()
    window.start_game(named("pic", HEBREW, ARABIC), 1)
    PLAYERS["pic"](Hand(qtbot, window))
    document = window.page.log.document()
    assert HEBREW in document.toPlainText()
    directions = {document.findBlockByNumber(number).textDirection() for number in range(document.blockCount())}
    assert directions == {Qt.LayoutDirection.LeftToRight}
    saved = window.staff.tables.autosave.slot.read_text(encoding="utf-8")
    assert ISOLATE not in saved
    assert "\\u2068" not in saved


def test_arabic_is_never_set_in_italics():
    assert (Face.CHALK.able_to_write("Zoé"), Face.CHALK.able_to_write("مريم")) == (Face.CHALK, Face.SERIF)
