"""Arranges chosen tiles into courses, before any language comes into it."""

from collections import Counter
from collections.abc import Sequence

from attrs import Factory, define

from tablee.games.toque.bots.notions import pairs
from tablee.games.toque.bots.pantry import FLAVOURS, LEADERS, PARTS, Kind, can_be_of, kind_of
from tablee.games.toque.rules.pack import Role, Tile

MOST_GARNISHES = 2
MOST_COURSES = 3
MOST_SETTINGS = 1
COLOURS = frozenset({"red", "green", "white", "dark", "colourful"})  # tags
LONE_PART = 0.35  # how awkward a part is with nothing to be a part of
KNOWN_PAIR = 5  # in shared tags
BED = "lit"  # which lies under a dish, and is never the dish
SOLID_TAGS = frozenset({"crunchy", "hard", "fire", "dry", "creature"})  # of adjectives and methods


@define(eq=False)
class Serving:
    """A noun, what it is made of, and what it is like: a giant pumpkin soup."""

    noun: Tile
    of: Tile | None = None
    adjectives: list[Tile] = Factory(list)

    @property
    def tiles(self) -> list[Tile]:
        return [self.noun, *filter(None, [self.of]), *self.adjectives]


@define(eq=False)
class Course:
    main: Serving
    garnishes: list[Serving] = Factory(list)
    methods: list[Tile] = Factory(list)
    settings: list[Serving] = Factory(list)  # "in a barrel", "on a bed of rice"

    @property
    def tiles(self) -> list[Tile]:
        servings = (self.main, *self.garnishes, *self.settings)
        return [*(tile for serving in servings for tile in serving.tiles), *self.methods]


def awkwardness(tiles: Sequence[Tile]) -> float:
    """Roughly, how many of these tiles no well-made menu has room for."""
    kinds = Counter(map(kind_of, tiles))
    parts = [tile for tile in tiles if kind_of(tile) in PARTS]
    alone = Counter(kind_of(part) for part in parts if not any(can_be_of(part, tile) for tile in tiles))
    leaders = sum(kinds[kind] for kind in LEADERS)
    courses = min(leaders, MOST_COURSES)
    colours = sum(kind_of(tile) is Kind.ADJECTIVE and not COLOURS.isdisjoint(tile.tags[:1]) for tile in tiles)
    excesses = (
        1 - leaders,
        kinds[Kind.ADJECTIVE] - min(leaders + 1, 3),
        colours - 1,
        kinds[Kind.METHOD] - min(leaders, 2),
        kinds[Kind.SEASONING] - MOST_GARNISHES * courses,
        kinds[Kind.DISH] + kinds[Kind.DRINK] - MOST_COURSES,
        alone[Kind.PORTION] - MOST_SETTINGS * min(courses, 2),
    )
    return sum(max(0, excess) for excess in excesses) + LONE_PART * alone.total()


def plan_courses(tiles: Sequence[Tile]) -> list[Course]:
    loose = list(tiles)
    servings = _parts_with_their_wholes(loose)
    settings = [serving for serving in servings if serving.noun.id == BED]
    settings += map(Serving, _taken(loose, Kind.PORTION))
    mains = [serving for serving in servings if serving not in settings]
    mains += map(Serving, _taken(loose, Kind.DISH, Kind.DRINK, Kind.PART))
    flavours = _taken(loose, *FLAVOURS)
    methods = _taken(loose, Kind.METHOD)
    adjectives = _taken(loose, Kind.ADJECTIVE)

    _fill(mains, flavours)
    while _lacks_a_main(mains, flavours, methods) and (main := _fit_to_lead(flavours)):
        flavours.remove(main)
        mains.append(Serving(main))
    if not mains:
        mains.append(_makeshift_main(settings, flavours, adjectives, methods))

    courses = [Course(main) for main in mains]
    for flavour in flavours:
        course = max(courses, key=lambda each: _welcome(each.main, flavour) - _crowding(each.garnishes, each))
        course.garnishes.append(Serving(flavour))
    for method in methods:
        course = max(courses, key=lambda each: _welcome(each.main, method) - _crowding(each.methods, each))
        course.methods.append(method)
    for setting in settings:
        course = min(courses, key=lambda each: (len(each.settings), _is_drink(each.main), len(each.tiles)))
        course.settings.append(setting)
    for adjective in adjectives:
        _describe(courses, adjective)
    return courses


