"""Finds the items in a file or a pasted text. Every cell that is not empty ends in one, or is named as left out."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from attrs import Factory, define, evolve, frozen

from tablee.games.toque.packs.grid import MAX_BYTES, Grid, ListError, Place, Row, too_large
from tablee.games.toque.packs.headers import (
    GENDERS,
    ROLE_HEADINGS,
    ROLES,
    TILE_COLUMNS,
    columns_of,
    folded,
    is_vague,
    key_of,
    name_in,
    names_themes,
)
from tablee.games.toque.packs.sections import Section, sections_of
from tablee.games.toque.packs.spreadsheet import decoded, read_text
from tablee.games.toque.packs.workbook import is_workbook, read_workbook
from tablee.games.toque.rules.custom import MAX_WORD
from tablee.rules.validation import plain_text
from tablee.text.language import _

# U+F0A7 and U+F0B7 are Word's bullets.
_BULLET = re.compile(
    r"(?:[•◦▪▫■□●○‣⁃·►▸➢➤→☐☑✓✔\uf0a7\uf0b7] ?|[-–—*+>] |[-–—*](?=[^\W\d]{2})|\[[ xX]?\] "
    r"|\(?\d{1,4} ?(?:[.)/°:–-]+ |[.)](?=[^\W\d]))|[a-z]\) )+(?=.)"
)
_NUMBERING = re.compile(r"[\W\d]+")


@frozen
class Item:
    place: Place
    cells: Mapping[str, str]  # by the column's meaning

    @property
    def is_theme(self) -> bool:
        return "title" in self.cells


@define
class LeftOut:
    headers: list[str] = Factory(list)
    rows: list[str] = Factory(list)
    repeats: list[str] = Factory(list)
    cells: list[str] = Factory(list)
    columns: list[str] = Factory(list)
    sheets: list[str] = Factory(list)

    def sentences(self) -> list[str]:
        parts = (
            (self.headers, _("Headers left out: {names}.", names=", ".join(self.headers))),
            (self.rows, _("Rows left out: {names}.", names=", ".join(self.rows))),
            (self.repeats, _("Repeats left out: {names}.", names=", ".join(self.repeats))),
            (self.cells, _("Cells left out: {names}.", names=", ".join(self.cells))),
            (self.columns, _("Columns left out: {names}.", names=", ".join(dict.fromkeys(self.columns)))),
            (self.sheets, _("Sheets left out: {names}.", names=", ".join(self.sheets))),
        )
        return [plain_text(sentence.replace("\n", " ")) for names, sentence in parts if names]


@define
class Listing:
    items: list[Item] = Factory(list)
    left_out: LeftOut = Factory(LeftOut)
    starts_bare: bool = False  # no header was recognised, so the first row may be one


def quoted(text: str, place: Place) -> str:
    return _("“{text}” ({place})", text=text, place=place)


def read_list(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def listing_of(source: bytes | str, *, themes: bool = False, skip_first_row: bool = False) -> Listing:
    """Of a file's bytes, or of pasted text. `themes` says what a list with no known header holds."""
    grids = [grid for grid in _grids(source, themes) if grid.rows]
    sheets = [(grid, sections_of(grid, _named_for_themes(grid, themes))) for grid in grids]
    has_known_sheet = any(_is_known(grid, sections) for grid, sections in sheets)
    listing = Listing()
    for grid, sections in sheets:
        if grid.is_hidden or (has_known_sheet and not _is_known(grid, sections)):
            listing.left_out.sheets.append(grid.name)
            continue
        if sections[0].rows and not listing.items:
            listing.starts_bare = True
            if skip_first_row:
                sections[0].titles.append(sections[0].rows.pop(0))
        for section in sections:
            _add_section(listing, section, grid.is_delimited)
    if not listing.items:
        headers = [section.header for _grid, sections in sheets for section in sections if section.header]
        if headers:
            raise ListError(_("there is nothing under the header"), headers[-1].place)
        raise ListError(_("the list is empty"))
    return listing


def _grids(source: bytes | str, themes: bool) -> list[Grid]:
    if len(source) > MAX_BYTES:
        raise too_large()
    if isinstance(source, str):
        return [read_text(source, themes)]
    return read_workbook(source) if is_workbook(source) else [read_text(decoded(source), themes)]


def _named_for_themes(grid: Grid, otherwise: bool) -> bool:
    named = names_themes(folded(grid.name).split())
    return otherwise if named is None else named


def _is_known(grid: Grid, sections: Sequence[Section]) -> bool:
    """Beside such a sheet, one with neither a header nor a telling name is taken for notes."""
    name = folded(grid.name)
    is_named = names_themes(name.split()) is not None or is_vague(name)
    return not grid.is_hidden and (is_named or any(section.header for section in sections))


