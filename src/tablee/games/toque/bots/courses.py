"""Arranges chosen tiles into courses, before any language comes into it."""

from itertools import cycle
from random import Random

from attrs import Factory, define

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.pack import Role, Tile

MOST_SIDES = 2


@define
class Serving:
    """A noun, what it is made of, and what it is like: a giant pumpkin soup."""

    noun: Tile
    of: Tile | None = None
    adjectives: list[Tile] = Factory(list)


@define
class Course:
    main: Serving
    sides: list[Serving] = Factory(list)
    methods: list[Tile] = Factory(list)
    without: list[Tile] = Factory(list)


def plan_courses(chosen: list[str], without: list[str], lexicon: Lexicon, rng: Random) -> list[Course]:
    tiles = [lexicon.tiles[tile] for tile in chosen]
    dishes, parts, foods, adjectives, methods = ([tile for tile in tiles if tile.role is role] for role in Role)
    # A part cannot stand alone as a dish can, so parts get their food first.
    part_servings = [Serving(part, foods.pop(0) if foods else None) for part in parts]
    mains = [Serving(dish, foods.pop(0) if foods else None) for dish in dishes]
    sides = part_servings + [Serving(food) for food in foods]
    if len(mains) > 1 and not sides and mains[-1].of and rng.random() < 0.4:
        sides.append(mains.pop())
    while len(sides) > MOST_SIDES * len(mains):
        mains.append(sides.pop(0))
    if not mains:
        mains.append(Serving((adjectives or methods).pop(0)))

    courses = [Course(main) for main in mains]
    barest_first = sorted(courses, key=lambda course: course.main.of is not None)
    for course, side in zip(cycle(barest_first), sides):
        course.sides.append(side)
    for course, method in zip(cycle(reversed(courses)), methods):
        course.methods.append(method)
    bare = [course.main for course in courses if not course.main.of and not course.sides]
    others = [serving for serving in mains + sides if serving not in bare]
    for serving, adjective in zip(cycle(bare + rng.sample(others, len(others))), adjectives):
        serving.adjectives.append(adjective)
    first = courses[0]
    last = courses[-1]
    # A dish that is one word and no more reads better as a garnish.
    if last is not first and last == Course(Serving(last.main.noun)) and len(first.sides) < MOST_SIDES:
        first.sides.append(courses.pop().main)
    courses[-1].without = [lexicon.tiles[tile] for tile in without]
    return courses