def _taken(loose: list[Tile], *kinds: Kind) -> list[Tile]:
    taken = [tile for tile in loose if kind_of(tile) in kinds]
    loose[:] = [tile for tile in loose if tile not in taken]
    return taken


def _parts_with_their_wholes(loose: list[Tile]) -> list[Serving]:
    """The choosiest parts are served first: a wing needs the duck more than a mountain does."""
    servings: list[Serving] = []
    parts = [tile for tile in loose if kind_of(tile) in PARTS]
    for part in sorted(parts, key=lambda part: sum(can_be_of(part, tile) for tile in loose)):
        wholes = [tile for tile in loose if can_be_of(part, tile)]
        if part.id == BED and sum(kind_of(tile) in LEADERS for tile in loose) + len(servings) < 2:
            continue
        if wholes:
            whole = max(wholes, key=lambda tile: _affinity(part, tile))
            loose.remove(part)
            loose.remove(whole)
            servings.append(Serving(part, whole))
    return servings


def _fill(mains: list[Serving], flavours: list[Tile]) -> None:
    """Gives each kind of dish something to be made of, the happiest matches first."""
    empty = [main for main in mains if main.noun.role is Role.DISH and not main.of]
    fillings = [tile for tile in flavours if kind_of(tile) not in (Kind.SEASONING, Kind.BODY)]
    matches = [(main, filling) for main in empty for filling in fillings]
    for main, filling in sorted(matches, key=lambda match: -_affinity(match[0].noun, match[1])):
        if main.of is None and filling in flavours:
            main.of = filling
            flavours.remove(filling)


def _lacks_a_main(mains: list[Serving], flavours: list[Tile], methods: list[Tile]) -> bool:
    tables = sum(not _is_drink(main) for main in mains)
    has_solid_food = any(kind_of(tile) is not Kind.SEASONING for tile in flavours)
    if has_solid_food and not tables:
        return True
    return len(flavours) > MOST_GARNISHES * tables or len(methods) > len(mains)


def _fit_to_lead(flavours: list[Tile]) -> Tile | None:
    order = (Kind.CREATURE, Kind.FOOD, Kind.THING, Kind.BODY, Kind.STUFF)
    return next((tile for kind in order for tile in flavours if kind_of(tile) is kind), None)


def _makeshift_main(settings: list[Serving], *others: list[Tile]) -> Serving:
    """For a rack with nothing on it that could be a dish."""
    return settings.pop(0) if settings else Serving(next(filter(None, others)).pop(0))


def _describe(courses: list[Course], adjective: Tile) -> None:
    def appeal(choice: tuple[Course, Serving]) -> float:
        course, serving = choice
        is_bare = course.tiles == [serving.noun]
        return _welcome(serving, adjective) + 2 * is_bare + (serving is course.main) - 20 * len(serving.adjectives)

    choices = [(course, serving) for course in courses for serving in (course.main, *course.garnishes)]
    _course, serving = max(choices, key=appeal)
    serving.adjectives.append(adjective)


def _crowding(alike: Sequence[object], course: Course) -> float:
    return 6 * len(alike) + len(course.tiles)


def _is_drink(serving: Serving) -> bool:
    return kind_of(serving.noun) is Kind.DRINK


def _welcome(serving: Serving, tile: Tile) -> float:
    """How well a tile goes with a serving. Nobody fries a drink, or garnishes it with a ham."""
    needs_a_solid = kind_of(tile) is not Kind.SEASONING if tile.is_noun else not SOLID_TAGS.isdisjoint(tile.tags[:2])
    is_liquid = "liquid" in serving.noun.tags[:1]
    clash = needs_a_solid and (_is_drink(serving) or (is_liquid and not tile.is_noun))
    return max(_affinity(each, tile) for each in serving.tiles) - 8 * clash


def _affinity(one: Tile, other: Tile) -> int:
    return len(set(one.tags) & set(other.tags)) + KNOWN_PAIR * (frozenset({one.id, other.id}) in pairs())
