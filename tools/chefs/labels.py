"""The model-labelled data that the chefs are fitted to and measured with, and the names that labellers see."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from tablee.games.toque.rules import pack

FOLDER = Path(__file__).parent
Row = dict[str, str]


def read(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write(path: Path, rows: Iterable[Mapping[str, object]]) -> None:
    rows = list(rows)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def read_all(folder: str) -> list[Row]:
    return [row for path in sorted((FOLDER / folder).glob("*.csv")) for row in read(path)]


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower().replace("'", "")).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters))


@cache
def tile_names(lang: str) -> dict[str, str]:
    """Ids are French, and would lend an English labeller puns that no English player sees."""
    return {tile.id: tile.id if lang == "fr" else _slug(tile.words[lang].text) for tile in pack.tiles().values()}


def tile_shown(tile: str, lang: str) -> str:
    name = tile_names(lang)[tile]
    word = pack.tiles()[tile].words[lang].text
    return name if name == word.replace(" ", "-") or lang == "en" else f"{name}({word})"


def theme_shown(theme: str, lang: str) -> str:
    card = pack.themes()[theme]
    return f"{card.title[lang]} ({card.flavour[lang]})"
