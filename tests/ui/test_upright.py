"""Every moment of every game, on the smallest phone and on the tallest."""

from itertools import combinations
from unittest.mock import patch

import pytest
from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF
from PySide6.QtWidgets import QApplication

from tablee.games.toque.text.wording import tile_text
from tablee.games.toque.ui import fitting
from tablee.games.toque.ui.cards import SmallTheme, ThemeFace, ThemeStrip
from tablee.games.toque.ui.looks import RackMagnet
from tablee.registry import game_ids, game_named
from tablee.text.language import set_language
from tablee.ui.stage.looks import Button
from tablee.ui.stage.pixmaps import render_look
from tablee.ui.stage.sprites import OVERLAY, Frame
from tablee.ui.style import painting, palette
from tablee.ui.style.fonts import TITLE, load_fonts
from tests.playing import SMALLEST_AND_LARGEST, new_match
from tests.ui.legibility import text_drawn_by
from tests.ui.players import PLAYERS
from tests.ui.upright import moments

SMALLEST = (360, 548)
TALLEST = (360, 735)


def cramped_words(frames):
    cramped = set()

    def note_size(painter, _box, _flags, text):
        if text and painter.font().pixelSize() < 12:
            cramped.add(text)

    def note_cut(_metrics, text, *_how):
        cramped.add(text)
        return ""

    metrics = type("Metrics", (QFontMetricsF,), {"elidedText": note_cut})
    looks = {(sprite.look, sprite.rect.size().toTuple()): sprite for frame in frames for sprite in frame.sprites}
    with (
        text_drawn_by(note_size),
        patch.object(painting, "QFontMetricsF", metrics),
        patch.object(fitting, "QFontMetricsF", metrics),
    ):
        for sprite in looks.values():
            render_look(sprite.look, sprite.rect.size(), 0.05)
    return cramped


def misplaced(frame, size):
    stage = QRectF(0, 0, *size).adjusted(-2, -2, 2, 2)
    sprites = {sprite.id: sprite for sprite in frame.sprites}.values()
    live = [sprite for sprite in sprites if sprite.is_live]
    buttons = [sprite for sprite in live if isinstance(sprite.look, Button)]
    outside = [
        sprite.id for sprite in sprites if (sprite.is_live or sprite.look.spoken()) and not stage.contains(sprite.rect)
    ]
    small = [each.id for each in buttons if min(each.rect.width(), each.rect.height()) < 24]
    pairs = (pair for pair in combinations(buttons, 2) if (pair[0].z >= OVERLAY) == (pair[1].z >= OVERLAY))
    return [*outside, *small, *((one.id, other.id) for one, other in pairs if one.rect.intersects(other.rect))]


@pytest.mark.parametrize(
    ("game", "players", "language", "size"),
    [
        *((*table, "fr", SMALLEST) for table in SMALLEST_AND_LARGEST),
        *((*table, "en", TALLEST) for table in SMALLEST_AND_LARGEST[::2]),
    ],
)
def test_everything_fits_and_no_word_is_cut_or_under_12_px(qapp, game, players, language, size):
    load_fonts()
    set_language(language)
    shown = list(moments(game, players, size=size))
    assert {name: faults for name, frame in shown if (faults := misplaced(frame, size))} == {}
    assert cramped_words(frame for _name, frame in shown) == set()


@pytest.mark.parametrize(
    ("players", "preset", "language"), [(3, "swiss-dog", "fr"), (4, "swiss-dog", "en"), (5, "quebec-tock", "fr")]
)
def test_so_it_does_under_house_rules(qapp, players, preset, language):
    load_fonts()
    set_language(language)
    shown = list(moments("toc", players, **game_named("toc").presets()[preset]))
    assert {name: faults for name, frame in shown if (faults := misplaced(frame, SMALLEST))} == {}
    assert cramped_words(frame for _name, frame in shown) == set()


@pytest.mark.parametrize(("game", "players"), SMALLEST_AND_LARGEST[1::2])
def test_so_it_does_for_a_watcher(qapp, game, players):
    load_fonts()
    set_language("fr")
    shown = list(moments(game, players, watches=True))
    assert {name: faults for name, frame in shown if (faults := misplaced(frame, SMALLEST))} == {}
    assert cramped_words(frame for _name, frame in shown) == set()


def test_the_measures_find_a_table_that_is_too_small(qapp):
    load_fonts()
    size = (240, 420)
    frames = [frame for _name, frame in moments("boursicocotte", 5, size=size)]
    assert cramped_words(frames)
    assert any(misplaced(frame, size) for frame in frames)


@pytest.mark.parametrize("game", game_ids())
def test_a_narrow_window_plays_by_mouse_on_the_upright_table(sit, game):
    hand = sit(game)
    page = hand.window.page
    hand.window.resize(420, 760)
    QApplication.processEvents()
    assert page.director.table.is_upright
    assert page.status.y() > page.menu_button.geometry().bottom()
    for _ in range(6):
        PLAYERS[game](hand)
    hand.window.resize(1280, 720)
    QApplication.processEvents()
    assert not page.director.table.is_upright
    assert page.status.x() > page.menu_button.geometry().right()
    PLAYERS[game](hand)


def test_a_rival_opens_on_a_click_and_closes_on_another(sit):
    hand = sit("toque")
    hand.window.resize(420, 760)
    QApplication.processEvents()
    hand.click("panel:2")
    shown = {name.removeprefix("drawer:tile:") for name in hand.sprites if name.startswith("drawer:tile:")}
    assert shown == set(hand.view.racks[2])
    hand.click("serve")  # which the drawer's shade covers
    assert (hand.note, "drawer" in hand.sprites) == (None, False)


def test_every_theme_can_be_read_on_the_smallest_phone(qapp):
    load_fonts()
    frames = dict(moments("toque", 6))
    places = {sprite.id: sprite for name in ("due:cook:Serve:", "due:vote:Vote:") for sprite in frames[name].sprites}
    sprites = []
    for lang in ("fr", "en"):
        lexicon = new_match("toque", lang=lang).state.view(0).lexicon
        for theme in lexicon.themes:
            face = ThemeFace.of(theme, lexicon)
            sprites.append(evolve(places["secret"], look=ThemeStrip(face)))
            sprites.append(evolve(places["theme:1"], look=SmallTheme(1, face)))
        magnet = next(sprite for sprite in places.values() if isinstance(sprite.look, RackMagnet))
        sprites += [evolve(magnet, look=evolve(magnet.look, word=tile_text(tile, lexicon))) for tile in lexicon.tiles]
    assert cramped_words([Frame(sprites)]) == set()


def test_the_largest_status_keeps_its_tails_and_accents(sit):
    status = sit("pic").window.page.status
    status.text_size = TITLE
    status.set_text("Éloïse gagne")
    QApplication.processEvents()
    image = status.parentWidget().grab(status.geometry()).toImage()
    ink = QColor(palette.CREAM)
    rows = [y for y in range(image.height()) if any(image.pixelColor(x, y) == ink for x in range(image.width()))]
    assert rows[0] > 0
    assert rows[-1] < image.height() - 1


def test_no_tag_peeps_from_behind_the_choices_for_a_joker(qapp):
    load_fonts()
    frames = [{sprite.id for sprite in frame.sprites} for _name, frame in moments("toc", 6)]
    choosing = [names for names in frames if "ranks" in names]
    assert choosing
    assert not any("received" in names for names in choosing)
