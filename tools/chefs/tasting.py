"""Has readers who see neither the code nor the answers match and judge the chefs' menus.

python tools/chefs/tasting.py serve FILE LEVEL LANG SEED   cooks for 60 fresh tables of four
python tools/chefs/tasting.py ask FILE FOLDER              writes FOLDER/reading/sheet.txt and FOLDER/judging/sheet.txt
python tools/chefs/tasting.py take FILE FOLDER             adds to FILE the answers*.txt written beside those sheets
python tools/chefs/tasting.py report FILE...

The two sheets go to different readers, since the second gives the themes away.
"""

import sys
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import fmean

import labels
from attrs import evolve
from sheets import GAME, read_answers

from tablee.bots.contract import Question
from tablee.games.toque.rules import pack
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import parse_menu
from tablee.games.toque.text.wording import menu_text
from tablee.match.match import Match
from tablee.match.setup import quick_setup
from tablee.text.language import LANGUAGE_NAMES

TABLES = 60
LETTERS = "ABCD"
READING = """At each table, match the four menus to the four themes, one each. One line a table, with the letter of the
theme for menus 1, 2, 3 and 4:
TABLE: C A D B"""
JUDGING = """Each line is a theme and the menu that was cooked for it. Absurd and inedible ingredients are the fun of
the game, and no fault. Answer two questions for each menu, strictly and honestly.
Would it raise a smile at the table: is there a joke, a story or a punchline that lands?
Does its phrasing slip? A slip is a fault of grammar, or any of these: a body part of something that has none,
two adjectives before "de", a shape used as a flavour, a seasoning as the dish, a possessive that refers to nothing,
"au lit de", "balls of", or a "without" that baffles. One line a menu:
NUMBER: smile or flat | fine, or slip and a few words to say which"""


def serve(file, level, lang, seed):
    rng = Random(int(seed))
    rows = []
    for table in range(1, TABLES + 1):
        setup = evolve(quick_setup("toque", rng, len(LETTERS), level, people=0), options={"lang": lang})
        state = Match(setup, rng.getrandbits(32)).state
        for seat, bot in enumerate(setup.seats):
            view = state.view(seat)
            menu = Question("toque", level, view, str(rng.random()), bot.face)().menu
            rows.append({"lang": lang, "table": table, "theme": view.themes[seat], "menu": str(menu)})
    labels.write(Path(file), rows)


def tables_of(rows):
    """Each table's number, its rows, and its themes in an order that says nothing."""
    for number, group in groupby(rows, key=lambda row: row["table"]):
        table = list(group)
        yield number, table, sorted(row["theme"] for row in table)


def shown(row):
    return menu_text(parse_menu(row["menu"]), Lexicon(row["lang"]))


def ask(file, folder):
    rows = labels.read(Path(file))
    lang = rows[0]["lang"]
    titles = {theme.id: theme.title[lang] for theme in pack.themes().values()}
    reading = [READING]
    for number, table, themes in tables_of(rows):
        reading.append(f"\nTABLE {number}")
        reading += [f"{letter}. {titles[theme]}" for letter, theme in zip(LETTERS, themes, strict=True)]
        reading += [f"{place}. {shown(row)}" for place, row in enumerate(table, 1)]
    judging = [JUDGING, "", *(f"{number}: {titles[row['theme']]} | {shown(row)}" for number, row in enumerate(rows, 1))]
    for name, lines in (("reading", reading), ("judging", judging)):
        Path(folder, name).mkdir(parents=True)
        text = "\n".join([GAME.format(language=LANGUAGE_NAMES[lang]), "", *lines, ""])
        Path(folder, name, "sheet.txt").write_text(text, "utf-8")


def take(file, folder):
    rows = labels.read(Path(file))
    readings = {key.removeprefix("TABLE "): line for key, line in read_answers(Path(folder, "reading")).items()}
    for number, table, themes in tables_of(rows):
        for row, letter in zip(table, readings[number].split(), strict=True):
            row["read_as"] = themes[LETTERS.index(letter)]
    judgements = read_answers(Path(folder, "judging"))
    for number, row in enumerate(rows, 1):
        wit, phrasing = (word.strip() for word in judgements[str(number)].split("|", 1))
        row["wit"] = wit
        row["slip"] = "" if phrasing.startswith("fine") else phrasing
    labels.write(Path(file), rows)


def report(*files):
    for file in files:
        rows = labels.read(Path(file))
        shares = {
            "matched": fmean(row["read_as"] == row["theme"] for row in rows),
            "smiles": fmean(row["wit"] == "smile" for row in rows),
            "slips": fmean(bool(row["slip"]) for row in rows),
            "over four tiles": fmean(len(parse_menu(row["menu"]).tiles) > 4 for row in rows),
        }
        print(
            Path(file).stem, f"{len(rows)} menus", *(f"{name} {share:.1%}" for name, share in shares.items()), sep=", "
        )


if __name__ == "__main__":
    {"serve": serve, "ask": ask, "take": take, "report": report}[sys.argv[1]](*sys.argv[2:])
