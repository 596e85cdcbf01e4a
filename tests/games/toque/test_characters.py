"""The regulars as chefs, and the tables of what they know."""

from itertools import combinations
from random import Random

import pytest
from attrs import evolve

from tablee.bots.contract import Question
from tablee.games.toque.bots.characters import CHARACTERS, character_of
from tablee.games.toque.bots.notions import SCHOOLS
from tablee.games.toque.bots.pantry import Kind
from tablee.games.toque.bots.plots import plots
from tablee.games.toque.bots.taste import SKILLS, Chef
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.pack import LANGUAGES, Role, read_rows, themes, tiles, weights
from tablee.match.setup import REGULARS
from tests.playing import SlowThinker, host_for, new_match, only_screen, setup_for


def test_every_regular_is_a_character_with_tastes_that_exist():
    assert tuple(character.name for character in CHARACTERS) == REGULARS
    assert {plot for character in CHARACTERS for plot in character.plots} <= set(plots())
    assert {tag for character in CHARACTERS for tag in character.palate} <= {row["id"] for row in read_rows("tags.csv")}


def test_a_character_goes_with_the_face_and_not_with_the_seat():
    assert {character_of("Anis", seat).name for seat in range(6)} == {"Anis"}
    assert len({character_of("", seat) for seat in range(6)}) == 6


def test_the_table_tells_each_bot_who_it_is():
    setup = setup_for("toque", 4, people=0)
    thinker = SlowThinker()
    only_screen(host_for(setup, thinker=thinker))
    assert thinker.asked
    assert all(question.face == setup.seats[question.view.seat].face for question, _reply in thinker.asked)


def test_characters_cook_the_same_rack_in_their_own_ways():
    questions = [Question("toque", "expert", new_match("toque", seed=seed).state.view(0), "same") for seed in range(8)]
    varieties = [len({evolve(question, face=face)().menu for face in REGULARS}) for question in questions]
    assert varieties[1] >= 3
    assert sum(variety > 1 for variety in varieties) >= len(questions) / 2


def test_no_two_experts_think_alike():
    rng = Random(0)
    matters = [(rng.choice(sorted(tiles())), rng.choice(sorted(themes()))) for _ in range(300)]
    chefs = [Chef(SKILLS["expert"], character, Lexicon("fr")) for character in CHARACTERS]
    notions = [[chef.own_notion(tile, theme) for tile, theme in matters] for chef in chefs]
    for one, other in combinations(notions, 2):
        assert sum(abs(mine - yours) > 1 for mine, yours in zip(one, other, strict=True)) > 10


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_school_has_a_notion_of_every_tile_and_theme(lang):
    rows = read_rows(f"notions-{lang}.csv")
    assert [row["tile"] for row in rows] == list(tiles())
    assert {len(row[theme].split()) for row in rows for theme in themes()} == {SCHOOLS}


def test_known_dishes_name_tiles_and_themes_that_exist():
    for row in read_rows("dishes.csv"):
        assert set(row["tiles"].split()) <= set(tiles()), row
        assert set(weights(row["themes"])) <= set(themes()), row


def test_the_pantry_names_tiles_that_exist_and_places_every_part():
    rows = {row["id"]: row for row in read_rows("pantry.csv")}
    assert set(rows) <= set(tiles())
    assert {name for row in rows.values() for name in row["takes"].split()} <= {
        *tiles(),
        *(f"+{kind}" for kind in Kind),
    }
    assert all(rows[tile.id]["takes"] for tile in tiles().values() if tile.role is Role.PART)
    assert all(row["fr_setting"] and row["en_setting"] for row in rows.values() if row["kind"] == Kind.PORTION)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_readers_hear_something_in_every_tile_for_every_theme(lang):
    rows = read_rows(f"hearing-{lang}.csv")
    assert [row["tile"] for row in rows] == list(tiles())
    assert all(set(row) == {"tile", *themes()} for row in rows)
