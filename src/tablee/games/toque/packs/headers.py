"""The names that people give to columns, roles and genders, in both languages."""

import re
import unicodedata
from collections.abc import Iterable, Mapping


def folded(text: str) -> str:
    """For comparing names: no case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return " ".join(re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each))))


def _by_name(names: Mapping[str, str]) -> dict[str, str]:
    return {name: meaning for meaning, spellings in names.items() for name in spellings.split(", ")}


FEMININE = "feminine"  # the one column that an export leaves out while it is empty
TILE_COLUMNS = _by_name(
    {
        "word": "word, words, mot, mots, tile, tiles, tuile, tuiles",
        "role": "role, kind, type, sorte, nature, categorie, category",
        "plural": "plural, pluriel",
        "gender": "gender, genre",
        "tags": "tags, tag, etiquettes, etiquette, mots cles",
        "like": "like, resembles, ressemble a, ressemble, comme",
        FEMININE: "feminine, feminin, au feminin, feminine form, forme feminine",
    }
)
THEME_COLUMNS = _by_name(
    {
        "title": "title, titles, titre, titres, theme, themes",
        "flavour": "flavour, flavor, description, ambiance, accroche, sous titre, subtitle",
        "tiles": "tiles, tuiles, words, mots",
    }
)
ROLES = _by_name(
    {
        "dish": "dish, plat",
        "part": "part, partie, morceau",
        "food": "food, ingredient, aliment",
        "adjective": "adjective, adjectif",
        "method": "method, methode, cuisson",
    }
)
GENDERS = _by_name({"m": "m, masculine, masculin", "f": "f, feminine, feminin"})
# Headings that also say what role the words under them have.
ROLE_HEADINGS = _by_name(
    {
        "dish": "dishes, plats",
        "part": "parts, parties, morceaux",
        "food": "foods, ingredients, aliments",
        "adjective": "adjectives, adjectifs",
        "method": "methods, methodes, cuissons",
    }
)
# Headers that could stand over tiles or over themes.
_VAGUE = re.compile(
    r"(nom|name|liste?|term|terme|item|libelle|label|intitule|texte?|valeur|value|idee|idea|proposition|suggestion"
    r"|element|produit|product|recette|recipe|vocabulaire|vocabulary|(colonne|column) ?[a1])s?"
    r"|ingredient|aliment|food|nourriture|entry|entries"
)
_LIST_TITLE = re.compile(
    r"((ma|notre|la|my|our) )?(liste|list|noms? d[eu]s?|name of) .+|.+ list"
    r"|(nos|mes|les|our|my|nouveaux|nouvelles|new) (mots|words|tuiles|tiles|themes|ingredients|idees|ideas)( .+)?"
    r"|(mots|words|themes|ingredients) (de|du|des|pour|a|for|of|to) .+|(ma|notre|my|our) liste?"
)


def name_in(cell: str) -> str:
    """A header's name, without a remark such as “(s)” or “(m/f)”."""
    return folded(re.sub(r"(?<=.)\([^()]*\)", "", cell))


def columns_of(themes: bool) -> Mapping[str, str]:
    return THEME_COLUMNS if themes else TILE_COLUMNS


def key_of(themes: bool) -> str:
    """The one column that a list must have."""
    return "title" if themes else "word"


def full_header(themes: bool) -> list[str]:
    return [column for column in dict.fromkeys(columns_of(themes).values()) if column != FEMININE]


def names_themes(names: Iterable[str]) -> bool | None:
    """None if the names stand neither for themes nor for tiles."""
    names = set(names)
    if any(THEME_COLUMNS.get(name) == "title" for name in names):
        return True
    if any(TILE_COLUMNS.get(name) == "word" for name in names):
        return False
    return None


def count_known(names: Iterable[str]) -> int:
    """How many different columns these name."""
    return len({TILE_COLUMNS.get(name) or THEME_COLUMNS[name] for name in names if is_known(name)})


def is_known(name: str) -> bool:
    """“Féminin” does not show a row to be a header, since it may be a tile's gender."""
    return (name in TILE_COLUMNS or name in THEME_COLUMNS) and name not in GENDERS


def is_vague(name: str) -> bool:
    return name in ROLE_HEADINGS or bool(_VAGUE.fullmatch(name))


def could_be_a_tile(name: str) -> bool:
    """A tuile is also a biscuit."""
    return name.removesuffix("s") in ("tuile", "tile", "theme")


def is_list_title(name: str) -> bool:
    return bool(_LIST_TITLE.fullmatch(name))
