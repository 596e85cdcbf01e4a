"""What the hand does to a menu. The rules then say whether it may."""

from collections.abc import Callable

from attrs import evolve, frozen

from tablee.games.toque.rules.grammar import agreeing_link, shown_word, word_of
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.links import join_words
from tablee.games.toque.rules.menu import Dish, Magnet, Menu
from tablee.games.toque.rules.pack import FORMS, Role


@frozen
class Slip:
    """An article that does not agree. The rules allow it, and the slate only offers to mend it."""

    words: str  # as they should be
    mended: Menu


def without_tile(menu: Menu, tile: str) -> Menu:
    return _only(menu, lambda magnet: magnet.tile != tile)


def with_tile_at(menu: Menu, tile: str, dish: int, gap: int, lexicon: Lexicon) -> Menu:
    """Puts a tile in a gap, counted on the slate as it is now. One past the last dish starts a new one."""
    old = next((magnet for magnet in menu.magnets() if magnet.tile == tile), None)
    line = (*menu.dishes, Dish(()))[dish]
    if old and old in line.magnets[max(0, gap - 1) : gap + 1]:
        return menu
    new = evolve(old or Magnet(tile), link=old.link if old and gap else "")
    if gap == len(line.magnets) and line.tail:
        line = _agreeing(Dish((*line.magnets, evolve(new, link=line.tail))), gap, lexicon)
    else:
        line = evolve(line, magnets=(*line.magnets[:gap], new, *line.magnets[gap:]))
    return _only(_with_dish(menu, dish, line), lambda magnet: magnet is not old)


def with_link(menu: Menu, dish: int, gap: int, link: str) -> Menu:
    line = menu.dishes[dish]
    if gap == len(line.magnets):
        return _with_dish(menu, dish, evolve(line, tail=link))
    return _with_dish(menu, dish, _with_magnet(line, gap, evolve(line.magnets[gap], link=link)))


def with_elision(menu: Menu, dish: int, gap: int, lexicon: Lexicon) -> Menu:
    """Typed chalk is the cook's own, except that `de huître` is never meant."""
    line = menu.dishes[dish]
    if gap < len(line.magnets) and agreeing_link(line, gap, lexicon).endswith("'"):
        return _with_dish(menu, dish, _agreeing(line, gap, lexicon))
    return menu


def with_next_form(menu: Menu, dish: int, index: int, lexicon: Lexicon) -> Menu:
    """A noun swaps singular and plural. An adjective goes through its forms, and back to agreeing by itself."""
    line = menu.dishes[dish]
    magnet = line.magnets[index]
    spellings = word_of(magnet, lexicon).forms
    if len(set(spellings)) == 1:
        return menu
    if lexicon.tiles[magnet.tile].role is Role.ADJECTIVE:
        agreeing = shown_word(_with_magnet(line, index, evolve(magnet, form="")), index, lexicon)
        forms = ["", *(FORMS[spellings.index(word)] for word in dict.fromkeys(spellings) if word != agreeing)]
        following = forms.index(magnet.form) + 1 if magnet.form in forms else 0
        magnet = evolve(magnet, form=forms[following % len(forms)])
    else:
        magnet = evolve(magnet, plural=not magnet.plural)
    changed = _with_magnet(line, index, magnet)
    for gap, link in enumerate(line.links[:-1]):
        if link == agreeing_link(line, gap, lexicon):
            changed = _agreeing(changed, gap, lexicon)
    return _with_dish(menu, dish, changed)


def first_slip(menu: Menu, lexicon: Lexicon) -> Slip | None:
    for number, dish in enumerate(menu.dishes):
        for gap, magnet in enumerate(dish.magnets):
            if magnet.link != agreeing_link(dish, gap, lexicon):
                mended = _made_plural(dish, gap, lexicon) or _agreeing(dish, gap, lexicon)
                words = join_words(mended.magnets[gap].link, shown_word(mended, gap, lexicon))
                return Slip(words, _with_dish(menu, number, mended))
    return None


def _made_plural(dish: Dish, gap: int, lexicon: Lexicon) -> Dish | None:
    """Whoever chalks `aux` before a carrot means several. Before butter, they mean `au`."""
    magnet = dish.magnets[gap]
    if not lexicon.tiles[magnet.tile].is_noun or word_of(magnet, lexicon).mass:
        return None
    plural = _with_magnet(dish, gap, evolve(magnet, plural=True))
    return plural if agreeing_link(plural, gap, lexicon) == magnet.link else None


def _agreeing(dish: Dish, gap: int, lexicon: Lexicon) -> Dish:
    return _with_magnet(dish, gap, evolve(dish.magnets[gap], link=agreeing_link(dish, gap, lexicon)))


def _with_magnet(dish: Dish, index: int, magnet: Magnet) -> Dish:
    return evolve(dish, magnets=(*dish.magnets[:index], magnet, *dish.magnets[index + 1 :]))


def _with_dish(menu: Menu, index: int, dish: Dish) -> Menu:
    return Menu((*menu.dishes[:index], dish, *menu.dishes[index + 1 :]))


def _only(menu: Menu, wanted: Callable[[Magnet], bool]) -> Menu:
    dishes = []
    for dish in menu.dishes:
        if kept := list(filter(wanted, dish.magnets)):
            if kept[0] is not dish.magnets[0]:  # its chalk joined it to a tile that has gone
                kept[0] = evolve(kept[0], link="")
            dishes.append(evolve(dish, magnets=tuple(kept)))
    return Menu(tuple(dishes))
