"""Cuts a sheet into its lists, by telling headers and titles from the rows under them."""

import re
import sys
from collections.abc import Sequence
from itertools import pairwise

from attrs import Factory, define, evolve

from tablee.games.toque.packs.grid import Grid, Row
from tablee.games.toque.packs.headers import (
    FEMININE,
    GENDERS,
    ROLE_HEADINGS,
    could_be_a_tile,
    count_known,
    full_header,
    is_known,
    is_list_title,
    is_vague,
    name_in,
    names_themes,
)
from tablee.games.toque.rules.custom import MAX_TITLE, MAX_WORD

MOST_TITLES = 20  # rows above a header
_GRAMMAR = ("genre", "gender", "role")  # columns that only tiles have
_RULE = re.compile(r"[-=_*:–—, ]{3,}")


@define
class Section:
    themes: bool
    header: Row | None = None
    rows: list[Row] = Factory(list)
    titles: list[Row] = Factory(list)  # and other rows that are no entries

    @property
    def is_exported(self) -> bool:
        """Tablée wrote it, so each cell means just what it says."""
        usual = full_header(self.themes)
        return self.header is not None and list(self.header.cells.values()) in (usual, [*usual, FEMININE])

    @property
    def has_columns(self) -> bool:
        return self.header is not None and count_known(_names(self.header)) > 1


def sections_of(grid: Grid, themes: bool) -> list[Section]:
    """`themes` says what the rows are until a header says otherwise."""
    gaps = [below.place.row - above.place.row for above, below in pairwise(grid.rows)]
    usual_gap = min(gaps[1:]) if len(gaps) > 2 else 1  # some lists have a blank line after every row
    sections = [Section(themes)]
    for row, gap in zip(grid.rows, [0, *gaps], strict=False):
        section = sections[-1]
        is_set_apart = gap > usual_gap
        is_last = row is grid.rows[-1]
        if _is_header(row, section, is_set_apart, is_last):
            if section.header is None and _are_titles(section.rows, row):
                section.titles += section.rows
                section.rows = []
            sections.append(Section(_lists_themes(row, section.themes), header=row))
        elif _is_title(row, section, is_last):
            section.titles.append(row)
            if section.header is None and not section.rows:
                section.themes = _lists_themes(row, section.themes)
        else:
            section.rows.append(row)
    return [part for section in sections for part in _side_by_side(section)]


def _side_by_side(section: Section) -> list[Section]:
    """Words to the left of themes are two lists, unless each row pairs a word with its theme."""
    if section.header is None or not section.themes:
        return [section]
    names = {column: name_in(cell) for column, cell in section.header.cells.items()}
    words = [column for column, name in names.items() if name in ("mot", "mots", "word", "words")]
    title = next((column for column, name in names.items() if names_themes([name])), None)
    if not words or title is None or title < words[0]:
        return [section]
    if not names[title].endswith("s") and all(title in row.cells for row in section.rows):
        return [section]
    left = _within([section.header, *section.rows], range(title))
    right = _within([section.header, *section.rows], range(title, sys.maxsize))
    return [
        Section(themes=False, header=left[0], rows=left[1:], titles=section.titles),
        Section(themes=True, header=right[0], rows=right[1:]),
    ]


def _within(rows: Sequence[Row], columns: range) -> list[Row]:
    parts = (evolve(row, cells={key: cell for key, cell in row.cells.items() if key in columns}) for row in rows)
    return [row for row in parts if row.cells]


def _names(row: Row) -> list[str]:
    return [name_in(cell) for cell in row.cells.values()]


def _lists_themes(header: Row, so_far: bool) -> bool:
    names = _names(header)
    if len(names) == 1 and is_list_title(names[0]):
        names = names[0].split()
    named = names_themes(names)
    if named is not None:
        return named
    return so_far and not any(name in ROLE_HEADINGS or name in _GRAMMAR for name in names)


def _is_header(row: Row, section: Section, is_set_apart: bool, is_last: bool) -> bool:
    if section.header is None:
        return _is_first_header(row, section.rows, is_set_apart, is_last)
    names = _names(row)
    if names == _names(section.header):
        return True
    if count_known(names) > 1 and names_themes(names) is not None:
        return is_set_apart or not section.rows or all(map(is_known, names))
    if is_last:
        return False
    if len(names) > 1:
        is_under_title = not section.rows and len(section.header.cells) == 1
        starts_other_list = is_set_apart and names_themes(names) == (not section.themes)
        return (is_under_title or starts_other_list) and _names_columns(names)
    themes = names_themes(names)
    stands_out = is_set_apart or row.text.endswith(":") or row.text.startswith("#")
    if themes is None:
        return stands_out and names[0] in ROLE_HEADINGS and not section.has_columns
    if not section.rows and not section.has_columns:
        # What looked like a header, such as “Thèmes”, was the title above this one.
        return not could_be_a_tile(names[0]) or (themes and section.themes)
    return stands_out and (themes != section.themes or not could_be_a_tile(names[0]))


def _names_columns(names: Sequence[str]) -> bool:
    """Whether a row of several cells is a header, and not the words “tuile” or “nature” among others."""
    telling = [name for name in names if not could_be_a_tile(name) and name != "nature"]
    return len(names) > 1 and (count_known(names) > 1 or any(is_known(name) or is_vague(name) for name in telling))


def _is_first_header(row: Row, above: Sequence[Row], is_set_apart: bool, is_last: bool) -> bool:
    names = _names(row)
    has_key = names_themes(names) is not None
    if not above:
        is_entry = len(names) > 1 and (is_last or any(name in GENDERS for name in names))
        return _names_columns(names) or is_vague(names[0]) or names[0] in _GRAMMAR or (has_key and not is_entry)
    if _names_columns(names):
        return count_known(names) > 1 or is_set_apart or _are_titles(above, row)
    if is_last or len(names) > 1 or not (has_key or is_vague(names[0])):
        return False
    if could_be_a_tile(names[0]):
        is_plural_or_theme = names[0] not in ("tuile", "tile")
        return row.text.endswith(":") or (is_set_apart and (is_plural_or_theme or _read_as_titles(above)))
    return is_set_apart or (has_key and _read_as_titles(above))


def _read_as_titles(rows: Sequence[Row]) -> bool:
    return len(rows) <= 5 and all(not row.text[0].islower() or " " in row.text for row in rows)


def _are_titles(above: Sequence[Row], header: Row) -> bool:
    """Or else they are a list of their own, with no header."""
    names = _names(header)
    if names_themes(names):
        could_be_tiles = len(above) > 2 and all(len(row.text) <= MAX_WORD for row in above)
        if could_be_tiles:
            return False
    elif count_known(names) > 1:
        return len(above) <= MOST_TITLES
    return len(above) == 1 or _read_as_titles(above)


def _is_title(row: Row, section: Section, is_last: bool) -> bool:
    if section.header and section.is_exported and row.width == len(section.header.cells):
        return False
    if _RULE.fullmatch(row.text):
        return True
    if len(row.cells) > 1:
        return False
    if row.text.startswith(("# ", "## ", "### ", "sep=")) or (row.text.endswith(":") and not is_last):
        return True
    if section.header is not None or section.rows or is_last:
        return False
    longest = MAX_TITLE if section.themes else MAX_WORD
    is_too_long = len(row.text) > longest and row.text[0].isupper() and not section.titles
    return is_too_long or is_list_title(name_in(row.text))
