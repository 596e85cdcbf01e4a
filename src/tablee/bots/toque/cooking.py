"""Chooses the tiles for a theme."""

from collections import Counter
from functools import cache
from math import exp, log
from random import Random
from statistics import fmean

from tablee.bots.toque.courses import plan_courses
from tablee.bots.toque.phrasing import phrase
from tablee.bots.toque.taste import Chef, Skill, fits
from tablee.rules.toque import pack
from tablee.rules.toque.menu import MIN_TILES, Menu
from tablee.rules.toque.pack import Role
from tablee.rules.toque.view import ToqueView

TELLING = 0.9  # a fit from which a tile is worth using for its own sake
MISLEADING = -0.3
OPPOSITE = -1.2  # a fit so bad that going without the tile is a hint
WEAKNESS = 0.15  # what a chef adds to a tile that they are fond of
MOST_TILES = 7
ROOM = {Role.DISH: 2, Role.PART: 2, Role.FOOD: 5, Role.ADJECTIVE: 2, Role.METHOD: 1}


def cook(chef: Chef, view: ToqueView, rng: Random) -> Menu:
    theme = view.themes[view.seat]
    assert theme is not None
    rack, weaknesses = view.racks[view.seat], set(chef.palate.weaknesses)
    appeal = {tile: chef.fit(tile, theme) + WEAKNESS * bool(weaknesses & set(pack.tiles()[tile].tags)) for tile in rack}
    for pair, meaning in chef.dish_fits(set(rack), theme).items():
        for tile in pair:
            appeal[tile] += meaning / len(pair)
    # Between tiles that say little for this theme, a subtle chef takes those that say least for any other.
    ranked = sorted(rack, key=lambda tile: chef.skill.subtle * _clamour(chef.skill, tile) - appeal[tile])
    chosen: list[str] = []

    def add_while_room(candidates: list[str], up_to: int) -> None:
        for tile in candidates:
            taken = Counter(map(_role, chosen))
            if tile not in chosen and len(chosen) < up_to and taken[_role(tile)] < ROOM[_role(tile)]:
                chosen.append(tile)

    add_while_room([tile for tile in ranked if appeal[tile] >= TELLING], MOST_TILES)
    poor_rack = len(chosen) < MIN_TILES - 1
    # A menu needs something to be, and something to be made of.
    for roles, least in (((Role.DISH, Role.PART), MISLEADING), ((Role.FOOD,), float("-inf"))):
        if not any(_role(tile) in roles for tile in chosen):
            chosen += [tile for tile in ranked if _role(tile) in roles and appeal[tile] > least][:1]

    foods_left = [
        tile for tile in sorted(rack, key=appeal.__getitem__) if _role(tile) is Role.FOOD and tile not in chosen
    ]
    without = [tile for tile in foods_left[:1] if chef.skill.subtle and poor_rack and appeal[tile] < OPPOSITE]
    needed = MIN_TILES - len(without)
    rest = [tile for tile in ranked if tile not in without]
    add_while_room(rest, needed)
    chosen += [tile for tile in rest if tile not in chosen][: max(0, needed - len(chosen))]
    return phrase(plan_courses(chosen, without, rng), view.lang, chef.palate, rng)


def keeps_rack(skill: Skill, unused: tuple[str, ...]) -> bool:
    """Keeps tiles that are more telling than a fresh draw, if a dish can be made of them."""
    if not {Role.DISH, Role.PART} & set(map(_role, unused)):
        return False
    return fmean(_promise(skill, tile) for tile in unused) >= fmean(_promise(skill, tile) for tile in pack.tiles())


@cache
def _clamour(skill: Skill, tile: str) -> float:
    return log(fmean(map(exp, fits(skill, tile).values())))


@cache
def _promise(skill: Skill, tile: str) -> float:
    return fmean(max(0.0, value - TELLING) for value in fits(skill, tile).values())


def _role(tile: str) -> Role:
    return pack.tiles()[tile].role
