"""Fits what readers hear in each tile to the files of `readings`, and writes it to resources/toque.

pip install ".[fitting]"
python tools/chefs/fit_hearing.py

Run it after fit_notions.py, whose notions it starts from. The method is in docs/bots.md.
"""

import labels
import numpy as np
from fit_notions import THEME_PLACES, THEMES, TILE_PLACES, TILES, table_of
from scipy.optimize import minimize
from scipy.sparse import lil_array
from scipy.special import softmax

from tablee.files import resource
from tablee.games.toque.bots.notions import (
    COMMON_SENSE,
    SHARPNESS,
    pair_strengths,
    refusal_hearing,
    strength,
    unaided_hearing,
)
from tablee.games.toque.bots.reading import Sense, senses
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import parse_menu
from tablee.games.toque.rules.pack import LANGUAGES

RANKS = 8
STEPS = 150
# Each unknown, with its shape and how dearly it departs from 0.
UNKNOWNS = {
    "popularity": ((len(THEMES),), 1),
    "loudness": ((len(TILES), 1), 1),
    "both languages": ((len(TILES), len(THEMES)), 2),
    "one language": ((len(LANGUAGES), len(TILES), len(THEMES)), 4),
}
LOUDNESS_UNIT = 0.1  # brings its slope near the others'


class Readings:
    def __init__(self, rows, notions):
        served = lil_array((len(rows), len(LANGUAGES) * len(TILES)))
        self.other_clues = np.zeros((len(rows), len(THEMES)))
        self.ranked = np.array([[THEME_PLACES[theme] for theme in row["read_as"].split()] for row in rows])
        for number, row in enumerate(rows):
            lang = LANGUAGES.index(row["lang"])
            said = senses(parse_menu(row["menu"]), Lexicon(row["lang"]))
            for tile, sense in said.items():
                if sense is Sense.REFUSED:
                    self.other_clues[number] += list(map(refusal_hearing, notions[lang, TILE_PLACES[tile]]))
                else:
                    served[number, lang * len(TILES) + TILE_PLACES[tile]] = 1
            self.other_clues[number] += [sum(pair_strengths(set(said), theme.id).values()) for theme in THEMES]
        self.served = served.tocsr()

    def surprise(self, scores):
        """How unlikely the rankings are, when each theme is drawn in turn from those left; and its slope."""
        scores = scores.copy()
        menus = np.arange(len(scores))
        total = 0
        slope = np.zeros_like(scores)
        for named in self.ranked.T:
            chances = softmax(scores, axis=1)
            total -= np.log(chances[menus, named]).sum()
            slope += chances
            slope[menus, named] -= 1
            scores[menus, named] = -np.inf
        return total, slope


def unpacked(flat):
    ends = np.cumsum([np.prod(shape) for shape, _cost in UNKNOWNS.values()])
    parts = np.split(flat, ends[:-1])
    return {name: part.reshape(UNKNOWNS[name][0]) for name, part in zip(UNKNOWNS, parts, strict=True)}


def log_odds(unknowns, unaided):
    loudness = SHARPNESS + LOUDNESS_UNIT * unknowns["loudness"]
    return loudness * unaided + unknowns["both languages"] + unknowns["one language"]


def cost_and_slope(flat, readings, unaided):
    unknowns = unpacked(flat)
    scores = readings.served @ log_odds(unknowns, unaided).reshape(-1, len(THEMES))
    total, slope = readings.surprise(scores + SHARPNESS * readings.other_clues + unknowns["popularity"])
    by_cell = (readings.served.T @ slope).reshape(unaided.shape)
    slopes = {
        "popularity": slope.sum(axis=0),
        "loudness": LOUDNESS_UNIT * (by_cell * unaided).sum(axis=(0, 2)),
        "both languages": by_cell.sum(axis=0),
        "one language": by_cell,
    }
    costs = np.concatenate([np.full(np.prod(shape), cost) for shape, cost in UNKNOWNS.values()])
    return total + costs @ flat**2, np.concatenate([slopes[name].ravel() for name in UNKNOWNS]) + 2 * costs * flat


def fitted(rows):
    """By language, tile and theme."""
    notions = np.array(
        [table_of(lambda tile, theme, lang=lang: strength(tile, theme, lang, COMMON_SENSE)) for lang in LANGUAGES]
    )
    unaided = np.vectorize(unaided_hearing)(notions)
    readings = Readings([row for row in rows if len(row["read_as"].split()) == RANKS], notions)
    start = np.zeros(sum(np.prod(shape) for shape, _cost in UNKNOWNS.values()))
    best = minimize(cost_and_slope, start, (readings, unaided), "L-BFGS-B", jac=True, options={"maxiter": STEPS})
    return log_odds(unpacked(best.x), unaided) / SHARPNESS


def main():
    tenths = np.rint(10 * fitted(labels.read_all("readings"))).astype(int)
    for lang, table in zip(LANGUAGES, tenths, strict=True):
        rows = (
            {"tile": tile.id} | dict(zip(THEME_PLACES, row, strict=True))
            for tile, row in zip(TILES, table, strict=True)
        )
        labels.write(resource("toque", f"hearing-{lang}.csv"), rows)


if __name__ == "__main__":
    main()
