"""The tiles and themes, read from resources/toque."""

import csv
from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from attrs import frozen

from tablee.files import resource

LANGUAGES = ("fr", "en")
FORMS = ("ms", "fs", "mp", "fp")


class Role(StrEnum):
    DISH = "dish"
    PART = "part"
    FOOD = "food"
    ADJECTIVE = "adjective"
    METHOD = "method"


@frozen
class Word:
    """A tile's grammar in one language."""

    forms: tuple[str, ...]  # in the order of FORMS; a noun repeats itself for both genders
    usually_plural: bool
    always_plural: bool
    mass: bool
    vowel: bool  # takes l' in French, an in English
    goes_before: bool
    feminine: bool = False
    connector: str = ""

    @property
    def text(self) -> str:
        return self.forms[0]


@frozen(eq=False)
class Tile:
    id: str
    role: Role
    words: Mapping[str, Word]
    tags: tuple[str, ...]  # the most telling first
    like: str = ""  # the built-in tile whose links a custom one borrows

    @property
    def is_noun(self) -> bool:
        return self.role not in (Role.ADJECTIVE, Role.METHOD)


@frozen(eq=False)
class Theme:
    id: str
    title: Mapping[str, str]
    flavour: Mapping[str, str]
    tags: Mapping[str, int]
    links: Mapping[str, int]


def read_rows(name: str) -> list[dict[str, str]]:
    with resource("toque", name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def tiles() -> Mapping[str, Tile]:
    return {
        row["id"]: Tile(
            row["id"],
            Role(row["role"]),
            words={"fr": _french(row), "en": _english(row)},
            tags=tuple(row["tags"].split()),
        )
        for row in read_rows("tiles.csv")
    }


@cache
def themes() -> Mapping[str, Theme]:
    return {
        row["id"]: Theme(
            row["id"],
            title={lang: row[lang] for lang in LANGUAGES},
            flavour={lang: row[f"{lang}_flavour"] for lang in LANGUAGES},
            tags=weights(row["tags"]),
            links=weights(row["tiles"]),
        )
        for row in read_rows("themes.csv")
    }


def _french(row: Mapping[str, str]) -> Word:
    singular = row["fr"]
    plural = row["fr_plural"] or row["fr"]
    return Word(
        forms=(singular, row["fr_feminine"] or singular, plural, row["fr_feminine_plural"] or plural),
        usually_plural=row["number"].startswith("plural"),
        always_plural=row["number"] == "plural-only",
        mass=row["mass"] == "mass",
        vowel=row["elision"] == "yes",
        goes_before=row["place"] == "before",
        feminine=row["gender"] == "f",
        connector=row["connector"],
    )


def _english(row: Mapping[str, str]) -> Word:
    singular = row["en"]
    plural = row["en_plural"] or row["en"]
    return Word(
        forms=(singular, singular, plural, plural),
        usually_plural=row["en_number"].startswith("plural"),
        always_plural=row["en_number"] == "plural-only",
        mass=row["en_number"] == "mass",
        vowel=row["en_article"] == "an",
        goes_before=row["en_place"] == "before",
    )


def weights(cell: str) -> dict[str, int]:
    return {name: int(weight) for name, weight in (entry.split(":") for entry in cell.split())}
