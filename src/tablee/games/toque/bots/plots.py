"""Tells a menu as a little story, with its telling word kept for last. The stories are in plots.csv."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random

from attrs import frozen

from tablee.games.toque.bots.characters import Character
from tablee.games.toque.bots.choosing import Choice
from tablee.games.toque.bots.courses import Course, Serving, awkwardness, plan_courses
from tablee.games.toque.bots.notions import pairs
from tablee.games.toque.bots.pantry import Kind, can_be_of, can_stand_alone, kind_of, setting_of
from tablee.games.toque.bots.phrasing import (
    Phrase,
    afterthought,
    course_phrase,
    noun_phrase,
    serving_phrase,
    setting_phrase,
)
from tablee.games.toque.rules import pack
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Dish, Menu, parse_menu, tidy_menu
from tablee.games.toque.rules.pack import LANGUAGES, Tile

IDLE = 1  # a clarity under which a tile says next to nothing
# What a telling is worth, beside its plot's charm.
TELLING_LAST = 5
SURPRISE = 2
FALSE_LEAD = -1.5  # for each point by which a tile in the limelight misleads
FAVOURITE = 3
AWKWARD = -8
SPLIT_PAIR = -4
BARE_COURSE = -1
ODD_TAGS = frozenset({"inedible", "disgusting", "dangerous", "spooky", "creature", "magic"})
FANCY = 1.5  # the spread of chance
MOST_LINES = 3
_SLOT = re.compile(r"\{(?:(\w+) )?(\w+)\}")
Needs = tuple[frozenset[str], ...]  # any one of these sets of traits


@frozen
class Plot:
    id: str
    charm: float
    twist: Needs  # the punchline
    foil: Needs  # what sets it up
    scripts: Mapping[str, str]

    @property
    def has_two_acts(self) -> bool:
        return "{start}" in self.scripts["fr"]


@frozen
class Telling:
    plot: Plot
    courses: Sequence[Course]  # the most telling last
    twist: Serving | None = None
    foil: Serving | None = None

    def groups(self) -> list[list[Tile]]:
        """The tiles of each dish."""
        apart = [tile for serving in (self.foil, self.twist) if serving for tile in serving.tiles]
        return [*(course.tiles for course in self.courses), apart]


@cache
def plots() -> Mapping[str, Plot]:
    def needs(cell: str) -> Needs:
        return tuple(frozenset(traits.split("+")) for traits in cell.split())

    return {
        row["id"]: Plot(
            row["id"],
            float(row["charm"]),
            needs(row["twist"]),
            needs(row["foil"]),
            scripts={lang: row[lang] for lang in LANGUAGES},
        )
        for row in pack.read_rows("plots.csv")
    }


def tell(choice: Choice, character: Character, lexicon: Lexicon, rng: Random) -> Menu:
    moods = {plot: rng.gauss(0, FANCY) + FAVOURITE * (plot in character.plots) for plot in plots()}
    best = max(tellings(choice), key=lambda telling: _worth(telling, choice) + moods[telling.plot.id])
    return written(best, lexicon)


def tellings(choice: Choice) -> Iterator[Telling]:
    """Every way to tell these tiles. There is always one."""
    traits = {tile: _traits(tile, choice) for tile in (*choice.served, *choice.refused)}

    def cast(needs: Needs) -> list[Tile | None]:
        return [tile for tile in traits if any(each <= traits[tile] for each in needs)] if needs else [None]

    for plot in plots().values():
        for twist in cast(plot.twist):
            for foil in cast(plot.foil):
                if not (twist and twist is foil) and set(choice.refused) <= {twist, foil}:
                    yield from _staged(plot, twist, foil, choice)


def _traits(tile: Tile, choice: Choice) -> set[str]:
    nature = "noun" if tile.is_noun else tile.role.value
    if tile in choice.refused:
        return {f"refused-{nature}"}
    if not can_stand_alone(tile):
        return set()
    traits = {tile.id, nature, kind_of(tile).value, *(f"#{tag}" for tag in tile.tags[:3])}
    if setting_of(tile, "fr"):
        traits.add("setting")
    if choice.clarities[tile] < IDLE:
        traits.add("idle")
    return traits


def _staged(plot: Plot, twist: Tile | None, foil: Tile | None, choice: Choice) -> Iterator[Telling]:
    others = [tile for tile in choice.served if tile not in (twist, foil)]
    for punchline in _punchlines(plot, twist, others, choice):
        rest = [tile for tile in others if not punchline or tile not in punchline.tiles]
        if rest:
            courses = sorted(plan_courses(rest), key=lambda course: _strongest(course.tiles, choice))
            if len(courses) == 2 or not plot.has_two_acts:
                yield Telling(plot, courses, punchline, Serving(foil) if foil else None)


def _punchlines(plot: Plot, twist: Tile | None, others: list[Tile], choice: Choice) -> Iterator[Serving | None]:
    """A noun may bring along what it is a part of, or an adjective: "a giant spider!"."""
    if twist is None:
        yield None
        return
    yield Serving(twist)
    if twist.is_noun and twist in choice.served and frozenset({"setting"}) not in plot.twist:
        yield from (Serving(twist, of=tile) for tile in others if can_be_of(twist, tile))
        yield from (Serving(twist, adjectives=[tile]) for tile in others if kind_of(tile) is Kind.ADJECTIVE)


def _strongest(tiles: Sequence[Tile], choice: Choice) -> float:
    return max(choice.clarities[tile] for tile in tiles)


def _is_odd(tiles: Sequence[Tile]) -> bool:
    return any(not ODD_TAGS.isdisjoint(tile.tags[:2]) for tile in tiles)


def _worth(telling: Telling, choice: Choice) -> float:
    groups = telling.groups()
    rest = [tile for course in telling.courses for tile in course.tiles]
    last_words = telling.twist.tiles if telling.twist else telling.courses[-1].tiles
    # A whole course at the end buries its telling word.
    share = _strongest(last_words, choice) / max(IDLE, _strongest(list(choice.clarities), choice))
    share = max(0, share) * (1 if telling.twist else 0.7)
    served = {tile.id for tile in choice.served}
    dishes = [{tile.id for tile in group} for group in groups]
    split = sum(pair <= served and not any(pair <= dish for dish in dishes) for pair in pairs())
    lines = len(telling.courses) + ("{rest};" in telling.plot.scripts["fr"])
    return (
        telling.plot.charm
        + TELLING_LAST * share
        + SURPRISE * (_is_odd(last_words) and not _is_odd([tile for tile in rest if tile not in last_words]))
        + AWKWARD * (awkwardness(rest) + max(0, lines - MOST_LINES) / 3)
        + FALSE_LEAD * sum(max(0, -choice.clarities[tile]) for tile in groups[-1])
        + SPLIT_PAIR * split
        + BARE_COURSE * sum(len(course.tiles) == 1 for course in telling.courses)
    )


def written(telling: Telling, lexicon: Lexicon) -> Menu:
    courses = [course_phrase(course, lexicon) for course in telling.courses]
    lines = {"rest": courses, "start": courses[:1], "end": courses[1:]}

    def filled(slot: re.Match[str]) -> str:
        article, name = slot.groups()
        serving = {"twist": telling.twist, "foil": telling.foil}.get(name)
        phrases = [_phrase(serving, article, telling, lexicon)] if serving else lines[name]
        return "; ".join(str(Dish(tuple(phrase))) for phrase in phrases)

    menu = parse_menu(_SLOT.sub(filled, telling.plot.scripts[lexicon.lang]))
    assert isinstance(menu, Menu)
    return tidy_menu(menu, lexicon)


def _phrase(serving: Serving, article: str | None, telling: Telling, lexicon: Lexicon) -> Phrase:
    if kind_of(serving.noun) is Kind.ADJECTIVE and not telling.foil:
        return afterthought(serving.noun, telling.courses[-1], lexicon)
    if article == "setting":
        return setting_phrase(serving, lexicon)
    return noun_phrase(serving, article, lexicon) if article else serving_phrase(serving, lexicon)
