"""Measures how well the chefs guess, at tables of four that seat the cooks of these files of menus.

python tools/chefs/measure.py FILE...

Tune on the files of `menus` alone: those of `held-out` are for the figures in the docs.
"""

import sys
from pathlib import Path
from random import Random
from statistics import fmean

import labels

from tablee.bots.contract import LEVELS, Question
from tablee.games.toque.rules import pack
from tablee.games.toque.rules.custom import CustomPack, CustomTheme
from tablee.games.toque.rules.lexicon import Packs
from tablee.games.toque.rules.menu import MIN_TILES, Dish, Magnet, Menu, parse_menu
from tablee.games.toque.rules.moves import Serve
from tablee.games.toque.rules.position import read_position
from tablee.games.toque.rules.state import RACK_SIZE
from tablee.match.setup import REGULARS
from tablee.rules.chance import Chance

TABLES = 600
COOKS = 4
TEACHERS = 5


def seat_people(rows, count, rng):
    """Cooks whose themes and racks could be at one table."""
    people = []
    taken = set()
    for row in rng.sample(rows, len(rows)):
        pieces = {f"theme {row['theme']}", *row["rack"].split()}
        if len(people) < count and not pieces & taken:
            people.append(row)
            taken |= pieces
    return people if len(people) == count else seat_people(rows, count, rng)


def deal(people, rng, **position):
    """The people sit first, and the other seats draw from what they leave."""
    racks = [person["rack"].split() for person in people]
    themes = [person["theme"] for person in people]
    others = COOKS - len(people)
    bag = [tile for tile in pack.tiles() if all(tile not in rack for rack in racks)]
    drawn = rng.sample(bag, others * RACK_SIZE)
    racks += [drawn[seat::others] for seat in range(others)]
    themes += rng.sample([theme for theme in pack.themes() if theme not in themes], others)
    position |= {"phase": "cook", "turn": 0, "lang": people[0]["lang"], "racks": racks, "themes": themes}
    return read_position(position, Chance(rng.getrandbits(32)))


def play(state, menus, level, rng):
    """Bots cook the menus that are missing, and vote in every seat. Tells, by cook and voter, who was right."""
    faces = rng.sample(REGULARS, COOKS)
    chance = Chance(rng.getrandbits(32))

    def move_of(seat):
        return Question("toque", level, state.view(seat), str(rng.random()), faces[seat])()

    for seat in range(COOKS):
        state.apply(seat, Serve(menus[seat]) if seat < len(menus) else move_of(seat), chance)
    votes = [move_of(seat).tokens for seat in range(COOKS)]
    return {
        (cook, voter): votes[voter][cook] == state.own_token(cook)
        for cook in range(COOKS)
        for voter in range(COOKS)
        if cook != voter
    }


def among_people(rows, level, *, is_taught=False):
    rng = Random(0)
    right = []
    for _table in range(TABLES):
        people = seat_people(rows, COOKS, rng)
        packs = Packs()
        if is_taught:
            themes = tuple(taught(person["theme"]) for person in people)
            packs = Packs(custom=(CustomPack("taught", "Taught", (), themes),))
            people = [person | {"theme": f"taught.{person['theme']}"} for person in people]
        state = deal(people, rng, packs=packs.written())
        right += play(state, [parse_menu(person["menu"]) for person in people], level, rng).values()
    return fmean(right)


def taught(theme):
    """As a player would write it in a custom pack: a title, and a few tiles that suit it."""
    links = pack.themes()[theme].links
    return CustomTheme(f"taught.{theme}", theme, tiles=tuple(sorted(links, key=links.get, reverse=True)[:TEACHERS]))


def among_bots(rows, level, *, decoys=0, is_random=False):
    """One person and three bots: how often the bots find the person's theme, and each other's."""
    rng = Random(0)
    of_person = []
    of_bots = []
    for _table in range(TABLES // 2):
        person = rng.choice(rows)
        nonsense = Menu((Dish(tuple(map(Magnet, rng.sample(person["rack"].split(), MIN_TILES)))),))
        state = deal([person], rng, rules={"decoys": decoys})
        right = play(state, [nonsense if is_random else parse_menu(person["menu"])], level, rng)
        of_person += [right[0, voter] for voter in range(1, COOKS)]
        of_bots += [right[cook, voter] for cook, voter in right if cook and voter]
    return fmean(of_person), fmean(of_bots)


def figures(rows, level):
    person, bots = among_bots(rows, level)
    good, _bots = among_bots(rows, level, decoys=2)
    nonsense, _bots = among_bots(rows, level, decoys=2, is_random=True)
    return {
        "among people": among_people(rows, level),
        "with taught themes": among_people(rows, level, is_taught=True),
        "among bots, the person": person,
        "each other": bots,
        "with two decoys, a good menu": good,
        "a random one": nonsense,
    }


if __name__ == "__main__":
    for file in map(Path, sys.argv[1:]):
        for level in LEVELS:
            shares = figures(labels.read(file), level)
            print(file.stem, level, *(f"{name} {share:.1%}" for name, share in shares.items()), sep="; ", flush=True)
