"""Chooses the tiles for a theme."""

from collections import Counter
from math import exp, log
from random import Random
from statistics import fmean

from tablee.games.toque.bots.courses import plan_courses
from tablee.games.toque.bots.phrasing import phrase
from tablee.games.toque.bots.taste import Chef
from tablee.games.toque.rules.menu import MIN_TILES, Menu
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.rules.view import ToqueView

TELLING = 0.8  # a fit from which a tile is worth using for its own sake
MISLEADING = -0.3
OPPOSITE = -1.3  # a fit so bad that going without the tile is a hint
WEAKNESS = 0.15  # what a chef adds to a tile that they are fond of
MOST_TILES = 7
MOST_WITHOUT = 2
FRESH_TILES_WEIGHED = 100
ROOM = {Role.DISH: 2, Role.PART: 2, Role.FOOD: 5, Role.ADJECTIVE: 2, Role.METHOD: 1}


def cook(chef: Chef, view: ToqueView, rng: Random) -> Menu:
    lexicon = view.lexicon
    theme = view.themes[view.seat]
    assert theme is not None
    rack = view.racks[view.seat]
    weaknesses = set(chef.palate.weaknesses)
    appeal = {tile: chef.fit(tile, theme) for tile in rack}
    for tile in rack:
        if weaknesses.intersection(lexicon.tiles[tile].tags):
            appeal[tile] += WEAKNESS
    for pair, meaning in chef.dish_fits(set(rack), theme).items():
        for tile in pair:
            appeal[tile] += meaning / len(pair)

    def merit(tile: str) -> float:
        """Between tiles that say little for this theme, a subtle chef takes those that say least for any other."""
        return appeal[tile] - _clamour(chef, tile) if chef.skill.subtle else appeal[tile]

    ranked = sorted(rack, key=merit, reverse=True)
    chosen: list[str] = []

    def role_of(tile: str) -> Role:
        return lexicon.tiles[tile].role

    def add_while_room(candidates: list[str], up_to: int) -> None:
        for tile in candidates:
            taken = Counter(map(role_of, chosen))
            if tile not in chosen and len(chosen) < up_to and taken[role_of(tile)] < ROOM[role_of(tile)]:
                chosen.append(tile)

    add_while_room([tile for tile in ranked if appeal[tile] >= TELLING], MOST_TILES)
    poor_rack = len(chosen) < MIN_TILES - 1
    # A menu needs something to be, and something to be made of.
    for roles, least in (((Role.DISH, Role.PART), MISLEADING), ((Role.FOOD,), float("-inf"))):
        if not any(role_of(tile) in roles for tile in chosen):
            chosen += [tile for tile in ranked if role_of(tile) in roles and appeal[tile] > least][:1]

    without = []
    if chef.skill.subtle and poor_rack:
        foods_left = [tile for tile in rack if role_of(tile) is Role.FOOD and tile not in chosen]
        worst = sorted(foods_left, key=appeal.__getitem__)[:MOST_WITHOUT]
        without = [tile for tile in worst if appeal[tile] < OPPOSITE]
    needed = MIN_TILES - len(without)
    rest = [tile for tile in ranked if tile not in without]
    add_while_room(rest, needed)
    chosen += [tile for tile in rest if tile not in chosen][: max(0, needed - len(chosen))]
    return phrase(plan_courses(chosen, without, lexicon, rng), lexicon, chef.palate, rng)


def keeps_rack(chef: Chef, unused: tuple[str, ...]) -> bool:
    """Keeps tiles that are more telling than a fresh draw, if a dish can be made of them."""

    def promise(tile: str) -> float:
        return fmean(max(0.0, value - TELLING) for value in chef.fits(tile).values())

    if all(chef.lexicon.tiles[tile].role not in (Role.DISH, Role.PART) for tile in unused):
        return False
    fresh = sorted(chef.lexicon.tiles)[:: 1 + len(chef.lexicon.tiles) // FRESH_TILES_WEIGHED]
    return fmean(map(promise, unused)) >= fmean(map(promise, fresh))


def _clamour(chef: Chef, tile: str) -> float:
    return log(fmean(map(exp, chef.fits(tile).values()))) / 2
