"""What ties a tile to a theme, for a cook and for a reader. The tools in tools/chefs fit both.

A strength is in log odds of a cook using the tile: about 0 when it says nothing, 5 or more when it is obvious, and
well under 0 when it is the very opposite. What a reader hears is on the same scale.
"""

from collections.abc import Mapping
from functools import cache

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.pack import Theme, Tile

SCHOOLS = 4  # of thought: the raters of a language, who do not all think alike
TAG_WEIGHTS = (0.35, 0.28, 0.21, 0.17, 0.14, 0.1)  # a tile lists its most telling tag first
PAIR_WEIGHT = 0.8
SHARPNESS = 0.35  # a reader's log odds for a theme, for each point heard
Schooling = tuple[float, ...]  # the share of each school in what somebody thinks
COMMON_SENSE: Schooling = (1 / SCHOOLS,) * SCHOOLS


def strength(tile: Tile, theme: Theme, lang: str, schooling: Schooling) -> float:
    """Nobody has rated the pieces of a custom pack: they go by the tile that they resemble, or by tags and links."""
    rated = _table(f"notions-{lang}.csv").get(tile.like or tile.id, {}).get(theme.id)
    if rated is None:
        return _guessed(tile, theme)
    learnt = sum(share * int(tenths) for share, tenths in zip(schooling, rated.split(), strict=True)) / 10
    return max(learnt, _guessed(tile, theme)) if tile.like else learnt


def hearing(tile: Tile, theme: Theme, lang: str) -> float:
    """Cooks and readers differ: a camel drowns the other tiles of a menu, and nobody hears a quiche."""
    tenths = _table(f"hearing-{lang}.csv").get(tile.id, {}).get(theme.id)
    return unaided_hearing(strength(tile, theme, lang, COMMON_SENSE)) if tenths is None else int(tenths) / 10


def refusal_hearing(strength: float) -> float:
    """A menu without tofu speaks loudly of what tofu is the opposite of, and still a little of what it suits."""
    return -1.5 * strength if strength < 0 else 0.4 * strength


def unaided_hearing(strength: float) -> float:
    """With no readings to go by. One obvious word outweighs several that merely fit."""
    return strength + 0.05 * max(0, strength) ** 2


def _guessed(tile: Tile, theme: Theme) -> float:
    return weight("unrated") + weight("kinship") * kinship(tile, theme) + weight("link") * link(tile, theme)


def kinship(tile: Tile, theme: Theme) -> float:
    return sum(share * theme.tags.get(tag, 0) for tag, share in zip(tile.tags, TAG_WEIGHTS, strict=False))


def link(tile: Tile, theme: Theme) -> int:
    return theme.links.get(tile.id, theme.links.get(tile.like, 0))


def weight(name: str) -> float:
    return _weights()[name]


def pair_strengths(tiles: set[str], theme: str) -> dict[frozenset[str], float]:
    """What pairs mean together and not apart: pasta and butter are a student's supper."""
    return {pair: PAIR_WEIGHT * links[theme] for pair, links in pairs().items() if theme in links and pair <= tiles}


@cache
def pairs() -> Mapping[frozenset[str], Mapping[str, int]]:
    return {frozenset(row["tiles"].split()): pack.weights(row["themes"]) for row in pack.read_rows("dishes.csv")}


@cache
def _table(file: str) -> Mapping[str, Mapping[str, str]]:
    """Left as text, since a decision needs few of these cells."""
    return {row.pop("tile"): row for row in pack.read_rows(file)}


@cache
def _weights() -> Mapping[str, float]:
    return {row["name"]: float(row["weight"]) for row in pack.read_rows("weights.csv")}
