"""What a cook knows of a tile beyond its grammar: that salt is no dish, and that a snail has no wings."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from attrs import frozen

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.menu import Magnet, Menu, parse_menu
from tablee.games.toque.rules.pack import LANGUAGES, Role, Tile


class Kind(StrEnum):
    DISH = "dish"
    DRINK = "drink"
    FOOD = "food"
    SEASONING = "seasoning"  # never the dish itself
    CREATURE = "creature"
    THING = "thing"  # inedible, and counted: a sock
    STUFF = "stuff"  # inedible, and not counted: some soap
    BODY = "body"  # a part of one
    PORTION = "portion"  # a shape or an amount, which is never a flavour
    PART = "part"  # a custom one, which may be either
    ADJECTIVE = "adjective"
    METHOD = "method"


FLAVOURS = frozenset({Kind.FOOD, Kind.SEASONING, Kind.CREATURE, Kind.THING, Kind.STUFF, Kind.BODY})
PARTS = frozenset({Kind.BODY, Kind.PORTION, Kind.PART})
LEADERS = frozenset({Kind.DISH, Kind.DRINK, Kind.PART, *FLAVOURS}) - {Kind.SEASONING}


@frozen
class Entry:
    kind: Kind
    takes: frozenset[str]  # the tiles, and after a + the kinds, that it can be a part or a portion of
    is_heap: bool  # "a mountain of frogs", and not "frog legs"
    settings: Mapping[str, Magnet]  # by language: "under the stars"


@cache
def _entries() -> Mapping[str, Entry]:
    return {
        row["id"]: Entry(
            Kind(row["kind"]),
            frozenset(row["takes"].split()),
            is_heap=bool(row["heap"]),
            settings={lang: _magnet(row[f"{lang}_setting"]) for lang in LANGUAGES if row[f"{lang}_setting"]},
        )
        for row in pack.read_rows("pantry.csv")
    }


def _magnet(written: str) -> Magnet:
    menu = parse_menu(written)
    assert isinstance(menu, Menu)
    return next(menu.magnets())


def kind_of(tile: Tile) -> Kind:
    entry = _entries().get(tile.id)
    return entry.kind if entry else Kind(tile.role)


def can_be_of(part: Tile, whole: Tile) -> bool:
    if kind_of(part) is Kind.PART:
        return whole.role is Role.FOOD
    entry = _entries().get(part.id)
    return bool(entry and entry.takes & {whole.id, whole.like, f"+{kind_of(whole)}"})


def can_stand_alone(tile: Tile) -> bool:
    """An adjective that goes before its noun cannot: "never triple!" means nothing."""
    return not tile.words["fr"].goes_before


def is_heap(tile: Tile) -> bool:
    return tile.id in _entries() and _entries()[tile.id].is_heap


def setting_of(tile: Tile, lang: str) -> Magnet | None:
    return _entries()[tile.id].settings.get(lang) if tile.id in _entries() else None
