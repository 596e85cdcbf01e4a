"""A pack's tiles or themes as a list in a spreadsheet."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from attrs import evolve, frozen

from tablee.control.toque.spreadsheet import ListError, Sheet, folded, read_sheet, write_sheet
from tablee.rules.toque import pack
from tablee.rules.toque.custom import (
    MAX_ENTRIES,
    MAX_FLAVOUR,
    MAX_SUITED,
    MAX_TAGS,
    MAX_TITLE,
    MAX_WORD,
    CustomPack,
    CustomTheme,
    CustomTile,
    is_plain,
)
from tablee.rules.toque.pack import LANGUAGES
from tablee.text.language import _


def _by_name(names: Mapping[str, str]) -> dict[str, str]:
    return {name: meaning for meaning, spellings in names.items() for name in spellings.split(", ")}


_TILE_COLUMNS = _by_name(
    {
        "word": "word, words, mot, mots, tile, tiles, tuile, tuiles",
        "role": "role, kind, type, sorte, nature, categorie, category",
        "plural": "plural, pluriel",
        "gender": "gender, genre",
        "tags": "tags, tag, etiquettes, etiquette, mots cles",
        "like": "like, resembles, ressemble a, ressemble, comme",
    }
)
_THEME_COLUMNS = _by_name(
    {
        "title": "title, titles, titre, titres, theme, themes",
        "flavour": "flavour, flavor, description, ambiance, accroche, sous titre, subtitle",
        "tiles": "tiles, tuiles, words, mots",
    }
)
_ROLES = _by_name(
    {
        "dish": "dish, plat",
        "part": "part, partie, morceau",
        "food": "food, ingredient, aliment, ",
        "adjective": "adjective, adjectif",
        "method": "method, methode, cuisson",
    }
)
_GENDERS = _by_name({"m": "m, masculine, masculin, ", "f": "f, feminine, feminin"})


@frozen
class Imported:
    pack: CustomPack  # with the list's entries in it
    entries: Sequence[CustomTile | CustomTheme]
    ignored: Sequence[str]  # columns


def _header_weight(cells: Sequence[str]) -> int:
    names = [folded(cell) for cell in cells]
    has_key = any(_TILE_COLUMNS.get(name) == "word" or _THEME_COLUMNS.get(name) == "title" for name in names)
    return has_key * sum(name in _TILE_COLUMNS or name in _THEME_COLUMNS for name in set(names))


def _lists_themes(sheet: Sheet) -> bool:
    return any(_THEME_COLUMNS.get(folded(cell)) == "title" for cell in sheet.header)


def is_theme_list(raw: bytes) -> bool:
    return _lists_themes(read_sheet(raw, _header_weight))


def import_list(custom: CustomPack, raw: bytes) -> Imported:
    """Adds every row, or raises `ListError` and adds none. A word or a title that the pack has is updated."""
    sheet = read_sheet(raw, _header_weight)
    themes = _lists_themes(sheet)
    columns = [(_THEME_COLUMNS if themes else _TILE_COLUMNS).get(folded(cell)) for cell in sheet.header]
    for column, cell in zip(columns, sheet.header, strict=True):
        if (column and columns.count(column) > 1) or (
            themes and not column and _TILE_COLUMNS.get(folded(cell)) == "word"
        ):
            raise ListError(_("the column “{name}” clashes with another", name=cell), sheet.header_row)
    if not sheet.rows:
        raise ListError(_("there is nothing under the header"), sheet.header_row)
    entries: list[CustomTile | CustomTheme] = []
    rows_of: dict[str, int] = {}
    for number, cells in sheet.rows:
        row = {column: cell for column, cell in zip(columns, cells, strict=True) if column}
        try:
            entry = _theme(custom, row) if themes else _tile(custom, row)
            custom = with_entry(custom, entry)
        except ListError as error:
            raise ListError(str(error), number) from None
        if rows_of.setdefault(entry.id, number) != number:
            raise ListError(_("it repeats row {row}", row=rows_of[entry.id]), number)
        entries.append(entry)
    return Imported(
        custom, entries, [cell for column, cell in zip(columns, sheet.header, strict=True) if cell and not column]
    )


def with_entry(custom: CustomPack, entry: CustomTile | CustomTheme) -> CustomPack:
    if isinstance(entry, CustomTile):
        custom = evolve(custom, tiles=tuple(({tile.id: tile for tile in custom.tiles} | {entry.id: entry}).values()))
    else:
        custom = evolve(
            custom, themes=tuple(({theme.id: theme for theme in custom.themes} | {entry.id: entry}).values())
        )
    if max(len(custom.tiles), len(custom.themes)) > MAX_ENTRIES:
        raise ListError(_("a pack holds at most {count} tiles and {count} themes", count=MAX_ENTRIES))
    return custom


def _text(cell: str, longest: int, required: bool = False) -> str:
    text = " ".join(cell.split())
    if required and not text:
        raise ListError(_("the word or the title is missing"))
    if not is_plain(text, longest):
        raise ListError(
            _(
                "“{text}” is not plain text of at most {count} characters",
                text=repr(text)[1:-1][:60] if not text.isprintable() else text[:60],
                count=longest,
            )
        )
    return text


def _choice(cell: str, meanings: Mapping[str, str]) -> str:
    if folded(cell) not in meanings or (cell and not folded(cell)):
        raise ListError(
            _("“{text}” is none of {choices}", text=cell[:40], choices=", ".join(dict.fromkeys(meanings.values())))
        )
    return meanings[folded(cell)]


def _items(cell: str, most: int) -> list[str]:
    items = [item.strip() for item in re.split(r"\n" if "\n" in cell else r"[,;|]", cell) if item.strip()]
    if len(items) > most:
        raise ListError(_("a cell lists at most {count} things", count=most))
    return items


@cache
def _tag_ids() -> dict[str, str]:
    return {folded(row[key]): row["id"] for key in ("fr", "en", "id") for row in pack.read_rows("tags.csv")}


def _tags(cell: str) -> tuple[str, ...]:
    names = [
        word for item in _items(cell, MAX_TAGS) for word in ([item] if folded(item) in _tag_ids() else item.split())
    ]
    if unknown := [name for name in names if folded(name) not in _tag_ids()]:
        raise ListError(_("there is no tag “{text}”", text=unknown[0][:40]))
    return tuple(dict.fromkeys(_tag_ids()[folded(name)] for name in names))[:MAX_TAGS]


@cache
def _built_in_names() -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    exact: dict[str, set[str]] = {}
    loose: dict[str, set[str]] = {}
    for tile in pack.tiles().values():
        for lang in LANGUAGES:
            exact.setdefault(tile.words[lang].text.casefold(), set()).add(tile.id)
            for form in tile.words[lang].forms:
                loose.setdefault(folded(form), set()).add(tile.id)
    return exact, loose


def tile_named(name: str, custom: CustomPack | None = None) -> str:
    """By its word in either language, or by its id in square brackets."""
    own = [tile.id for tile in (custom.tiles if custom else ()) if tile.word.casefold() == name.casefold()]
    by_id = [name[1:-1]] if name == f"[{name[1:-1]}]" and name[1:-1] in pack.tiles() else []
    exact, loose = _built_in_names()
    found = sorted(own or by_id or exact.get(name.casefold().replace("’", "'")) or loose.get(folded(name), set()))
    if len(found) > 1:
        raise ListError(
            _(
                "“{text}” could be {choices}: write one of those",
                text=name,
                choices=", ".join(f"[{each}]" for each in found),
            )
        )
    if not found:
        raise ListError(_("there is no tile “{text}”", text=name[:40]))
    return found[0]


def name_of(tile: str, lang: str, custom: CustomPack | None = None) -> str:
    """A name that `tile_named` takes back to this tile."""
    if own := next((each for each in (custom.tiles if custom else ()) if each.id == tile), None):
        return own.word
    word = pack.tiles()[tile].words[lang].text
    taken = any(each.word.casefold() == word.casefold() for each in (custom.tiles if custom else ()))
    return word if not taken and _built_in_names()[0][word.casefold()] == {tile} else f"[{tile}]"


def _tile(custom: CustomPack, row: Mapping[str, str]) -> CustomTile:
    word = _text(row["word"], MAX_WORD, required=True)
    return CustomTile(
        next((tile.id for tile in custom.tiles if tile.word.casefold() == word.casefold()), None)
        or custom.new_id(word),
        word,
        _choice(row.get("role", ""), _ROLES),
        _text(row.get("plural", ""), MAX_WORD + 2),
        _choice(row.get("gender", ""), _GENDERS) == "f",
        _tags(row.get("tags", "")),
        tile_named(row["like"]) if row.get("like") else "",
    )


def _theme(custom: CustomPack, row: Mapping[str, str]) -> CustomTheme:
    title, cell = _text(row["title"], MAX_TITLE, required=True), row.get("tiles", "")
    names = [cell] if any(tile.word == cell for tile in custom.tiles) else _items(cell, MAX_SUITED)
    return CustomTheme(
        next((each.id for each in custom.themes if each.title.casefold() == title.casefold()), None)
        or custom.new_id(title),
        title,
        _text(row.get("flavour", ""), MAX_FLAVOUR),
        tuple(dict.fromkeys(tile_named(name, custom) for name in names)),
    )


def entry_from(custom: CustomPack, row: Mapping[str, str]) -> CustomTile | CustomTheme:
    """One row, as the editor's form gives it."""
    return _theme(custom, row) if "title" in row else _tile(custom, row)


def row_of(custom: CustomPack, entry: CustomTile | CustomTheme, lang: str) -> dict[str, str]:
    if isinstance(entry, CustomTheme):
        tiles = "\n".join(name_of(tile, lang, custom) for tile in entry.tiles)
        return {"title": entry.title, "flavour": entry.flavour, "tiles": tiles}
    grammar = {"role": entry.role, "plural": entry.plural, "gender": "f" if entry.feminine else "m"}
    return {
        "word": entry.word,
        **grammar,
        "tags": ", ".join(entry.tags),
        "like": entry.like and name_of(entry.like, lang),
    }


def export_list(custom: CustomPack, themes: bool, lang: str) -> bytes:
    header = list(dict.fromkeys((_THEME_COLUMNS if themes else _TILE_COLUMNS).values()))
    entries: Sequence[CustomTile | CustomTheme] = custom.themes if themes else custom.tiles
    return write_sheet([header, *(list(row_of(custom, entry, lang).values()) for entry in entries)])
