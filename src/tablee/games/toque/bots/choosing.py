"""Chooses the tiles that a listener would most surely trace to the theme, and not to another of the deck."""

from collections.abc import Mapping, Sequence
from math import exp, log
from operator import add
from statistics import fmean

from attrs import frozen

from tablee.games.toque.bots.courses import awkwardness
from tablee.games.toque.bots.notions import SHARPNESS, pair_strengths, refusal_hearing
from tablee.games.toque.bots.pantry import Kind, can_stand_alone, kind_of
from tablee.games.toque.bots.taste import Chef
from tablee.games.toque.rules.menu import MIN_TILES
from tablee.games.toque.rules.pack import Tile

MOST_TILES = 7
MOST_RIVALS = 100
BEAM = 8
OPPOSITE = -2.8  # a strength so low that going without the tile is a clue, and baffles nobody
UNEXPECTED = frozenset({"inedible", "creature"})  # tags
SUITS = 3  # what a reader must hear, for a tile to be more than a filler
ELIMINATION = 1.5  # in log odds: a rival theme has a menu of its own to draw the reader away
DOUBT = 0.001  # the chance that even a perfect menu is misread, under which more clarity is no gain
# What a choice is worth, beside the log of the chance that it is misread.
SUITING_TILE = 0.25
STRAY = -0.01  # for each point by which a filler says more of another theme
AWKWARD = -0.6
A_DISH = 0.1
ROOM_FOR_A_TWIST = 0.2
TO_TASTE = 0.04


@frozen
class Choice:
    served: tuple[Tile, ...]
    refused: tuple[Tile, ...]
    clarities: Mapping[Tile, float]  # under 0 for a tile that, on its own, would mislead


@frozen
class _Draft:
    tiles: frozenset[Tile]
    leads: list[float]  # of the theme over each rival


def choose(chef: Chef, rack: Sequence[str], theme: str, rivals: Sequence[str]) -> Choice:
    rivals = rivals[:: 1 + len(rivals) // (MOST_RIVALS + 1)]
    tiles = [chef.lexicon.tiles[tile] for tile in rack]
    opposites = _opposites({tile: chef.common_notion(tile.id, theme) for tile in tiles})
    strengths = {tile: _clue(chef, tile, theme, is_refused=tile in opposites) for tile in tiles}
    leads = {
        tile: [strengths[tile] - _clue(chef, tile, rival, is_refused=tile in opposites) for rival in rivals]
        for tile in tiles
    }
    merits = {tile: _merit(strengths[tile], leads[tile]) for tile in tiles}

    def worth(draft: _Draft) -> float:
        served = [tile for tile in draft.tiles if tile not in opposites]
        together = sum(pair_strengths({tile.id for tile in served}, theme).values())
        misread = fmean(1 / (1 + exp(ELIMINATION + SHARPNESS * (lead + together))) for lead in draft.leads)
        return -log(DOUBT + misread) + sum(merits[tile] for tile in served) + _style(chef, served, len(draft.tiles))

    beam = [_Draft(frozenset(), [0.0] * len(rivals))]
    finished = []
    for size in range(1, min(MOST_TILES, len(rack)) + 1):
        grown = {draft.tiles | {tile}: (draft, tile) for draft in beam for tile in strengths if tile not in draft.tiles}
        drafts = [_Draft(tiles, list(map(add, draft.leads, leads[tile]))) for tiles, (draft, tile) in grown.items()]
        beam = sorted(drafts, key=worth, reverse=True)[:BEAM]
        if size >= MIN_TILES:
            finished.append(beam[0])
    best = max(finished, key=worth)
    chosen = {tile: _clarity(leads[tile]) for tile in tiles if tile in best.tiles}
    return Choice(
        served=tuple(tile for tile in chosen if tile not in opposites),
        refused=tuple(tile for tile in chosen if tile in opposites),
        clarities=chosen,
    )


def _merit(strength: float, leads: Sequence[float]) -> float:
    return SUITING_TILE if strength >= SUITS else STRAY * -min(0, *leads)


def _clarity(leads: Sequence[float]) -> float:
    """A mean in which the closest rivals count most."""
    return -log(fmean(exp(-SHARPNESS * lead) for lead in leads)) / SHARPNESS


def _opposites(strengths: Mapping[Tile, float]) -> list[Tile]:
    """A menu can do without two nouns, or without one tile of any other role."""
    candidates = [tile for tile in strengths if strengths[tile] <= OPPOSITE and _can_be_refused(tile)]
    candidates.sort(key=strengths.__getitem__)
    return [tile for tile in candidates if tile.is_noun][:2] or candidates[:1]


def _can_be_refused(tile: Tile) -> bool:
    """Nobody expects a reindeer on a plate."""
    if tile.is_noun:
        return kind_of(tile) is not Kind.PORTION and UNEXPECTED.isdisjoint(tile.tags)
    return can_stand_alone(tile)


def _clue(chef: Chef, tile: Tile, theme: str, *, is_refused: bool) -> float:
    if is_refused:
        return refusal_hearing(chef.common_notion(tile.id, theme))
    return chef.expected_hearing(tile.id, theme)


def _style(chef: Chef, served: Sequence[Tile], size: int) -> float:
    return (
        AWKWARD * awkwardness(served) * (size >= MIN_TILES - 1)
        + A_DISH * any(kind_of(tile) is Kind.DISH for tile in served)
        + ROOM_FOR_A_TWIST * (size > MIN_TILES)
        + TO_TASTE * sum(not set(tile.tags).isdisjoint(chef.character.palate) for tile in served)
    )
