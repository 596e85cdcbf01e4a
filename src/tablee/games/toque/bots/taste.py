"""How strongly a tile, or a dish, brings a theme to mind."""

from collections.abc import Mapping
from functools import cache, lru_cache
from random import Random
from statistics import fmean

from attrs import frozen

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.lexicon import Contents, Lexicon

TAG_WEIGHTS = (0.35, 0.28, 0.21, 0.17, 0.14, 0.1)  # a tile lists its most telling tag first
LINK_WEIGHT = 0.65
DISH_WEIGHT = 0.5


@frozen
class Skill:
    tags_noticed: int
    culture: float  # how much the direct links count: sardines mean students by custom, not by taste
    whim: float  # the spread of a chef's own, lasting ideas about what goes with what
    subtle: bool  # cooks with `sans`, and reads the tiles that a rival left unused
    plans_votes: bool  # matches all slates together, and not each in turn
    first_impression: float = 1  # how much a menu's first two tiles count, against the others


SKILLS = {
    "easy": Skill(tags_noticed=2, culture=0.4, whim=0.45, subtle=False, plans_votes=False, first_impression=2),
    "medium": Skill(tags_noticed=4, culture=0.7, whim=0.45, subtle=False, plans_votes=True),
    "expert": Skill(tags_noticed=6, culture=1.0, whim=0.05, subtle=True, plans_votes=True),
}


@frozen
class Palate:
    """What a chef likes to cook with whatever the theme, and how they like to put it."""

    weaknesses: tuple[str, ...]  # tags
    side_links: tuple[str, ...]  # "and", "with" or "on", before a garnish
    opener: str = ""  # "the" or "my", before the first dish
    closer: str = ""


PALATES = (  # one for each seat
    Palate(("hearty", "homely"), ("and",)),
    Palate(("luxurious", "floral"), ("on", "and"), opener="the"),
    Palate(("sweet", "childish"), ("with",), closer="!"),
    Palate(("sea", "sharp"), ("on", "with")),
    Palate(("creature", "spooky"), ("and", "with"), closer="…"),
    Palate(("vegetable", "spicy"), ("and", "on"), opener="my"),
)


@frozen
class Chef:
    skill: Skill
    seat: int
    lexicon: Lexicon

    @property
    def palate(self) -> Palate:
        return PALATES[self.seat]

    def fit(self, tile: str, theme: str) -> float:
        """About 0 for a tile that says nothing, and 2 or more for an obvious one."""
        whim = Random(f"{self.seat}/{tile}/{theme}").gauss(0, self.skill.whim)
        return self.fits(tile)[theme] + whim

    def fits(self, tile: str) -> Mapping[str, float]:
        """The tile's fit with every theme, whims aside."""
        return _fits(self.skill, self.lexicon.contents, tile)

    def dish_fits(self, tiles: set[str], theme: str) -> dict[frozenset[str], float]:
        """What pairs mean together and not apart: pasta and butter are a student's supper."""
        weight = DISH_WEIGHT * self.skill.culture
        return {pair: weight * links[theme] for pair, links in _dishes().items() if theme in links and pair <= tiles}


@cache
def _dishes() -> Mapping[frozenset[str], Mapping[str, int]]:
    return {frozenset(row["tiles"].split()): pack.weights(row["themes"]) for row in pack.read_rows("dishes.csv")}


@lru_cache(maxsize=1024)  # room for every built-in tile at every level
def _fits(skill: Skill, contents: Contents, tile: str) -> Mapping[str, float]:
    """Measured from the tile's own average, since a tile that suits every theme points to none."""
    tags = list(zip(contents.tiles[tile].tags[: skill.tags_noticed], TAG_WEIGHTS, strict=False))
    like = contents.tiles[tile].like
    raw = {
        theme.id: sum(weight * theme.tags.get(tag, 0) for tag, weight in tags)
        + skill.culture * LINK_WEIGHT * theme.links.get(tile, theme.links.get(like, 0))
        for theme in contents.themes.values()
    }
    average = fmean(raw.values())
    return {theme: value - average for theme, value in raw.items()}
