"""Tiles and titles that run from right to left leave the words round them in order."""

import json

import pytest

from tablee.games.toque.rules.custom import CustomPack, CustomTheme, CustomTile
from tablee.games.toque.rules.lexicon import Lexicon, Packs
from tablee.games.toque.rules.menu import parse_menu
from tablee.games.toque.text.readout import rack_text, slate_text
from tablee.games.toque.text.wording import menu_text
from tablee.games.toque.ui.import_sheet import entry_details
from tablee.rules.contract import PUBLIC
from tablee.text.direction import ISOLATE
from tests.games.toque.examples import VOTING
from tests.playing import judge, state_after
from tests.ui.test_direction import runs_left_to_right

HUMMUS = "חומוס"
FALAFEL = "فلافل"
FEAST = "ארוחת חג"
PACK = CustomPack(
    "p",
    "Levant",
    tiles=(CustomTile("p.hummus", HUMMUS), CustomTile("p.falafel", FALAFEL), CustomTile("p.pain", f"pain {HUMMUS}")),
    themes=(CustomTheme("p.feast", FEAST, tiles=("p.hummus", "p.falafel")),),
)
PACKS = Packs(custom=(PACK,))
MENU = "[p.hummus], [p.falafel] et [tofu]; [quinoa]"
RACK = ["p.hummus", "p.falafel", "tofu", "quinoa", "olive", "salade"]


def position(menu):
    racks = [RACK, *VOTING["racks"][1:]]
    return VOTING | {"packs": PACKS.written(), "racks": racks, "menus": [menu, *VOTING["menus"][1:]]}


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("menu", [MENU, "[p.hummus] [p.falafel] [tofu] [quinoa]"])
def test_a_menu_reads_in_the_order_of_its_magnets(qapp, lang, menu):
    text = menu_text(parse_menu(menu), Lexicon(lang, PACKS))
    assert runs_left_to_right(text, HUMMUS, FALAFEL, "tofu", "uinoa")


def test_a_slate_reads_in_order_after_its_cook(qapp):
    text = slate_text(state_after(position(MENU)).view(PUBLIC), 0, ["Odile"])
    assert runs_left_to_right(text, "Odile", HUMMUS, FALAFEL, "tofu")


def test_a_dish_that_opens_in_both_scripts_has_its_capital():
    assert f"Pain {HUMMUS}" in menu_text(parse_menu("[p.pain] et [tofu]"), Lexicon("fr", PACKS))


def test_unused_tiles_are_listed_in_order(sit):
    hand = sit("toque", 3, position=position("[tofu] [quinoa] [olive] [salade]"))
    assert runs_left_to_right(rack_text(hand.view, 0), HUMMUS, FALAFEL)
    assert runs_left_to_right(hand.sprites["foot:0"].look.text, HUMMUS, FALAFEL)
    assert hand.sprites["foot:0"].tip == ""


def test_an_imported_theme_lists_its_tiles_in_order(qapp):
    assert runs_left_to_right(entry_details(PACK.themes[0], PACK), "theme", HUMMUS, FALAFEL)


def test_moves_and_positions_hold_the_words_as_typed():
    answer = judge(position=position(MENU), bot="expert")
    assert answer["position"]["menus"][0] == MENU
    assert ISOLATE not in json.dumps(answer, ensure_ascii=False)
