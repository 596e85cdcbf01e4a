"""What the chalk does to a tile: "no butter", "butter? never!" and "instead of butter" do not serve butter."""

import re
from enum import Enum, auto

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.links import words_in
from tablee.games.toque.rules.menu import Dish, Menu
from tablee.games.toque.rules.pack import Role

NEGATION = re.compile(
    r"\b(sans|ni|sauf|pas|non|jamais|aucune?|hormis|excepté|without|no|nor|neither|minus|except|not|never|excluding)\b"
)
CONTRAST = re.compile(r"\b(lieu|guise|place|plutôt|faute|défaut|instead|rather)\b")
OFFER = re.compile(r"avec ou sans|with or without")
DENIAL = re.compile(r"\? ?(non|jamais|no|never) ?([!,.:…]|$)")
BEFORE = re.compile(r"(avant|before) ?[:,.…]")
AFTER = re.compile(r"\b(après|after|puis|then)\b")
CONTINUING = ("", "de", "d'", "of")


class Sense(Enum):
    SERVED = auto()
    REFUSED = auto()
    CONTRASTED = auto()  # it may suit the theme, or be its very opposite


def senses(menu: Menu, lexicon: Lexicon) -> dict[str, Sense]:
    return {tile: sense for dish in menu.dishes for tile, sense in _senses_in(dish, lexicon).items()}


def _senses_in(dish: Dish, lexicon: Lexicon) -> dict[str, Sense]:
    found: dict[str, Sense] = {}
    group: list[str] = []  # the tiles that the last chalk bears on
    sense = Sense.SERVED
    is_before = bool(BEFORE.match(dish.links[0]))
    for magnet in dish.magnets:
        link = magnet.link
        if denial := DENIAL.match(link):
            found |= dict.fromkeys(group, Sense.REFUSED)
            link = link[denial.end() :]
        is_before = is_before and not AFTER.search(link)
        if sense is Sense.REFUSED and _is_bare_without(link):  # no soup without garlic
            found |= dict.fromkeys(group, Sense.SERVED)
            sense = Sense.SERVED
        elif not group or magnet.link not in CONTINUING or lexicon.tiles[magnet.tile].role is Role.METHOD:
            sense = Sense.CONTRASTED if is_before else _sense_after(link)
            group = []
        group.append(magnet.tile)
        found[magnet.tile] = sense
    if DENIAL.match(dish.tail):
        found |= dict.fromkeys(group, Sense.REFUSED)
    return found


def _is_bare_without(link: str) -> bool:
    return link.startswith(("sans", "without")) and " ".join(words_in(link)) == link


def _sense_after(link: str) -> Sense:
    if CONTRAST.search(link):
        return Sense.CONTRASTED
    if NEGATION.search(link) and not OFFER.search(link):
        return Sense.REFUSED
    return Sense.SERVED
