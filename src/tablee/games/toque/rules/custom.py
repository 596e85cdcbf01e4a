"""Packs of the players' own. Their words are the same in both languages, and what is left unsaid is guessed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, count

from attrs import frozen

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.pack import LANGUAGES, Role, Theme, Tile, Word
from tablee.rules.validation import plain_text, require

MAX_WORD = 24
MAX_FORM = MAX_WORD + 2  # a plural or a feminine
MAX_TITLE = 48
MAX_FLAVOUR = 80
MAX_ENTRIES = 1000
MAX_TAGS = 6
MAX_SUITED = 12
STRONG_TAG = 3
STRONG_LINK = 6
BORROWED_LINK = 3
_FEMININE_ENDINGS = {
    **{"eux": "euse", "eur": "euse", "if": "ive", "el": "elle", "eil": "eille", "eau": "elle", "en": "enne"},
    **{"on": "onne", "er": "ère", "et": "ette", "e": "e", "o": "o", "a": "a", "y": "y", "": "e"},
}
_IRREGULAR_FEMININES = {
    **{"rigolo": "rigolote", "gros": "grosse", "gras": "grasse", "bas": "basse", "épais": "épaisse", "fou": "folle"},
    **{"mou": "molle", "doux": "douce", "roux": "rousse", "faux": "fausse", "vieux": "vieille", "blanc": "blanche"},
    **{"sec": "sèche", "frais": "fraîche", "long": "longue", "gentil": "gentille", "nul": "nulle", "grec": "grecque"},
    **{"secret": "secrète", "complet": "complète", "meilleur": "meilleure", "favori": "favorite", "marron": "marron"},
}


@frozen
class CustomTile:
    id: str
    word: str
    role: str = "food"
    plural: str = ""
    feminine: bool = False
    tags: tuple[str, ...] = ()
    like: str = ""  # a built-in tile that it resembles
    feminine_form: str = ""  # of an adjective


@frozen
class CustomTheme:
    id: str
    title: str
    flavour: str = ""
    tiles: tuple[str, ...] = ()  # those that suit it


@frozen
class CustomPack:
    id: str
    name: str
    tiles: tuple[CustomTile, ...] = ()
    themes: tuple[CustomTheme, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.tiles or self.themes)

    def new_id(self, text: str) -> str:
        letters = unicodedata.normalize("NFKD", text.lower().replace("œ", "oe")).encode("ascii", "ignore").decode()
        stem = f"{self.id}.{'-'.join(re.findall('[a-z0-9]+', letters))[:40] or 'x'}"
        taken = {tile.id for tile in self.tiles} | {theme.id for theme in self.themes}
        candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return next(name for name in candidates if name not in taken)


def is_plain(text: str, longest: int) -> bool:
    return len(text) <= longest and text == plain_text(text)


def check_pack(custom: CustomPack) -> None:
    require(re.fullmatch(r"[a-z0-9]{1,16}", custom.id), "a pack's id is up to 16 small letters and digits")
    require(is_plain(custom.name, MAX_TITLE), f"a pack's name is up to {MAX_TITLE} characters")
    require(max(len(custom.tiles), len(custom.themes)) <= MAX_ENTRIES, f"a pack holds up to {MAX_ENTRIES} of each kind")
    ids = [*(tile.id for tile in custom.tiles), *(theme.id for theme in custom.themes)]
    own_id = re.compile(rf"{custom.id}\.[a-z0-9-]{{1,60}}")
    require(all(map(own_id.fullmatch, ids)), "an id lacks its pack's prefix")
    require(len(set(ids)) == len(ids), "two entries of a pack share an id")
    for tile in custom.tiles:
        has_plain_forms = all(is_plain(form, MAX_FORM) for form in (tile.plural, tile.feminine_form))
        require(tile.word.strip() and is_plain(tile.word, MAX_WORD) and has_plain_forms, f"{tile.id} has a bad word")
        require(tile.role in list(Role) and tile.like in ("", *pack.tiles()), f"{tile.id} has a bad role or likeness")
    known = {*pack.tiles(), *(tile.id for tile in custom.tiles)}
    tags = {row["id"] for row in pack.read_rows("tags.csv")}
    require(all(len(tile.tags) <= MAX_TAGS and set(tile.tags) <= tags for tile in custom.tiles), "a tile has bad tags")
    for theme in custom.themes:
        require(len(theme.tiles) <= MAX_SUITED and set(theme.tiles) <= known, f"{theme.id} names unknown tiles")
        require(
            theme.title.strip() and is_plain(theme.title, MAX_TITLE) and is_plain(theme.flavour, MAX_FLAVOUR),
            f"{theme.id} has bad text",
        )


def _plural(word: str, lang: str) -> str:
    """French marks the first word, and English the last."""
    if lang == "en":
        return _english_plural(word)
    head, space, rest = word.partition(" ")
    return _french_plural(head) + space + rest


def _english_plural(word: str) -> str:
    if word.endswith("s"):
        return word
    return f"{word}es" if word.endswith(("x", "ch", "sh")) else f"{word}s"


def _french_plural(word: str) -> str:
    if word.endswith(("s", "x", "z")):
        return word
    return f"{word}x" if word.endswith(("au", "eu")) else f"{word}s"


def _feminine(adjective: str) -> str:
    """Of several words it is the last that agrees, unless they are a complement: `pas cuit`, but `bon à rien`."""
    words = adjective.split(" ")
    place = 0 if len(words) > 2 else -1
    word = words[place]
    regular = next(word.removesuffix(old) + new for old, new in _FEMININE_ENDINGS.items() if word.endswith(old))
    words[place] = _IRREGULAR_FEMININES.get(word, regular)
    return " ".join(words)


def _word(tile: CustomTile, lang: str) -> Word:
    word = tile.word
    adjective = tile.role == Role.ADJECTIVE
    invariable = tile.role == Role.METHOD or (adjective and lang == "en")
    plural = word if invariable else tile.plural or _plural(word, lang)
    feminine = (tile.feminine_form or _feminine(word)) if adjective and not invariable else word
    always_plural = tile.role in (Role.DISH, Role.PART, Role.FOOD) and tile.plural == word
    return Word(
        forms=(word, feminine, plural, plural if feminine == word else _plural(feminine, lang)),
        usually_plural=always_plural,
        always_plural=always_plural,
        mass=tile.role == Role.FOOD,
        vowel=unicodedata.normalize("NFD", word.lower())[0] in "aeiouœ",
        goes_before=adjective and lang == "en",
        feminine=tile.feminine and lang == "fr",
        connector="de",
    )


def built_tile(tile: CustomTile) -> Tile:
    borrowed = pack.tiles()[tile.like].tags if tile.like else ()
    words = {lang: _word(tile, lang) for lang in LANGUAGES}
    tags = tuple(dict.fromkeys((*tile.tags, *borrowed)))
    return Tile(tile.id, Role(tile.role), words, tags, like=tile.like)


@lru_cache(maxsize=1024)
def _themes_suited_by(tile: str) -> Mapping[Theme, int]:
    return {theme: weight for theme in pack.themes().values() if (weight := theme.links.get(tile, 0)) > 0}


def built_theme(theme: CustomTheme, tiles: Mapping[str, Tile]) -> Theme:
    """A few tiles that suit a theme stand for its tags, and lead to the built-in themes whose links it can borrow."""
    suited = [tiles[tile] for tile in theme.tiles]
    shared = Counter(tag for tile in suited for tag in tile.tags[:4])
    links: Counter[str] = Counter()
    kinship = dict.fromkeys(pack.themes().values(), 0)
    for tile in suited:
        for other, weight in _themes_suited_by(tile.like or tile.id).items():
            kinship[other] += weight
    for other in sorted(kinship, key=lambda each: -kinship[each])[:3]:
        links.update({tile: weight * kinship[other] for tile, weight in other.links.items()})
    strongest = max([1, *links.values()])
    weights = {tile: round(BORROWED_LINK * weight / strongest) for tile, weight in links.items()}
    return Theme(
        theme.id,
        title=dict.fromkeys(LANGUAGES, theme.title),
        flavour=dict.fromkeys(LANGUAGES, theme.flavour),
        tags={tag: min(times, STRONG_TAG) for tag, times in shared.items()},
        links=weights | {tile.id: STRONG_LINK for tile in suited},
    )
