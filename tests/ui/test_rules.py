import pytest
from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QApplication, QLabel

from tablee.registry import game_ids
from tablee.text.language import LANGUAGE_NAMES
from tablee.text.rulebook import rulebook_for
from tablee.ui.sheets.rules import RulesSheet
from tablee.ui.table.illustration import painted
from tablee.ui.table.table import table_class
from tests.playing import setup_for

every_game = pytest.mark.parametrize("game", game_ids())
both_languages = pytest.mark.parametrize("language", LANGUAGE_NAMES)


def open_rules(window, game, *arguments, **options):
    window.sheets.close_all()
    window.sheets.open(RulesSheet(window, setup_for(game).variant(), *arguments, **options))
    QApplication.processEvents()
    return window.sheets[-1]


def block_of(page, text):
    block = page.document().begin()
    while block.text() != text:
        assert block.isValid(), text
        block = block.next()
    return block


def in_sight(page, text):
    start = QTextCursor(block_of(page, text))
    end = QTextCursor(start)
    end.movePosition(QTextCursor.MoveOperation.EndOfBlock)
    return all(page.viewport().rect().contains(page.cursorRect(cursor)) for cursor in (start, end))


def picture_width(page, name):
    return page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name)).width()


@every_game
def test_every_named_picture_exists_and_every_picture_is_used(game):
    named = [section.figure.name for section in rulebook_for(game, "en").sections if section.figure]
    assert sorted(named) == sorted(table_class(game).illustrations)


@every_game
@both_languages
def test_the_whole_book_can_be_read_as_text(open_window, game, language):
    sheet = open_rules(open_window(language=language), game)
    book = rulebook_for(game, language, setup_for(game).variant().in_force())
    expected = [book.introduction]
    for section in book.sections:
        expected += [section.heading, *(rule.plain for rule in section.rules), section.rulings_heading]
        expected += [*(ruling.plain for ruling in section.rulings), section.figure and section.figure.caption]
    lines = iter(sheet.page.toPlainText().splitlines())
    assert [text for text in filter(None, expected) if text.replace("\u00a0", " ") not in lines] == []
    assert book.credit in [label.text() for label in sheet.findChildren(QLabel)]
    assert sheet.page.horizontalScrollBar().maximum() == 0
    bar = sheet.page.verticalScrollBar()
    assert bar.maximum() + bar.pageStep() == pytest.approx(sheet.page.document().size().height(), abs=1)


@every_game
@both_languages
def test_each_refusal_opens_with_its_rule_in_sight(open_window, game, language):
    window = open_window(language=language)
    for passage in rulebook_for(game, language).passages():
        if passage.refuses:
            sheet = open_rules(window, game, passage.refuses[-1])
            assert sheet.highlighted == passage.plain
            assert in_sight(sheet.page, passage.plain), passage.refuses


def test_the_rule_stands_out_by_more_than_its_colour(open_window):
    window = open_window()
    marked = open_rules(window, "pic", "gap-in-line")
    text = marked.highlighted

    def weight(page):
        return block_of(page, text).begin().fragment().charFormat().fontWeight()

    assert weight(marked.page) > weight(open_rules(window, "pic").page)


def test_a_refusal_with_no_rule_opens_at_the_top(open_window):
    sheet = open_rules(open_window(), "pic", "unreadable-move")
    assert (sheet.highlighted, sheet.page.verticalScrollBar().value()) == ("", 0)


def test_keys_scroll_the_page_and_reach_the_buttons(open_window, qtbot):
    window = open_window()
    asked = []
    sheet = open_rules(window, "toc", extras=[("Show me", lambda: asked.append(True))])
    bar = sheet.page.verticalScrollBar()

    def press(key):
        qtbot.keyClick(QApplication.focusWidget(), key)
        return bar.value()

    assert 0 < press(Qt.Key.Key_Down) < press(Qt.Key.Key_PageDown)
    press(Qt.Key.Key_Tab)
    extra = QApplication.focusWidget()
    press(Qt.Key.Key_Return)
    assert asked == [True]
    press(Qt.Key.Key_Tab)
    assert QApplication.focusWidget().text() == "Done"
    assert extra.x() < QApplication.focusWidget().x()
    press(Qt.Key.Key_Tab)
    assert sheet.page.hasFocus()
    qtbot.keyClick(sheet.page, Qt.Key.Key_Return)
    assert not window.sheets


def test_pictures_follow_the_window_and_the_rule_stays_in_sight(open_window):
    window = open_window()
    sheet = open_rules(window, "toc", "garage-is-one-way")
    before = picture_width(sheet.page, "garage")
    window.resize(1920, 1080)
    QApplication.processEvents()
    assert picture_width(sheet.page, "garage") == before * 1.5
    assert in_sight(sheet.page, sheet.highlighted)


def test_a_resize_keeps_the_place_that_the_reader_scrolled_to(open_window, qtbot):
    window = open_window()
    page = open_rules(window, "toc", "swap-first").page
    for _ in range(3):
        qtbot.keyClick(page, Qt.Key.Key_PageDown)
    assert in_sight(page, "The garage")
    window.resize(1920, 1080)
    QApplication.processEvents()
    assert in_sight(page, "The garage")


def test_text_follows_the_style_sheet(open_window):
    window = open_window()
    sheet = open_rules(window, "toc", "must-fold")

    def heights():
        caption = rulebook_for("toc", "en").sections[0].figure.caption
        blocks = (block_of(sheet.page, text) for text in ("The garage", sheet.highlighted, caption))
        return [block.layout().lineAt(0).height() for block in blocks]

    before = heights()
    window.setStyleSheet(window.styleSheet() + "QWidget { font-size: 20px; }")
    QApplication.processEvents()
    assert heights() == pytest.approx([height * 1.25 for height in before], rel=0.08)
    assert in_sight(sheet.page, sheet.highlighted)


@pytest.mark.parametrize(("ratio", "pixels"), [(1, QSize(340, 220)), (1.5, QSize(510, 330)), (2, QSize(680, 440))])
def test_a_picture_has_the_screens_own_pixels(qapp, ratio, pixels):
    image = painted(table_class("pic").illustrations["line"], 1, ratio)
    assert (image.size(), image.deviceIndependentSize().toSize()) == (pixels, QSize(340, 220))
