"""A menu, its notation, and the rules of the slate."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.links import check_link, join_words, tidy_link
from tablee.games.toque.rules.pack import FORMS, Role
from tablee.games.toque.rules.refusals import EmptyDish, NotYourTile, TileUsedTwice, TooFewTiles, UnknownTile
from tablee.rules.contract import Refusal, UnreadableMove

MIN_TILES = 4
_MAGNET = re.compile(r"\[([^\[\]]*)\]([sS](?!\w))?")


@frozen
class Magnet:
    """A tile on the slate, with the chalk that comes before it."""

    tile: str
    link: str = ""
    plural: bool = False
    form: str = ""  # one of FORMS, for an adjective that does not agree by itself

    def __str__(self) -> str:
        form = f":{self.form}" if self.form else ""
        return join_words(self.link, f"[{self.tile}{form}]{'s' if self.plural else ''}")


@frozen
class Dish:
    magnets: tuple[Magnet, ...]
    tail: str = ""  # chalk after the last magnet

    def __str__(self) -> str:
        return join_words(*map(str, self.magnets), self.tail)

    @property
    def links(self) -> tuple[str, ...]:
        """The chalk in each gap, from before the first magnet to after the last."""
        return (*(magnet.link for magnet in self.magnets), self.tail)


@frozen
class Menu:
    dishes: tuple[Dish, ...] = ()

    def __str__(self) -> str:
        return "; ".join(map(str, self.dishes))

    def magnets(self) -> Iterator[Magnet]:
        return (magnet for dish in self.dishes for magnet in dish.magnets)

    @property
    def tiles(self) -> tuple[str, ...]:
        return tuple(magnet.tile for magnet in self.magnets())


def parse_menu(text: str) -> Menu | Refusal:
    dishes = []
    for line in text.split(";") if text.strip() else ():
        magnets = []
        chalked_from = 0
        for found in _MAGNET.finditer(line):
            tile, colon, form = (part.strip() for part in found[1].lower().partition(":"))
            if colon and form not in FORMS:
                return UnreadableMove(found[0])
            link = line[chalked_from : found.start()].strip()
            magnets.append(Magnet(tile, link, plural=bool(found[2]), form=form))
            chalked_from = found.end()
        dishes.append(Dish(tuple(magnets), line[chalked_from:].strip()))
    return Menu(tuple(dishes))


def check_slate(menu: Menu, cook: int, racks: Sequence[Sequence[str]], lexicon: Lexicon) -> Refusal | None:
    """The rules that hold for a menu at every moment of its making."""
    used = set()
    for tile in menu.tiles:
        if tile not in lexicon.tiles:
            return UnknownTile(tile)
        if tile not in racks[cook]:
            owner = next((seat for seat, rack in enumerate(racks) if tile in rack), None)
            return NotYourTile(tile, owner, lexicon)
        if tile in used:
            return TileUsedTwice(tile, lexicon)
        used.add(tile)
    for dish in menu.dishes:
        for link in dish.links:
            if refusal := check_link(link, lexicon.lang, lexicon.marker):
                return refusal
        if not dish.magnets:
            return EmptyDish()
    return None


def check_menu(menu: Menu, cook: int, racks: Sequence[Sequence[str]], lexicon: Lexicon) -> Refusal | None:
    if refusal := check_slate(menu, cook, racks, lexicon):
        return refusal
    return TooFewTiles(len(menu.tiles), MIN_TILES) if len(menu.tiles) < MIN_TILES else None


def tidy_menu(menu: Menu, lexicon: Lexicon) -> Menu:
    """Spells the chalk properly, and drops marks that mean nothing on their tile."""

    def tidy(magnet: Magnet) -> Magnet:
        role = lexicon.tiles[magnet.tile].role
        form = magnet.form if role is Role.ADJECTIVE else ""
        plural = magnet.plural and role is not Role.METHOD and not form
        return evolve(magnet, link=tidy_link(magnet.link, lexicon.lang, lexicon.marker), plural=plural, form=form)

    def tidy_dish(dish: Dish) -> Dish:
        return Dish(tuple(map(tidy, dish.magnets)), tidy_link(dish.tail, lexicon.lang, lexicon.marker))

    return Menu(tuple(map(tidy_dish, menu.dishes)))
