"""Writes sheets for labellers who see neither the code nor the answers, and takes in what they wrote.

python tools/chefs/sheets.py ask   KIND LANG SEED FOLDER        writes FOLDER/sheet.txt
python tools/chefs/sheets.py check KIND LANG SEED FOLDER        lists the faults in FOLDER/answers*.txt
python tools/chefs/sheets.py take  KIND LANG SEED FOLDER FILE   writes those answers as a CSV file
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from random import Random

import labels
from labels import Row, theme_shown, tile_names, tile_shown

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu, check_menu, parse_menu
from tablee.games.toque.rules.state import RACK_SIZE
from tablee.text.language import LANGUAGE_NAMES

GAME = """In this party game each cook has a secret theme and 12 random word tiles, and writes a restaurant menu with at
least 4 of them. The others then match each menu to one of a few themes. The game is played in: {language}."""
STRENGTHS = """3: at once, and all but proves it. 2: clearly fits. 1: fits a little, or by a pun or an idiom; it would
tip a close call. -: the very opposite, so that "without it" would be a clue."""
BY_TILE = f"""For each tile, say which themes it brings to mind when you read it on a menu, in any sense of the word.
{STRENGTHS}
Go over the whole list of themes each time. Most tiles deserve 15 to 30 themes, most of them at 1. One line a tile:
TILE: 3 theme theme | 2 theme theme theme | 1 theme theme theme theme | - theme theme"""
BY_THEME = f"""For each theme, say which tiles would make a reader think of it, in any sense of the word.
{STRENGTHS}
Go over the whole list of tiles each time. Most themes deserve 70 to 100 tiles, half of them at 1. One line a theme:
THEME: 3 tile tile | 2 tile tile tile | 1 tile tile tile tile | - tile tile"""
COOKING = """For each line, cook the menu that a witty player would: one that friends would trace to the theme, and that
makes them smile. Use 4 to 7 tiles of that rack, each once. Use puns, idioms, little stories, contrasts, questions and
punchlines where they help, and plain dishes where those are clearer. Write tiles in square brackets, `s` after the
bracket for a plural, and `;` between dishes. Between tiles, write only punctuation and link words (articles,
demonstratives, prepositions, conjunctions, possessives, negations): never a noun, a verb, an adjective or a pronoun.
Every dish holds a tile. Adjectives agree by themselves. One line a menu:
NUMBER: [tile] link [tile]s; link [tile] [tile]"""
MENUS_A_THEME = 3
Answers = dict[str, str]


class Ratings:
    def __init__(self, lang: str, seed: int, *, by_tile: bool) -> None:
        self._lang = lang
        self._rng = Random(seed)
        self._by_tile = by_tile
        self._tiles = {name: tile for tile, name in tile_names(lang).items()}
        self.keys = list(self._tiles if by_tile else pack.themes())

    def text(self) -> str:
        themes = [f"{theme} = {theme_shown(theme, self._lang)}" for theme in pack.themes()]
        tiles = [tile_shown(tile, self._lang) for tile in pack.tiles()]
        self._rng.shuffle(themes)
        self._rng.shuffle(tiles)
        return "\n".join([BY_TILE if self._by_tile else BY_THEME, "\nTHEMES", *themes, "\nTILES", " ".join(tiles)])

    def rows(self, answers: Answers, faults: list[str]) -> list[Row]:
        rated: dict[str, dict[str, int]] = defaultdict(dict)
        for key, answer in answers.items():
            for group in filter(None, map(str.split, answer.split("|"))):
                mark, *names = group
                for name in names:
                    tile, theme = (key, name) if self._by_tile else (name, key)
                    if mark in ("1", "2", "3", "-") and tile in self._tiles and theme in pack.themes():
                        rated[theme].setdefault(self._tiles[tile], -1 if mark == "-" else int(mark))
                    else:
                        faults.append(f"{key}: {mark} {name} is unknown, and is left out")
        return [
            {"lang": self._lang, "theme": theme, "tiles": " ".join(f"{tile}:{mark}" for tile, mark in tiles.items())}
            for theme, tiles in sorted(rated.items())
        ]


class Cooking:
    def __init__(self, lang: str, seed: int) -> None:
        rng = Random(seed)
        self._lang = lang
        themes = rng.sample(list(pack.themes()) * MENUS_A_THEME, MENUS_A_THEME * len(pack.themes()))
        self._deals = {
            str(number): (theme, rng.sample(list(pack.tiles()), RACK_SIZE)) for number, theme in enumerate(themes, 1)
        }
        self.keys = list(self._deals)

    def text(self) -> str:
        lines = []
        for key, (theme, rack) in self._deals.items():
            words = " ".join(tile_shown(tile, self._lang) for tile in rack)
            lines.append(f"{key}: {pack.themes()[theme].title[self._lang]} | {words}")
        return "\n".join([COOKING, "", *lines])

    def rows(self, answers: Answers, faults: list[str]) -> list[Row]:
        ids = {name: tile for tile, name in tile_names(self._lang).items()}
        rows = []
        for key, answer in answers.items():
            theme, rack = self._deals[key]
            menu = parse_menu(re.sub(r"(?<=\[)[^\]:]*", lambda name: ids.get(name[0], name[0]), answer))
            refusal = check_menu(menu, 0, [rack], Lexicon(self._lang)) if isinstance(menu, Menu) else menu
            if refusal:
                faults.append(f"{key}: {str(refusal)[:60]}")
            else:
                rows.append({"lang": self._lang, "theme": theme, "rack": " ".join(rack), "menu": str(menu)})
        return rows


KINDS = {
    "by-tile": lambda lang, seed: Ratings(lang, seed, by_tile=True),
    "by-theme": lambda lang, seed: Ratings(lang, seed, by_tile=False),
    "cooking": Cooking,
}


def read_answers(folder: Path) -> Answers:
    """A later line for the same key replaces an earlier one."""
    lines = [line for path in sorted(folder.glob("answers*.txt")) for line in path.read_text("utf-8").splitlines()]
    return {key.strip(): answer.strip() for key, _colon, answer in (line.partition(":") for line in lines)}


def main(command: str, kind: str, lang: str, seed: str, folder: str, file: str = "") -> None:
    sheet = KINDS[kind](lang, int(seed))
    if command == "ask":
        Path(folder).mkdir(parents=True, exist_ok=True)
        Path(folder, "sheet.txt").write_text(
            f"{GAME.format(language=LANGUAGE_NAMES[lang])}\n\n{sheet.text()}\n", "utf-8"
        )
        return
    answers = {key: answer for key, answer in read_answers(Path(folder)).items() if key in sheet.keys}
    faults = [f"{key}: no answer" for key in sheet.keys if key not in answers]
    rows = sheet.rows(answers, faults)
    print(*faults, f"{len(faults)} faults", sep="\n")
    if command == "take":
        labels.write(Path(file), rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
