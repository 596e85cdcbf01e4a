"""A pack's tiles and themes: each is read from a row of cells, and written back as one."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from attrs import evolve

from tablee.games.toque.packs.grid import ListError
from tablee.games.toque.packs.headers import FEMININE, GENDERS, ROLES, folded, full_header
from tablee.games.toque.packs.spreadsheet import write_sheet
from tablee.games.toque.rules import pack
from tablee.games.toque.rules.custom import (
    MAX_ENTRIES,
    MAX_FLAVOUR,
    MAX_FORM,
    MAX_SUITED,
    MAX_TAGS,
    MAX_TITLE,
    MAX_WORD,
    CustomPack,
    CustomTheme,
    CustomTile,
    is_plain,
)
from tablee.games.toque.rules.pack import LANGUAGES
from tablee.text.language import _, current_language

Entry = CustomTile | CustomTheme


def entry_text(entry: Entry) -> str:
    return entry.word if isinstance(entry, CustomTile) else entry.title


def find_entry(custom: CustomPack, entry_id: str) -> Entry | None:
    entries: tuple[Entry, ...] = (*custom.tiles, *custom.themes)
    return next((entry for entry in entries if entry.id == entry_id), None)


def without_entry(custom: CustomPack, gone: str) -> CustomPack:
    themes = (
        evolve(theme, tiles=tuple(tile for tile in theme.tiles if tile != gone))
        for theme in custom.themes
        if theme.id != gone
    )
    return evolve(custom, tiles=tuple(tile for tile in custom.tiles if tile.id != gone), themes=tuple(themes))


def with_form(custom: CustomPack, row: Mapping[str, str], shown: Mapping[str, str], entry_id: str) -> CustomPack:
    """Adds the form's row, or updates the entry in just those fields that differ from what the form first showed."""
    known = find_entry(custom, entry_id)
    if known and isinstance(known, CustomTheme) != ("title" in row):
        known = None
    if known:
        row = row_of(custom, known, current_language()) | changed_fields(row, shown)
    entry = entry_from(custom, row)
    if find_entry(custom, entry.id) not in (None, known):
        raise ListError(_("the pack has that one already"))
    return with_entry(custom, evolve(entry, id=known.id) if known else entry)


def changed_fields(row: Mapping[str, str], shown: Mapping[str, str]) -> dict[str, str]:
    return {key: cell for key, cell in row.items() if cell != shown.get(key)}


def with_entry(custom: CustomPack, entry: Entry) -> CustomPack:
    if isinstance(entry, CustomTile):
        tiles = {tile.id: tile for tile in custom.tiles} | {entry.id: entry}
        custom = evolve(custom, tiles=tuple(tiles.values()))
    else:
        themes = {theme.id: theme for theme in custom.themes} | {entry.id: entry}
        custom = evolve(custom, themes=tuple(themes.values()))
    if max(len(custom.tiles), len(custom.themes)) > MAX_ENTRIES:
        raise ListError(_("a pack holds at most {count} tiles and {count} themes", count=MAX_ENTRIES))
    return custom


def _text(cell: str, longest: int, *, required: bool = False) -> str:
    text = " ".join(cell.split())
    if required and not text:
        raise ListError(_("the word or the title is missing"))
    if not is_plain(text, longest):
        shown = text if text.isprintable() else repr(text)[1:-1]
        raise ListError(_("“{text}” is not plain text of at most {count} characters", text=shown[:60], count=longest))
    return text


def _choice(cell: str, meanings: Mapping[str, str], default: str, choices: str) -> str:
    if cell and folded(cell) not in meanings:
        raise ListError(_("“{text}” is none of {choices}", text=cell[:40], choices=choices))
    return meanings[folded(cell)] if cell else default


def _items(cell: str, most: int) -> list[str]:
    separator = r"\n" if "\n" in cell else r"[,;|]"
    items = [item.strip() for item in re.split(separator, cell) if item.strip()]
    if len(items) > most:
        raise ListError(_("a cell lists at most {count} things", count=most))
    return items


@cache
def _tag_ids() -> dict[str, str]:
    return {folded(row[key]): row["id"] for key in ("fr", "en", "id") for row in pack.read_rows("tags.csv")}


