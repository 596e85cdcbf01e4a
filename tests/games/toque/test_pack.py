from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tablee.games.toque.rules.pack import LANGUAGES, Role, read_rows, themes, tiles

RELEASED_IDS = Path(__file__).parents[2] / "samples" / "toque-ids.txt"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_box_holds_324_different_tiles_and_100_themes(lang):
    assert len(read_rows("tiles.csv")) == len({tile.words[lang].text for tile in tiles().values()}) == 324
    assert len(read_rows("themes.csv")) == len({theme.title[lang] for theme in themes().values()}) == 100
    assert all(theme.flavour[lang] for theme in themes().values())


def test_no_id_is_ever_dropped():
    ids = {f"tile {tile}" for tile in tiles()} | {f"theme {theme}" for theme in themes()}
    assert set(RELEASED_IDS.read_text().splitlines()) <= ids


def test_each_tile_carries_the_grammar_of_its_role():
    noun = ["fr_plural", "gender", "number", "mass", "elision", "en_plural", "en_number", "en_article"]
    needed = {
        "dish": [*noun, "connector"],
        "part": [*noun, "connector"],
        "food": noun,
        "adjective": ["fr_plural", "fr_feminine", "fr_feminine_plural", "place", "elision", "en_article", "en_place"],
        "method": ["en_place"],
    }
    assert [(row["id"], key) for row in read_rows("tiles.csv") for key in needed[row["role"]] if not row[key]] == []


def test_tags_and_links_name_things_that_exist():
    tags = {row["id"] for row in read_rows("tags.csv")}
    assert {tag for tile in tiles().values() for tag in tile.tags} == tags
    assert {tag for theme in themes().values() for tag in theme.tags} <= tags
    assert {tile for theme in themes().values() for tile in theme.links} == set(tiles())


def test_a_rack_nearly_always_offers_a_dish_and_several_foods():
    rng = Random(0)
    racks = [Counter(tile.role for tile in rng.sample(list(tiles().values()), 12)) for _ in range(1000)]
    assert sum(rack[Role.DISH] > 0 and rack[Role.FOOD] > 2 for rack in racks) > 880
