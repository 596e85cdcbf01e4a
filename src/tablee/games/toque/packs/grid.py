"""The cells of a list, whatever kind of file they came from."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen

from tablee.text.language import _

MAX_BYTES = 1_000_000
MAX_CELLS = 30_000  # that are not empty: three times what a full pack has


@frozen
class Place:
    row: int  # numbered as a spreadsheet does
    sheet: str = ""

    def __str__(self) -> str:
        if self.sheet:
            return _("sheet “{sheet}”, row {row}", sheet=self.sheet, row=self.row)
        return _("row {row}", row=self.row)


class ListError(Exception):
    """What is wrong with a list, and where, in words."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        super().__init__(cause if place is None else _("{place}: {cause}", place=place, cause=cause))


@frozen
class Row:
    place: Place
    cells: Mapping[int, str]  # by column, without the empty ones
    width: int

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


@frozen
class Grid:
    rows: Sequence[Row]  # without the empty ones
    name: str = ""
    is_hidden: bool = False
    is_delimited: bool = False  # so a separator in a cell may have split it


def too_large() -> ListError:
    return ListError(_("a list holds at most {size} MB", size=MAX_BYTES // 1_000_000))


def filled_rows(lines: Iterable[Sequence[str]], sheet: str = "") -> list[Row]:
    rows = []
    count = 0
    for number, line in enumerate(lines, 1):
        tidied = {column: _tidied(written) for column, written in enumerate(line) if written}
        cells = {column: text for column, text in tidied.items() if text}
        count += len(cells)
        if count > MAX_CELLS:
            raise ListError(_("a list holds at most {count} cells", count=MAX_CELLS))
        if cells:
            rows.append(Row(Place(number, sheet), cells, width=len(line)))
    return rows


def _tidied(written: str) -> str:
    visible = re.sub("[\ufeff\u200b\u00ad]", "", unicodedata.normalize("NFC", written))
    return "\n".join(filter(None, (" ".join(line.split()) for line in visible.splitlines())))