def _tags(cell: str) -> tuple[str, ...]:
    names = []
    for item in _items(cell, MAX_TAGS):
        names += [item] if folded(item) in _tag_ids() else item.split()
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
        choices = ", ".join(f"[{each}]" for each in found)
        raise ListError(_("“{text}” could be {choices}: write one of those", text=name, choices=choices))
    if not found:
        raise ListError(_("there is no tile “{text}”", text=name[:40]))
    return found[0]


def name_of(tile: str, lang: str, custom: CustomPack | None = None) -> str:
    """A name that `tile_named` takes back to this tile."""
    own_tiles = custom.tiles if custom else ()
    for own in own_tiles:
        if own.id == tile:
            return own.word
    word = pack.tiles()[tile].words[lang].text
    taken = any(own.word.casefold() == word.casefold() for own in own_tiles)
    exact, _loose = _built_in_names()
    return word if not taken and exact[word.casefold()] == {tile} else f"[{tile}]"


def _tile(custom: CustomPack, row: Mapping[str, str]) -> CustomTile:
    word = _text(row["word"], MAX_WORD, required=True)
    known_id = next((tile.id for tile in custom.tiles if tile.word.casefold() == word.casefold()), None)
    return CustomTile(
        known_id or custom.new_id(word),
        word,
        role=_choice(row.get("role", ""), ROLES, default="food", choices=_("dish, part, food, adjective, method")),
        plural=_text(row.get("plural", ""), MAX_FORM),
        feminine=_choice(row.get("gender", ""), GENDERS, default="m", choices=_("m (masculine), f (feminine)")) == "f",
        tags=_tags(row.get("tags", "")),
        like=tile_named(row["like"]) if row.get("like") else "",
        feminine_form=_text(row.get(FEMININE, ""), MAX_FORM),
    )


def _theme(custom: CustomPack, row: Mapping[str, str]) -> CustomTheme:
    title = _text(row["title"], MAX_TITLE, required=True)
    cell = row.get("tiles", "")
    names = [cell] if any(tile.word == cell for tile in custom.tiles) else _items(cell, MAX_SUITED)
    known_id = next((theme.id for theme in custom.themes if theme.title.casefold() == title.casefold()), None)
    return CustomTheme(
        known_id or custom.new_id(title),
        title,
        flavour=_text(row.get("flavour", ""), MAX_FLAVOUR),
        tiles=tuple(dict.fromkeys(tile_named(name, custom) for name in names)),
    )


def entry_from(custom: CustomPack, row: Mapping[str, str]) -> Entry:
    """One row, as the editor's form gives it."""
    return _theme(custom, row) if "title" in row else _tile(custom, row)


def row_of(custom: CustomPack, entry: Entry, lang: str) -> dict[str, str]:
    if isinstance(entry, CustomTheme):
        tiles = "\n".join(name_of(tile, lang, custom) for tile in entry.tiles)
        return {"title": entry.title, "flavour": entry.flavour, "tiles": tiles}
    return {
        "word": entry.word,
        "role": entry.role,
        "plural": entry.plural,
        "gender": "f" if entry.feminine else "m",
        "tags": ", ".join(entry.tags),
        "like": name_of(entry.like, lang) if entry.like else "",
        FEMININE: entry.feminine_form,
    }


def export_list(custom: CustomPack, themes: bool, lang: str) -> bytes:
    header = full_header(themes)
    entries: Sequence[Entry] = custom.themes if themes else custom.tiles
    rows = [row_of(custom, entry, lang) for entry in entries]
    if any(row.get(FEMININE) for row in rows):
        header.append(FEMININE)
    return write_sheet([header, *([row[column] for column in header] for row in rows)])


def in_the_box(text: str, themes: bool) -> str:
    """The built-in word or title that this one repeats, if any."""
    if themes:
        names = [title for theme in pack.themes().values() for title in theme.title.values()]
    else:
        names = [form for tile in pack.tiles().values() for word in tile.words.values() for form in word.forms]
    typed = " ".join(text.casefold().replace("’", "'").split())
    # An accent may be left out, but pâté is not pâte.
    return next((name for name in names if name.casefold() == typed or (typed and folded(name) == typed)), "")
