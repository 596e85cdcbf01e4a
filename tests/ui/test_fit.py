"""Nothing is cut off, down to a laptop's screen at 200%."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QPushButton

from tablee.bench.screens import tour
from tablee.ui.pages.boxes import BOX, SMALL_BOX, Lid
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.style import palette
from tablee.ui.style.fonts import load_fonts
from tests.ui.hand import set_larger_text


def settle():
    for _ in range(10):
        QApplication.processEvents()


def sizes_on(folder, *screens):
    described = [
        {"name": str(number), "x": 2000 * number, "y": 0, "width": width, "height": height}
        for number, (width, height) in enumerate(screens)
    ]
    (folder / "screens.json").write_text(json.dumps({"screens": described}))
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    script = Path(__file__).with_name("two_screens.py")
    return json.loads(subprocess.check_output([sys.executable, script], env=environment, cwd=folder))


def test_the_window_opens_within_a_small_screen(tmp_path):
    [((width, height), _least)] = sizes_on(tmp_path, (960, 500))
    assert width <= 960
    assert height <= 500


def test_the_window_shrinks_when_it_moves_to_a_small_screen(tmp_path):
    on_large, ((width, height), _least) = sizes_on(tmp_path, (1920, 1080), (960, 500))
    assert on_large == [[1440, 810], [400, 576]]
    assert width <= 960
    assert height <= 500


def cut_off(place):
    def is_cut(widget):
        if isinstance(widget, QLabel) and widget.wordWrap():
            return widget.height() < widget.heightForWidth(widget.width())
        return widget.width() < widget.sizeHint().width() or not widget.parent().rect().contains(widget.geometry())

    widgets = (*place.findChildren(QPushButton), *place.findChildren(QLabel))
    return [each.text() for each in widgets if each.isVisible() and is_cut(each)]


@pytest.mark.parametrize(("language", "size"), [("fr", (960, 470)), ("en", (768, 432))])
def test_with_larger_text_no_screen_is_cut(open_window, hasty_reviewer, language, size):
    window = open_window(language=language)
    set_larger_text(window, True)
    window.resize(*size)
    for name in tour(window):
        settle()
        assert cut_off(window.sheets[-1] if window.sheets else window.page) == [], name
        for sheet in window.sheets:
            assert window.rect().contains(sheet.scroller.parent().geometry()), name
            assert sheet.scroller.horizontalScrollBar().maximum() == 0, name


def test_a_sheet_too_tall_scrolls_by_keyboard_and_keeps_its_buttons_in_sight(open_window, qtbot):
    window = open_window()
    window.sheets.open(sheet := MessageSheet(window, "Long", "line\n" * 45))
    settle()
    bar = sheet.scroller.verticalScrollBar()
    assert bar.maximum() > 0
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_PageDown)
    assert bar.value() == bar.maximum()
    assert cut_off(sheet) == []


def test_the_wheel_changes_nobody_into_a_bot(sit, push):
    hand = sit("pic")
    push(hand.window, "Menu")
    down = QWheelEvent(
        QPointF(), QPointF(), QPoint(), QPoint(0, -120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(hand.window.sheets[-1].findChild(QComboBox), down)
    assert hand.client.status.levels[0] is None


@pytest.mark.parametrize("size", [BOX, SMALL_BOX])
def test_a_box_shows_its_whole_cover_undistorted(qapp, monkeypatch, size):
    covers = []
    monkeypatch.setattr(
        "tablee.ui.style.covers.art", lambda painter, box, *_name: covers.append((box, painter.clipBoundingRect()))
    )
    load_fonts()
    image = QImage(size.toSize(), QImage.Format.Format_ARGB32)
    with QPainter(image) as painter:
        Lid("pic", "Pîc", "", "", focused=False).paint(painter, QRectF(QPointF(), size))
    [(cover, seen)] = covers
    assert seen.contains(cover)
    assert cover.width() / cover.height() == pytest.approx(280 / 300)


def inked_rows(log):
    image = log.grab(QRect(log.viewport().geometry())).toImage()
    paper = QColor(palette.CREAM).rgb()
    return [y for y in range(image.height()) if any(image.pixel(x, y) != paper for x in range(image.width()))]


def test_the_empty_log_says_its_whole_sentence(sit, push):
    hand = sit("pic")
    hand.window.resize(1440, 810)
    push(hand.window, "Log")
    log = hand.window.page.log
    log.clear()
    rows = inked_rows(log)
    assert rows[-1] - rows[0] > log.fontMetrics().height()  # it takes two lines at this width


def test_the_log_never_shows_half_a_line(sit, push):
    hand = sit("pic")
    push(hand.window, "Log")
    log = hand.window.page.log
    log.add(["Madeleine plays a long line of plates, which takes more than one line to tell."] * 30)
    for position in range(100, 140, 3):
        log.verticalScrollBar().setValue(position)
        rows = inked_rows(log)
        assert rows[0] > 0
        assert rows[-1] < log.viewport().height() - 1


def test_no_sheet_scrolls_while_the_window_has_room(open_window, hasty_reviewer):
    window = open_window(language="fr")  # whose words are the longer
    scrolling = []
    for name in tour(window):
        settle()
        scrolling += [name for sheet in window.sheets[-1:] if sheet.scroller.verticalScrollBar().maximum()]
    assert scrolling == []
