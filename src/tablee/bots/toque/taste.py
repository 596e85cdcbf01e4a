"""How strongly a tile brings a theme to mind."""

from functools import cache
from random import Random
from statistics import fmean

from attrs import frozen

from tablee.rules.toque import pack

TAG_WEIGHTS = (0.35, 0.28, 0.21, 0.17, 0.14, 0.1)  # a tile lists its most telling tag first
LINK_WEIGHT = 0.6


@frozen
class Chef:
    tags_noticed: int
    culture: float  # how much the direct links count: sardines mean students by custom, not by taste
    whim: float  # the spread of a personal like or dislike
    subtle: bool  # cooks with `sans`, and reads the tiles that a rival left unused
    plans_votes: bool  # matches all slates together, and not each in turn


CHEFS = {
    "easy": Chef(tags_noticed=2, culture=0.25, whim=0.7, subtle=False, plans_votes=False),
    "medium": Chef(tags_noticed=4, culture=0.7, whim=0.5, subtle=False, plans_votes=True),
    "expert": Chef(tags_noticed=6, culture=1.0, whim=0.05, subtle=True, plans_votes=True),
}


def fit(chef: Chef, tile: str, theme: str, rng: Random) -> float:
    """About 0 for a tile that says nothing, and 2 or more for an obvious one."""
    return fits(chef, tile)[theme] + rng.gauss(0, chef.whim)


@cache
def fits(chef: Chef, tile: str) -> dict[str, float]:
    """Measured from the tile's own average, since a tile that suits every theme points to none."""
    tags = list(zip(pack.tiles()[tile].tags[: chef.tags_noticed], TAG_WEIGHTS, strict=False))
    raw = {
        theme.id: sum(weight * theme.tags.get(tag, 0) for tag, weight in tags)
        + chef.culture * LINK_WEIGHT * theme.links.get(tile, 0)
        for theme in pack.themes().values()
    }
    average = fmean(raw.values())
    return {theme: value - average for theme, value in raw.items()}
