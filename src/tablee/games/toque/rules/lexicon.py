"""The words of one game: its language, its packs, and what the marker may write."""

import json
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

from attrs import Attribute, asdict, frozen

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.custom import CustomPack, built_theme, built_tile, check_pack
from tablee.games.toque.rules.house import Marker
from tablee.games.toque.rules.pack import Theme, Tile, Word
from tablee.rules.strict_json import structure
from tablee.rules.validation import require

MOST_IN_A_GAME = 3000  # so that a saved game, packs and all, is small enough to be read back


@frozen(cache_hash=True)
class Packs:
    built_in: bool = True
    custom: tuple[CustomPack, ...] = ()
    ours_first: bool = False  # the custom themes are dealt before any other

    def written(self) -> dict[str, Any]:
        """As a set-up or a position carries them: nothing at all for the built-in pack alone."""
        return {} if self == Packs() else json.loads(json.dumps(asdict(self, filter=_is_said)))


def _is_said(attribute: "Attribute[Any]", value: object) -> bool:
    """Positions are written as they always were, unless they use one of these."""
    return bool(value) or attribute.name not in ("ours_first", "feminine_form")


def read_packs(written: Mapping[str, Any]) -> Packs:
    packs = structure(written, Packs)
    require(len({each.id for each in packs.custom}) == len(packs.custom), "a pack is there twice")
    entries = sum(len(each.tiles) + len(each.themes) for each in packs.custom)
    require(entries <= MOST_IN_A_GAME, f"a game takes at most {MOST_IN_A_GAME} custom tiles and themes")
    for each in packs.custom:
        check_pack(each)
    return packs


@frozen(eq=False)
class Contents:
    """What packs hold. Equal packs share one, so a cache keyed on it has no entries to compare."""

    tiles: Mapping[str, Tile]
    themes: Mapping[str, Theme]


@lru_cache(maxsize=8)
def _contents(packs: Packs) -> Contents:
    own_tiles = {tile.id: built_tile(tile) for each in packs.custom for tile in each.tiles}
    known = {**pack.tiles(), **own_tiles}
    own_themes = {theme.id: built_theme(theme, known) for each in packs.custom for theme in each.themes}
    if packs.built_in:
        return Contents(known, {**pack.themes(), **own_themes})
    has_themes_alone = own_themes and not own_tiles
    return Contents(known if has_themes_alone else own_tiles, own_themes)


@frozen(cache_hash=True)
class Lexicon:
    lang: str
    packs: Packs = Packs()
    marker: Marker = Marker.LINKS

    @cached_property
    def contents(self) -> Contents:
        """Looked up once, since that compares the packs whole. It is no field, so it is never sent or saved."""
        return _contents(self.packs)

    @property
    def tiles(self) -> Mapping[str, Tile]:
        return self.contents.tiles

    @property
    def themes(self) -> Mapping[str, Theme]:
        return self.contents.themes

    def word(self, tile: str) -> Word:
        return self.tiles[tile].words[self.lang]
