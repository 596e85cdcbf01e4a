"""Why a chef voted as it did, read from the same clues that it voted by."""

from attrs import frozen

from tablee.games.toque.bots.guessing import clues, refused_tiles
from tablee.games.toque.bots.taste import SKILLS, Chef
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import MIN_TILES, Menu

CONVINCING = 0.5


@frozen
class Reason:
    theme: str
    tiles: tuple[str, ...] = ()  # with none, the theme was simply the one left
    without: bool = False


def reason_for(level: str, voter: int, menu: Menu, theme: str, lexicon: Lexicon) -> Reason | None:
    if level not in SKILLS:
        return None
    strength = clues(Chef(SKILLS[level], voter, lexicon), menu, theme)
    refused = refused_tiles(menu, lexicon)
    telling = sorted((tile for tile in strength if strength[tile] >= CONVINCING), key=lambda tile: -strength[tile])
    without = bool(telling) and telling[0] in refused
    alike = tuple(tile for tile in telling if (tile in refused) == without)
    return Reason(theme, alike[:2], without)


def promising_tiles(cook: int, rack: tuple[str, ...], theme: str, lexicon: Lexicon) -> list[str]:
    """The tiles that the expert finds closest to the theme, the closest first: always at least one."""
    chef = Chef(SKILLS["expert"], cook, lexicon)
    best, *others = sorted(rack, key=lambda tile: -chef.fit(tile, theme))[:MIN_TILES]
    return [best, *(tile for tile in others if chef.fit(tile, theme) >= CONVINCING)]
