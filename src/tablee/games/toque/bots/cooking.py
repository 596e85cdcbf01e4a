"""Cooks a menu, and decides what to do with the leftovers."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from tablee.games.toque.bots.choosing import choose
from tablee.games.toque.bots.plots import tell
from tablee.games.toque.bots.taste import Chef
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.rules.view import ToqueView

TELLING = 3  # a strength from which a tile is worth using for its own sake
SAMPLE = 50  # of the tiles and of the themes, to judge a fresh draw by


def cook(chef: Chef, view: ToqueView, rng: Random) -> Menu:
    theme = view.themes[view.seat]
    assert theme is not None
    others = [other for other in view.lexicon.themes if other != theme]
    discarded = set(view.discarded_themes)
    rivals = [other for other in others if other not in discarded] or others
    return tell(choose(chef, view.racks[view.seat], theme, rivals), chef.character, view.lexicon, rng)


def keeps_rack(chef: Chef, unused: tuple[str, ...]) -> bool:
    """Keeps tiles that are more telling than a fresh draw, if a dish can be made of them."""
    themes = _sample(list(chef.lexicon.themes))

    def promise(tile: str) -> float:
        return fmean(max(0.0, chef.common_notion(tile, theme) - TELLING) for theme in themes)

    if all(chef.lexicon.tiles[tile].role not in (Role.DISH, Role.PART) for tile in unused):
        return False
    return fmean(map(promise, unused)) >= fmean(map(promise, _sample(sorted(chef.lexicon.tiles))))


def _sample(pieces: Sequence[str]) -> Sequence[str]:
    return pieces[:: 1 + len(pieces) // (SAMPLE + 1)]
