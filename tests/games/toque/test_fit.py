"""The longest words that a pack may hold, and the longest games, stay in their places."""

from itertools import combinations, cycle
from random import Random

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from tablee.games.toque.rules.custom import MAX_FLAVOUR, MAX_TITLE, MAX_WORD, CustomPack, CustomTheme, CustomTile
from tablee.games.toque.rules.lexicon import Lexicon, Packs
from tablee.games.toque.rules.menu import Dish, Magnet, Menu, parse_menu
from tablee.games.toque.rules.moves import Serve
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.ui.flow import flow_menu, word_on_magnet
from tablee.games.toque.ui.looks import Keepsake
from tablee.games.toque.ui.review_sheet import ToqueReviewSheet
from tablee.ui.stage.pixmaps import OVERHANG
from tablee.ui.style.fonts import TINY
from tests.playing import new_match, random_turns
from tests.ui.hand import set_larger_text

TEXTS = {
    "ordinary": "pommes de terre sautées à la mode de grand-maman, comme tous les dimanches midi",
    "wide": "W" * 90,
}
pack_sizes = pytest.mark.parametrize(("cooks", "larger"), [(3, False), (6, False), (3, True), (6, True)])
each_text = pytest.mark.parametrize("text", TEXTS)


def longest(text, length, number):
    return f"{TEXTS[text][: length - 2]}{number:02}"


def menu_of(rack, dishes=1):
    magnets = [Magnet(tile, "et aux", plural=True) for tile in rack]
    return Menu(tuple(Dish(tuple(magnets[start::dishes])) for start in range(dishes)))


def position(text, cooks, phase):
    tiles = tuple(
        CustomTile(f"p.t{n}", longest(text, MAX_WORD, n), role.value, plural=longest(text, MAX_WORD + 2, n))
        for n, role in zip(range(90), cycle(Role))
    )
    themes = tuple(
        CustomTheme(f"p.h{n}", longest(text, MAX_TITLE, n), longest(text, MAX_FLAVOUR, n)) for n in range(12)
    )
    racks = [[tile.id for tile in tiles[12 * seat : 12 * seat + 12]] for seat in range(cooks)]
    menus = [str(menu_of(rack[:used])) for rack, used in zip(racks, (4, 12, 7, 5, 9, 11), strict=False)]
    return {
        "game": "toque",
        "packs": Packs(custom=(CustomPack("p", "Longs", tiles, themes),)).written(),
        "phase": phase,
        "turn": 0,
        "round": 1,
        "rounds": 4,
        "totals": [0] * cooks,
        "racks": racks,
        "themes": [theme.id for theme in themes[:cooks]],
        "column": [theme.id for theme in themes[: max(4, cooks)]] if phase == "vote" else [],
        "menus": menus if phase == "vote" else [None] * cooks,
    }


def votes(cooks):
    return [f"{seat} vote {' '.join(str(n + 1) for n in range(cooks))}" for seat in range(cooks)]


def redraw(hand, larger):
    set_larger_text(hand.window, larger)
    hand.window.page.director.redraw()


def named(hand, *prefixes):
    return [sprite for name, sprite in hand.sprites.items() if name.startswith(prefixes)]


def assert_apart_and_within(magnets, zones):
    assert all(any(zone.rect.contains(magnet.rect) for zone in zones) for magnet in magnets)
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(magnets, 2))
    assert min(magnet.look.size for magnet in magnets) >= TINY


class Recorder(QPainter):
    written = ""

    def drawText(self, box, flags, text):
        self.written += text
        super().drawText(box, flags, text)


