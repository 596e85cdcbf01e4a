"""Fits what the chefs know to the ratings and menus of this folder, and writes it to resources/toque.

pip install ".[fitting]"
python tools/chefs/fit_notions.py

It never reads `held-out`. The method is in docs/bots.md.
"""

import labels
import numpy as np

from tablee.files import resource
from tablee.games.toque.bots.notions import SCHOOLS, kinship, link
from tablee.games.toque.bots.reading import Sense, senses
from tablee.games.toque.rules import pack
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import parse_menu
from tablee.games.toque.rules.pack import LANGUAGES, Role

TILES = list(pack.tiles().values())
THEMES = list(pack.themes().values())
TILE_PLACES = {tile.id: place for place, tile in enumerate(TILES)}
THEME_PLACES = {theme.id: place for place, theme in enumerate(THEMES)}
PATTERNS = 20  # how many ways in which themes resemble each other are kept, to fill the raters' gaps
NEWTON_STEPS = 12


def table_of(measure):
    return np.array([[measure(tile, theme) for theme in THEMES] for tile in TILES], dtype=float)


def read_marks():
    """For each language, one table of tiles by themes for each rater."""
    marks = {lang: [] for lang in LANGUAGES}
    for path in sorted((labels.FOLDER / "ratings").glob("*.csv")):
        rows = labels.read(path)
        table = np.zeros((len(TILES), len(THEMES)))
        for row in rows:
            for tile, mark in pack.weights(row["tiles"]).items():
                table[TILE_PLACES[tile], THEME_PLACES[row["theme"]]] = mark
        marks[rows[0]["lang"]].append(table)
    return {lang: np.array(tables) for lang, tables in marks.items()}


def smoothed(table):
    left, strengths, right = np.linalg.svd(table, full_matrices=False)
    return (left[:, :PATTERNS] * strengths[:PATTERNS]) @ right[:PATTERNS]


def read_choices():
    """For each tile of each rack: its language, tile and theme by place, and what the cook did with it."""
    choices = []
    for row in labels.read_all("menus"):
        used = senses(parse_menu(row["menu"]), Lexicon(row["lang"]))
        for tile in row["rack"].split():
            place = (LANGUAGES.index(row["lang"]), TILE_PLACES[tile], THEME_PLACES[row["theme"]])
            choices.append((place, used.get(tile)))
    return choices


def regress(choices, sense, clues):
    """Logistic regression, by Newton's method: was the tile used in this sense, or left on the rack?"""
    kept = [(place, used) for place, used in choices if used in (sense, None)]
    langs, tiles, themes = np.array([place for place, _used in kept]).T
    shape = (len(LANGUAGES), len(TILES), len(THEMES))
    inputs = np.stack([np.broadcast_to(clue, shape)[langs, tiles, themes] for clue in clues.values()], axis=1)
    outcomes = np.array([used is sense for _place, used in kept])
    weights = np.zeros(len(clues))
    for _step in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + np.eye(len(clues))
        weights += np.linalg.solve(curvature, inputs.T @ (outcomes - chances) - weights)
    return dict(zip(clues, weights, strict=True))


def weighed(clues, weights):
    return sum(weights[name] * clue for name, clue in clues.items())


def write_notions(lang, common, raters):
    """Each school departs from common sense as one of the language's raters departs from the others."""
    departures = raters - raters.mean(axis=0)
    tenths = np.rint(10 * (common + departures)).astype(int)
    assert len(tenths) == SCHOOLS
    rows = (
        {"tile": tile.id}
        | {theme.id: " ".join(map(str, tenths[:, row, column])) for column, theme in enumerate(THEMES)}
        for row, tile in enumerate(TILES)
    )
    labels.write(resource("toque", f"notions-{lang}.csv"), rows)


def main():
    marks = read_marks()
    everyone = np.concatenate(list(marks.values()))
    own = np.array([marks[lang].clip(0).mean(axis=0) for lang in LANGUAGES])
    against = (-everyone).clip(0).mean(axis=0)
    pack_clues = {"kinship": table_of(kinship), "link": table_of(link)}
    roles = {role.value: table_of(lambda tile, _theme, role=role: tile.role is role) for role in Role}
    suiting = pack_clues | {
        "own language": own,
        "root of own language": np.sqrt(own),
        "root of all": np.sqrt(everyone.clip(0).mean(axis=0)),
        "pattern": smoothed(everyone.mean(axis=0)),
    }
    clashing = {"against": against, "root of against": np.sqrt(against)}

    choices = read_choices()
    serving = regress(choices, Sense.SERVED, suiting | roles)
    refusing = regress(choices, Sense.REFUSED, clashing | {"refusal": 1})
    unrated = regress(choices, Sense.SERVED, pack_clues | roles | {"unrated": 1})

    suits = weighed(suiting, serving)
    clashes = weighed(clashing, refusing)
    common = np.where(clashes > suits.clip(0), -clashes, suits)
    for place, lang in enumerate(LANGUAGES):
        raters = np.sign(marks[lang]) * np.sqrt(np.abs(marks[lang]))
        write_notions(lang, common[place], raters * common[place].std() / raters.mean(axis=0).std())

    weights = {name: serving[name] for name in roles}
    weights["refusal"] = refusing["refusal"]
    weights |= {name: unrated[name] for name in pack_clues}
    weights["unrated"] = unrated["unrated"] + np.mean([unrated[name] - serving[name] for name in roles])
    rows = [{"name": name, "weight": round(weight, 2)} for name, weight in weights.items()]
    labels.write(resource("toque", "weights.csv"), rows)


if __name__ == "__main__":
    main()
