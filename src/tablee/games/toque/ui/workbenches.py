"""What differs between making a tile and making a theme."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from itertools import chain, zip_longest
from random import Random

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.games.toque.bots.courses import plan_courses
from tablee.games.toque.bots.phrasing import course_phrase
from tablee.games.toque.packs.entries import name_of, tile_named
from tablee.games.toque.packs.grid import ListError
from tablee.games.toque.packs.headers import FEMININE
from tablee.games.toque.rules import pack
from tablee.games.toque.rules.custom import (
    MAX_SUITED,
    MAX_TAGS,
    CustomPack,
    CustomTheme,
    CustomTile,
    built_theme,
    built_tile,
)
from tablee.games.toque.rules.lexicon import Lexicon, Packs
from tablee.games.toque.rules.menu import Dish, Menu
from tablee.games.toque.rules.pack import Role, Tile
from tablee.games.toque.text.wording import menu_text, role_name
from tablee.games.toque.ui.cards import OUR_PICTURE, ThemeFace, ThemeStrip
from tablee.games.toque.ui.fitting import WholeLabel
from tablee.games.toque.ui.flow import magnet_width
from tablee.games.toque.ui.looks import TINTS, MagnetLook
from tablee.games.toque.ui.workbench import Clue, Workbench
from tablee.text.language import _, current_language
from tablee.ui.stage.looks import Button
from tablee.ui.stage.sprites import Objection, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import HEADING, LARGE, SMALL, TITLE, Face
from tablee.ui.style.painting import LEFT, abreast, around, stacked

Typed = Callable[[], Mapping[str, str]]
# The built-in tiles that make a sample dish with a new one.
COMPANIONS = {
    Role.DISH: ["citrouille"],
    Role.PART: ["grenouille"],
    Role.FOOD: ["soupe"],
    Role.ADJECTIVE: ["tarte", "framboise"],
    Role.METHOD: ["tarte", "framboise"],
}


def _clue(tile: Tile) -> Clue:
    words = tuple(word.text for word in tile.words.values())
    return Clue(tile.id, tile.words[current_language()].text, tile.role, words)


@cache
def _tags(lang: str) -> list[Clue]:
    return [Clue(row["id"], row[lang]) for row in pack.read_rows("tags.csv")]


def _short_name(role: Role) -> str:
    names = (_("dish"), _("part"), _("food"), _("adjective"), _("method"))
    return dict(zip(Role, names, strict=True))[role]


class TileBench(Workbench):
    def __init__(self, typed: Typed, row: Mapping[str, str]) -> None:
        super().__init__(typed)
        self._chosen = {"role": row.get("role", Role.FOOD.value), "gender": row.get("gender", "m")}
        tags = {tag.id: tag for tag in _tags(current_language())}
        self.taught = [tags[tag] for tag in row.get("tags", "").split(", ") if tag]
        if like := row.get("like"):
            self.taught.insert(0, _clue(pack.tiles()[tile_named(like)]))

    def row(self) -> dict[str, str]:
        like = next((name_of(clue.id, current_language()) for clue in self.taught if clue.role), "")
        return self._chosen | {"like": like, "tags": ", ".join(clue.id for clue in self.taught if not clue.role)}

    @property
    def _role(self) -> Role:
        return Role(self._chosen["role"])

    def _tile(self) -> CustomTile:
        typed = self._typed()
        return CustomTile(
            "new.tile",
            typed["word"] or "…",
            self._role.value,
            typed["plural"],
            feminine=self._chosen["gender"] == "f",
            feminine_form=typed[FEMININE],
        )

    def placeholders(self) -> dict[str, str]:
        words = built_tile(self._tile()).words
        is_adjective = self._role is Role.ADJECTIVE
        plural = words["fr" if is_adjective else current_language()].forms[2]
        guesses = {} if self._role is Role.METHOD else {"plural": plural}
        guesses |= {FEMININE: words["fr"].forms[1]} if is_adjective else {}
        return guesses if self._typed()["word"] else dict.fromkeys(guesses, "")

    def invitation(self) -> str:
        return _("To teach the bots, drag here a tile that it resembles, or a few tags.")

    def all_clues(self) -> list[Clue]:
        return [*map(_clue, pack.tiles().values()), *_tags(current_language())]

    def suggestions(self) -> list[Clue]:
        alike = [_clue(tile) for tile in pack.tiles().values() if tile.role is self._role]
        return list(filter(None, chain(*zip_longest(alike, _tags(current_language())))))

    def teach(self, clue: Clue) -> Objection | None:
        tags = [each for each in self.taught if not each.role]
        if clue.role:
            self.taught = [clue, *tags]
        elif len(tags) < MAX_TAGS:
            self.taught.append(clue)
        else:
            return Objection(_("{count} is the most: take one off first.", count=MAX_TAGS))
        return None

    def subject(self, box: QRectF) -> tuple[list[Sprite], QRectF]:
        kinds, middle, zone = stacked(box, (34, None, 66), gap=6)
        place, sample = abreast(middle, (middle.width() * 0.42, None), gap=12)
        tile = self._tile()
        size = TITLE if magnet_width(tile.word, TITLE) <= place.width() else LARGE
        magnet = around(place.center(), min(place.width(), magnet_width(tile.word, size)), 2 * size)
        dishes = WholeLabel(self._sample_dishes(tile), HEADING, palette.BRASS, Face.CHALK, LEFT)
        return [
            *self._choices(kinds),
            Sprite("subject", magnet, MagnetLook(self._role, tile.word, size)),
            Sprite("sample", sample, dishes),
        ], zone

    def _sample_dishes(self, tile: CustomTile) -> str:
        """In French too, where its gender shows."""
        dishes = []
        for lang in dict.fromkeys((current_language(), "fr")):
            lexicon = Lexicon(lang, Packs(custom=(CustomPack("new", "", (tile,)),)))
            courses = plan_courses([lexicon.tiles[each] for each in (tile.id, *COMPANIONS[self._role])])
            menu = Menu(tuple(Dish(tuple(course_phrase(course, lexicon))) for course in courses))
            dishes.append(menu_text(menu, lexicon))
        return "\n".join(dishes)

    def _choices(self, line: QRectF) -> list[Sprite]:
        kinds, masculine, feminine = abreast(line, (None, 38, 38), gap=4)
        letters = [len(_short_name(role)) + 2 for role in Role]
        places = abreast(kinds, [(kinds.width() - 20) * count / sum(letters) for count in letters], gap=3)
        sprites = [
            self._switch("role", role.value, place, Button(_short_name(role), TINTS[role], SMALL), role_name(role))
            for role, place in zip(Role, places, strict=True)
        ]
        if self._role not in (Role.ADJECTIVE, Role.METHOD):
            sprites.append(self._switch("gender", "m", masculine, Button("un"), _("masculine")))
            sprites.append(self._switch("gender", "f", feminine, Button("une"), _("feminine")))
        return sprites

    def _switch(self, key: str, value: str, place: QRectF, look: Button, name: str) -> Sprite:
        is_chosen = self._chosen[key] == value
        return Sprite(
            f"{key}:{value}",
            place,
            evolve(look, ready=is_chosen),
            click=partial(self._chosen.update, {key: value}),
            tip=name,
            name=_("chosen") if is_chosen else look.text,
        )


class ThemeBench(Workbench):
    def __init__(self, typed: Typed, row: Mapping[str, str], custom: CustomPack) -> None:
        super().__init__(typed)
        self._custom = custom
        self._tiles = {tile.id: built_tile(tile) for tile in custom.tiles} | dict(pack.tiles())
        for name in row.get("tiles", "").splitlines():
            with suppress(ListError):  # another window has removed it
                self.taught.append(_clue(self._tiles[tile_named(name, custom)]))
        self._suggested = self._likely_tiles()

    def row(self) -> dict[str, str]:
        return {"tiles": "\n".join(name_of(clue.id, current_language(), self._custom) for clue in self.taught)}

    def invitation(self) -> str:
        return _("To teach the bots, drag here four or five tiles that suit it.")

    def all_clues(self) -> list[Clue]:
        return list(map(_clue, self._tiles.values()))

    def suggestions(self) -> list[Clue]:
        return self._suggested

    def _likely_tiles(self) -> list[Clue]:
        """Those that the bots would now cook with, then the pack's own, then a mixture."""
        theme = CustomTheme("new.theme", "", tiles=tuple(clue.id for clue in self.taught))
        links = built_theme(theme, self._tiles).links
        mixed = Random(0).sample(self.all_clues(), len(self._tiles))
        return sorted(mixed, key=lambda clue: (-max(0, links.get(clue.id, 0)), clue.id in pack.tiles()))

    def teach(self, clue: Clue) -> Objection | None:
        if len(self.taught) >= MAX_SUITED:
            return Objection(_("{count} is the most: take one off first.", count=MAX_SUITED))
        self.taught.append(clue)
        self._suggested = self._likely_tiles()
        return None

    def subject(self, box: QRectF) -> tuple[list[Sprite], QRectF]:
        card, zone = stacked(box, (96, None), gap=8)
        typed = self._typed()
        face = ThemeFace(typed["title"] or "…", typed["flavour"], OUR_PICTURE)
        place = around(card.center(), min(card.width(), 520), card.height())
        return [Sprite("subject", place, ThemeStrip(face, HEADING))], zone
