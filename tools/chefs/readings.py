"""Asks a reader which themes of the whole deck each of the chefs' menus brings to mind, for fit_hearing.py.

python tools/chefs/readings.py ask  FILE FOLDER   writes FOLDER/sheet.txt, for a FILE that tasting.py served
python tools/chefs/readings.py take FILE FOLDER   adds FOLDER/answers*.txt to FILE, which then belongs in `readings`
"""

import sys
from pathlib import Path
from random import Random

import labels
from sheets import GAME, read_answers
from tasting import shown

from tablee.games.toque.rules import pack
from tablee.text.language import LANGUAGE_NAMES

RANKING = """Each menu was cooked for one of the themes below, often from a poor rack, so some tiles are mere padding.
For each menu, name the 8 themes that you would most readily match it to, the likeliest first. Go over the whole list
each time. One line a menu:
NUMBER: theme theme theme theme theme theme theme theme"""


def ask(file, folder):
    rows = labels.read(Path(file))
    lang = rows[0]["lang"]
    themes = [f"{theme.id} = {theme.title[lang]}" for theme in pack.themes().values()]
    Random(file).shuffle(themes)
    menus = [f"{number}: {shown(row)}" for number, row in enumerate(rows, 1)]
    lines = [GAME.format(language=LANGUAGE_NAMES[lang]), "", RANKING, "\nTHEMES", *themes, "\nMENUS", *menus, ""]
    Path(folder).mkdir(parents=True)
    Path(folder, "sheet.txt").write_text("\n".join(lines), "utf-8")


def take(file, folder):
    rows = labels.read(Path(file))
    answers = read_answers(Path(folder))
    for number, row in enumerate(rows, 1):
        named = dict.fromkeys(answers[str(number)].split())
        row["read_as"] = " ".join(theme for theme in named if theme in pack.themes())
        del row["table"]
    labels.write(Path(file), rows)


if __name__ == "__main__":
    {"ask": ask, "take": take}[sys.argv[1]](*sys.argv[2:])