def written_within(look, width, height):
    """What the look writes, having checked that it paints nothing beyond its box."""
    margin = 150
    image = QImage(round(width) + 2 * margin, round(height) + 2 * margin, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    blank = image.copy()
    box = QRectF(margin, margin, width, height)
    painter = Recorder(image)
    look.paint(painter, box)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
    painter.fillRect(box.adjusted(-OVERHANG, -OVERHANG, OVERHANG, OVERHANG), Qt.GlobalColor.black)
    painter.end()
    assert image == blank
    return painter.written


def written_on(sprite):
    return written_within(sprite.look, sprite.rect.width(), sprite.rect.height())


@pack_sizes
@each_text
def test_long_tiles_stay_on_their_racks_and_on_the_slate(sit, text, cooks, larger):
    hand = sit("toque", cooks, position=position(text, cooks, "cook"))
    redraw(hand, larger)
    assert_apart_and_within(named(hand, "tile:"), named(hand, "panel:", "tray"))
    for magnet in named(hand, "tile:"):
        assert magnet.look.word in (written_on(magnet), magnet.tip)
    assert all(longest(text, length, 0) in written_on(hand.sprites["secret"]) for length in (MAX_TITLE, MAX_FLAVOUR))
    for dishes in (1, 5, 12):
        hand.client.set_draft(Serve(menu_of(hand.view.racks[0], dishes)))
        redraw(hand, larger)
        own = [hand.sprites[f"tile:{tile}"] for tile in hand.view.racks[0]]
        assert_apart_and_within(own, [hand.sprites["slate"]])
        assert all(written_on(magnet) == magnet.look.word for magnet in own)


def test_a_rack_with_one_long_tile_shortens_no_other(sit):
    cooking = position("wide", 6, "cook")
    cooking["racks"][1][1:] = [
        "ail",
        "nem",
        "soupe",
        "pizza",
        "tete",
        "aneth",
        "violet",
        "coulis",
        "crouton",
        "palourde",
        "porc",
    ]
    hand = sit("toque", 6, position=cooking)
    rack = [hand.sprites[f"tile:{tile}"] for tile in cooking["racks"][1][1:]]
    assert all(word_on_magnet(each.look.word, each.look.size, each.rect.width()) == each.look.word for each in rack)


@pack_sizes
@each_text
def test_long_menus_and_themes_are_read_whole_at_the_vote(sit, text, cooks, larger):
    hand = sit("toque", cooks, position=position(text, cooks, "vote"))
    redraw(hand, larger)
    for cook, menu in enumerate(hand.view.menus):
        keepsake = Keepsake(menu, hand.view.lexicon, hand.view.column[cook], "Odile", 5)
        for written in (written_on(hand.sprites[f"menu:{cook}"]), written_within(keepsake, 900, 480)):
            assert all(f"{int(tile.removeprefix('p.t')):02}" in written for tile in menu.tiles)
        assert written_on(hand.sprites[f"foot:{cook}"]).count(",") == max(0, len(hand.view.unused(cook)) - 1)
    for number, card in enumerate(named(hand, "theme:")):
        assert longest(text, MAX_TITLE, number) in written_on(card)


@pack_sizes
@each_text
def test_long_answers_and_leftovers_fit_after_the_reveal(sit, text, cooks, larger):
    hand = sit("toque", cooks, position=position(text, cooks, "vote"), moves=votes(cooks))
    redraw(hand, larger)
    assert_apart_and_within(named(hand, "tile:"), [hand.sprites["leftovers"]])
    for cook in range(cooks):
        assert written_on(hand.sprites[f"foot:{cook}"]) == longest(text, MAX_TITLE, cook)


def record_of(rounds):
    match = new_match("toque", 6)
    rng = Random(1)
    while True:
        list(random_turns(match, rng))
        if match.state.rounds >= rounds:
            return match.record()
        match.play(0, match.state.encore())


def review(open_window, rounds, size, language="en"):
    window = open_window(language=language)
    window.setMinimumSize(*size)
    window.resize(*size)
    QTest.qWait(0)
    sheet = ToqueReviewSheet(window, record_of(rounds))
    window.sheets.open(sheet)
    QTest.qWait(0)
    return sheet


@pytest.mark.parametrize("size", [(1280, 720), (960, 500)])
@pytest.mark.parametrize("rounds", [8, 42])
def test_the_review_fits_the_window_after_any_number_of_encores(open_window, rounds, size):
    sheet = review(open_window, rounds, size, "fr")
    for child in filter(QWidget.isVisible, sheet.findChildren(QWidget)):
        assert QRect(0, 0, *size).contains(QRect(child.mapTo(sheet, child.rect().topLeft()), child.size()))
    assert all(button.width() >= button.sizeHint().width() for button in sheet.findChildren(QPushButton))


def test_the_last_of_many_rounds_can_be_chosen(open_window, qtbot):
    sheet = review(open_window, 42, (1280, 720))
    first = sheet.spoken()
    qtbot.keyClick(sheet.findChild(QComboBox), Qt.Key.Key_End)
    QTest.qWait(0)
    assert sheet.findChild(QComboBox).currentText() == "42"
    assert sheet.spoken() != first


def test_no_line_of_a_menu_starts_with_a_question_mark(qapp):
    menu = parse_menu("[serpent] with [ail]; instead of [pruneau]s? a [escargot]!")
    for width in range(260, 520, 20):
        flow = flow_menu(menu, Lexicon("en"), QRectF(0, 0, width, 170), 26)
        assert not any(line[0].text.startswith("?") for line in flow.lines)
