"""The cookbook on disk: a file for each starred menu, which carries whatever custom words it needs."""

import hashlib
from datetime import UTC, datetime
from pathlib import Path

from attrs import Factory, evolve, frozen

from tablee.games.toque.rules.box import COOKS
from tablee.games.toque.rules.custom import check_pack
from tablee.games.toque.rules.house import Marker
from tablee.games.toque.rules.lexicon import Lexicon, Packs
from tablee.games.toque.rules.menu import Menu, check_menu, parse_menu
from tablee.games.toque.rules.pack import LANGUAGES
from tablee.rules.contract import Refusal
from tablee.rules.validation import Unreadable, plain_text, require
from tablee.store.storage import read_file, write_file

FORMAT = "tablee-recipe"
VERSION = 1


@frozen(kw_only=True)
class Recipe:
    menu: str  # in the referee's notation
    theme: str
    lang: str
    cook: str
    stars: int
    date: str  # in ISO 8601
    packs: Packs = Factory(Packs)

    @classmethod
    def of(cls, menu: Menu, theme: str, lexicon: Lexicon, cook: str, stars: int) -> "Recipe":
        trimmed = (
            evolve(
                pack,
                tiles=tuple(tile for tile in pack.tiles if tile.id in menu.tiles),
                themes=tuple(evolve(each, tiles=()) for each in pack.themes if each.id == theme),
            )
            for pack in lexicon.packs.custom
        )
        packs = Packs(custom=tuple(pack for pack in trimmed if not pack.is_empty))
        date = datetime.now(UTC).isoformat()
        return cls(menu=str(menu), theme=theme, lang=lexicon.lang, cook=cook, stars=stars, date=date, packs=packs)

    @property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.lang, self.packs, Marker.GENEROUS)

    def dishes(self) -> Menu:
        menu = parse_menu(self.menu)
        if isinstance(menu, Refusal):
            raise Unreadable("its menu cannot be read")
        return menu

    def day(self) -> datetime:
        try:
            return datetime.fromisoformat(self.date).astimezone()
        except (ValueError, OverflowError):
            raise Unreadable("its date cannot be read") from None


class RecipeStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "cookbook"

    def add(self, recipe: Recipe) -> None:
        """Raises `OSError`. One that is there already stays as it is."""
        path = self._path(recipe)
        if not path.exists():
            write_file(path, FORMAT, VERSION, recipe)

    def read(self) -> tuple[dict[Path, Recipe], int]:
        """The latest first, and how many files could not be read. Those are left where they are."""
        recipes = {}
        unreadable = 0
        for path in self._folder.glob("*.json"):
            try:
                recipes[path] = _checked(read_file(path, FORMAT, VERSION, Recipe))
            except (OSError, Unreadable):
                unreadable += 1
        return dict(sorted(recipes.items(), key=lambda each: each[1].day(), reverse=True)), unreadable

    def _path(self, recipe: Recipe) -> Path:
        identity = ascii((recipe.menu, recipe.theme, recipe.lang))
        return self._folder / f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}.json"


def _checked(recipe: Recipe) -> Recipe:
    require(recipe.lang in LANGUAGES, "lang must be fr or en")
    require(0 <= recipe.stars < max(COOKS) and recipe.cook == plain_text(recipe.cook), "a recipe has a bad signature")
    for pack in recipe.packs.custom:
        check_pack(pack)
    recipe.day()
    menu = recipe.dishes()
    require(recipe.theme in recipe.lexicon.themes, "its theme is unknown")
    require(check_menu(menu, 0, [menu.tiles], recipe.lexicon) is None, "its menu is against the rules")
    return recipe