def _add_section(listing: Listing, section: Section, is_delimited: bool) -> None:
    left_out = listing.left_out
    if section.header:
        left_out.headers.append(quoted(section.header.text, section.header.place))
    titles = sorted(section.titles, key=lambda row: row.place.row)
    left_out.rows += [quoted(row.text, row.place) for row in titles]
    if not section.rows:
        return
    if is_delimited and section.has_columns:
        _check_widths(section)
    header = section.header.cells if section.header else {}
    columns = _by_column(section.rows)
    meanings = _meanings(section, columns)
    for column in sorted({*columns, *header} - set(meanings)):
        if column in header:
            left_out.columns.append(header[column])
        else:
            left_out.cells += [quoted(row.cells[column], row.place) for row in columns[column]]
    key = key_of(section.themes)
    keys = sorted(column for column, meaning in meanings.items() if meaning == key)
    details = {column: meaning for column, meaning in meanings.items() if meaning != key}
    for column in keys:
        role = None if section.themes else ROLE_HEADINGS.get(name_in(header.get(column, "")))
        if column == keys[0]:
            items = _items_of(section.rows, {column: key} | details)
        else:
            items = _items_of(columns.get(column, ()), {column: key})
        if role:
            items = [evolve(item, cells={"role": role, **item.cells}) for item in items]
        listing.items += items if section.is_exported else _without_bullets(items, key)


def _check_widths(section: Section) -> None:
    assert section.header
    for row in section.rows:
        if max(row.cells) >= section.header.width:
            raise ListError(
                _("it has more cells than the header; put quotes round text with a separator in it"), row.place
            )


def _by_column(rows: Sequence[Row]) -> dict[int, list[Row]]:
    columns: dict[int, list[Row]] = {}
    for row in rows:
        for column in row.cells:
            columns.setdefault(column, []).append(row)
    return dict(sorted(columns.items()))


def _named_meanings(header: Row, themes: bool) -> dict[int, str]:
    names = {column: name_in(cell) for column, cell in header.cells.items()}
    meanings = {column: columns_of(themes)[name] for column, name in names.items() if name in columns_of(themes)}
    counts = Counter(meanings.values())
    for column, name in names.items():
        clashes = counts[meanings[column]] > 1 if column in meanings else TILE_COLUMNS.get(name) == "word"
        if clashes:
            raise ListError(_("the column “{name}” clashes with another", name=header.cells[column]), header.place)
    return meanings


def _meanings(section: Section, columns: Mapping[int, Sequence[Row]]) -> dict[int, str]:
    """What each column holds: by its name, or else by its cells. Several may hold words."""
    key = key_of(section.themes)
    header = section.header.cells if section.header else {}
    meanings = _named_meanings(section.header, section.themes) if section.header else {}
    texts = {column: [row.cells[column] for row in rows] for column, rows in columns.items() if column not in meanings}
    wordy = [column for column, cells in texts.items() if not all(map(_NUMBERING.fullmatch, cells))]
    if key not in meanings.values():
        vague = [column for column in wordy if is_vague(name_in(header.get(column, "")))]
        roles = [column for column in vague if name_in(header[column]) in ROLE_HEADINGS]
        likeliest = vague or wordy or list(texts)
        keys = roles if roles and roles[0] == vague[0] else likeliest[:1]
        if not keys and section.header:
            raise ListError(_("the word or the title is missing"), section.header.place)
        meanings |= dict.fromkeys(keys, key)
    if section.themes or any(meanings.get(column) != key for column in header):
        return meanings
    for column in wordy:
        meaning = _guessed(texts[column])
        if column not in meanings and meaning and (meaning == key or meaning not in meanings.values()):
            meanings[column] = meaning
    return meanings


def _guessed(cells: Sequence[str]) -> str | None:
    """What a column with no name holds, beside a column of words."""
    names = {folded(cell) for cell in cells}
    if names <= set(GENDERS):
        return "gender"
    if names <= set(ROLES):
        return "role"
    are_ticks = names <= {"x", "ok", "oui", "non", "yes", "no", "true", "false"}
    return None if are_ticks or any(len(cell) > MAX_WORD for cell in cells) else "word"


def _items_of(rows: Sequence[Row], meanings: Mapping[int, str]) -> list[Item]:
    return [
        Item(row.place, {meaning: row.cells.get(column, "") for column, meaning in meanings.items()})
        for row in rows
        if any(column in row.cells for column in meanings)
    ]


def _without_bullets(items: Sequence[Item], key: str) -> list[Item]:
    # A bare number may be the word's own, as in “4 épices”, unless it counts the rows.
    counts_rows = len(items) > 1 and all(
        item.cells[key].startswith(f"{number} ") for number, item in enumerate(items, 1)
    )
    bare = []
    for item in items:
        text = item.cells[key]
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        elif counts_rows:
            text = text.partition(" ")[2]
        bare.append(evolve(item, cells={**item.cells, key: text}))
    return bare
