"""Rows and columns out of CSV and plain text as people really save it, and back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from tablee.games.toque.packs.grid import Grid, ListError, Place, Row, filled_rows
from tablee.games.toque.packs.headers import count_known, is_vague, name_in, names_themes
from tablee.text.language import _

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_UNSPLIT = "\x1f"
_DELIMITERS = ("\t", ";", ",", "|")
_OPENING = 20_000  # characters, which are enough to find the delimiter
_NEEDS_GUARD = re.compile(r"['\s]*[=+\-@]")


def decoded(raw: bytes) -> str:
    from charset_normalizer import from_bytes  # only needed once a list is read

    # A list is too short and too unlike prose for the library's own ranking. Left to itself, it takes “mot, Noël”
    # in Windows-1252 for unmarked UTF-16, and “5 €” in UTF-8 for Windows-1252.
    encodings = _ENCODINGS + _UNMARKED_UTF_16 if b"\0" in raw else _ENCODINGS
    decodings = from_bytes(raw, cp_isolation=encodings, threshold=100, preemptive_behaviour=False)
    text = min(map(str, decodings), key=_count_unusual, default=None)
    if text is None:
        raise ListError(_("this is not text in UTF-8, UTF-16 or Windows-1252"))
    return text


def _count_unusual(text: str) -> int:
    return len(re.sub(r"[ -~\t\r\n]+", "", text))


def read_text(text: str, themes: bool) -> Grid:
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r"(?m)^```\w*$", "", text)  # the fence round a list pasted from a chat
    delimiter = _delimiter_of_header(text)
    is_delimited = delimiter is not None
    if delimiter is None:
        text = re.sub(r"(?m)^( *(?:[^\w\s]|\d+[.)]))\t", r"\1 ", text)  # a word processor's tab after a bullet
        delimiter = _delimiter_of_rows(text, themes)
    return Grid([_unguarded(row) for row in filled_rows(_lines(text, delimiter))], is_delimited=is_delimited)


def _reader(text: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, strict=strict, skipinitialspace=True)


def _lines(text: str, delimiter: str) -> Iterator[list[str]]:
    count = 0
    try:
        for cells in _reader(text, delimiter, strict=True):
            count += 1
            yield cells
    except csv.Error:
        raise ListError(_("a quotation mark is out of place, or never closed"), Place(count + 1)) from None


def _opening(text: str, delimiter: str) -> list[list[str]]:
    return [cells for cells in _reader(text[:_OPENING], delimiter, strict=False) if "".join(cells).strip()]


def _weight(cells: Sequence[str]) -> int:
    names = [name_in(cell) for cell in cells]
    known = count_known(names)
    return known + 1 if any(map(is_vague, names)) else known


def _delimiter_of_header(text: str) -> str | None:
    """The one that makes a row name the most columns. One name is enough in the first row only."""
    weights = dict.fromkeys(_DELIMITERS, 0)
    for delimiter in _DELIMITERS:
        for index, cells in enumerate(_opening(text, delimiter)):
            weight = _weight(cells) if len(cells) > 1 else 0
            if weight > 1 or (index == 0 and weight and _most_rows_split(text, delimiter)):
                weights[delimiter] = max(weights[delimiter], weight)
    best = max(weights, key=weights.__getitem__)
    return best if weights[best] else None


def _most_rows_split(text: str, delimiter: str) -> bool:
    rows = _opening(text, delimiter)
    return 2 * sum(len(cells) > 1 for cells in rows) > len(rows)


def _delimiter_of_rows(text: str, themes: bool) -> str:
    """With no header to show it. A comma may be a word's own, as in “œuf, dur”, and often is a title's."""
    lines = [cells[0] for cells in _opening(text, _UNSPLIT)]
    has_header = any(names_themes([name_in(line)]) is not None and "," not in line for line in lines[:3])
    if any(len(cells) > 1 for cells in _opening(text, "\t")):
        return "\t"
    for delimiter in (";", "|"):
        if _most_rows_split(text, delimiter):
            return delimiter
    if _has_key_among_columns(text, ";"):
        return ";"
    if _has_key_among_columns(text, ","):
        return ","
    is_prose = (themes or has_header) and ", " in text
    return "," if _most_rows_split(text, ",") and not is_prose else _UNSPLIT


def _has_key_among_columns(text: str, delimiter: str) -> bool:
    """Whether the first row that names a word's or a title's column has other cells."""
    for cells in _opening(text, delimiter):
        if names_themes(map(name_in, cells)) is not None:
            return len(cells) > 1
    return False


def _unguarded(row: Row) -> Row:
    cells = {column: text.removeprefix("'") if _NEEDS_GUARD.match(text) else text for column, text in row.cells.items()}
    return evolve(row, cells=cells)


def write_sheet(rows: Iterable[Sequence[str]]) -> bytes:
    """With a mark, so that Excel reads the accents, and an apostrophe before anything that could run as a formula."""
    text = io.StringIO()
    guarded = ([f"'{cell}" if _NEEDS_GUARD.match(cell) else cell for cell in cells] for cells in rows)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")
