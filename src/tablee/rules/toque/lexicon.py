"""The words of one game: its language, and the packs that it is played with."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from attrs import asdict, frozen

from tablee.rules.reading import require, structure
from tablee.rules.toque import pack
from tablee.rules.toque.custom import CustomPack, built_theme, built_tile, check_pack
from tablee.rules.toque.pack import Theme, Tile, Word

MOST_IN_A_GAME = 3000  # which keeps a saved game, packs and all, within the size that can be read back


@frozen(cache_hash=True)
class Packs:
    built_in: bool = True
    custom: tuple[CustomPack, ...] = ()

    def written(self) -> dict[str, Any]:
        """As a set-up or a position carries them: nothing at all for the built-in pack alone."""
        return {} if self == Packs() else json.loads(json.dumps(asdict(self)))


def read_packs(written: Mapping[str, Any]) -> Packs:
    packs = structure(written, Packs)
    require(len({each.id for each in packs.custom}) == len(packs.custom), "a pack is there twice")
    entries = sum(len(each.tiles) + len(each.themes) for each in packs.custom)
    require(entries <= MOST_IN_A_GAME, f"a game takes at most {MOST_IN_A_GAME} custom tiles and themes")
    for each in packs.custom:
        check_pack(each)
    return packs


@lru_cache(maxsize=8)
def _contents(packs: Packs) -> tuple[Mapping[str, Tile], Mapping[str, Theme]]:
    own_tiles = {tile.id: built_tile(tile) for each in packs.custom for tile in each.tiles}
    known = {**pack.tiles(), **own_tiles}
    own_themes = {theme.id: built_theme(theme, known) for each in packs.custom for theme in each.themes}
    return (known, {**pack.themes(), **own_themes}) if packs.built_in else (own_tiles, own_themes)


@frozen(cache_hash=True)
class Lexicon:
    lang: str
    packs: Packs = Packs()

    @property
    def tiles(self) -> Mapping[str, Tile]:
        return _contents(self.packs)[0]

    @property
    def themes(self) -> Mapping[str, Theme]:
        return _contents(self.packs)[1]

    def word(self, tile: str) -> Word:
        return self.tiles[tile].words[self.lang]
