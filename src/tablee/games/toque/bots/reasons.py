"""Why a chef voted as it did, read from the same clues that it voted by."""

from attrs import frozen

from tablee.games.toque.bots.guessing import clues
from tablee.games.toque.bots.reading import Sense, senses
from tablee.games.toque.bots.taste import Chef
from tablee.games.toque.rules.menu import MIN_TILES, Menu

CONVINCING = 2.5


@frozen
class Reason:
    theme: str
    tiles: tuple[str, ...] = ()  # with none, the theme was simply the one left
    without: bool = False


def reason_for(chef: Chef, menu: Menu, theme: str) -> Reason:
    strength = clues(chef, menu, theme)
    refused = {tile for tile, sense in senses(menu, chef.lexicon).items() if sense is Sense.REFUSED}
    telling = sorted((tile for tile in strength if strength[tile] >= CONVINCING), key=lambda tile: -strength[tile])
    without = bool(telling) and telling[0] in refused
    alike = tuple(tile for tile in telling if (tile in refused) == without)
    return Reason(theme, alike[:2], without)


def promising_tiles(chef: Chef, rack: tuple[str, ...], theme: str) -> list[str]:
    """The tiles that the chef finds closest to the theme, the closest first: always at least one."""
    best, *others = sorted(rack, key=lambda tile: -chef.expected_hearing(tile, theme))[:MIN_TILES]
    return [best, *(tile for tile in others if chef.expected_hearing(tile, theme) >= CONVINCING)]
