"""Rows and columns out of CSV as spreadsheets really save it, and back."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from attrs import frozen

from tablee.text.language import _

MAX_BYTES = 1_000_000
HEADER_WITHIN = 20  # rows
_UNSPLIT = "\x1f"
_NEEDS_GUARD = re.compile(r"['\s]*[=+\-@]")


class ListError(Exception):
    """What is wrong with a list, and in which row, in words."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause if row is None else _("row {row}: {cause}", row=row, cause=cause))


@frozen
class Sheet:
    header_row: int
    header: Sequence[str]
    rows: Sequence[tuple[int, Sequence[str]]]  # numbered as a spreadsheet does


@frozen
class _Header:
    weight: int
    row: int
    cells: int
    delimiter: str


def folded(text: str) -> str:
    """For comparing names: no case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return " ".join(re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each))))


def read_list(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _decoded(raw: bytes) -> str:
    if len(raw) > MAX_BYTES:
        raise ListError(_("a list holds at most {size} MB", size=MAX_BYTES // 1_000_000))
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ListError(_("this is a workbook: save it as CSV first"))
    encodings = ["utf-8-sig", "cp1252"]
    if raw.startswith((b"\xff\xfe", b"\xfe\xff")):
        encodings = ["utf-16"]
    elif b"\0" in raw[:40]:
        encodings = ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    for encoding in encodings:
        try:
            return unicodedata.normalize("NFC", raw.decode(encoding))
        except UnicodeDecodeError:
            continue
    raise ListError(_("this is not text in UTF-8, UTF-16 or Windows-1252"))


def _cell(written: str) -> str:
    visible = re.sub("[\ufeff\u200b\u00ad]", "", written)
    text = "\n".join(filter(None, (" ".join(line.split()) for line in visible.splitlines())))
    return text[1:] if text.startswith("'") and _NEEDS_GUARD.match(text) else text


def _rows(text: str, delimiter: str, strict: bool) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=strict, skipinitialspace=True)


def read_sheet(raw: bytes, header_weight: Callable[[Sequence[str]], int]) -> Sheet:
    """The delimiter and the header are those that name the most columns; anything above the header is a title."""
    text = re.sub(r"(?m)^```\w*(?=\r?$)", "", _decoded(raw))  # the fence round a list pasted from a chat
    opening = "".join(text[:20_000].splitlines(keepends=True)[:HEADER_WITHIN])
    candidates = [
        _Header(header_weight(cells), number, len(cells), delimiter)
        for delimiter in (_UNSPLIT, ",", ";", "\t")
        for number, cells in enumerate(_rows(opening, delimiter, strict=False), 1)
    ]
    header_row, delimiter = _best_header(candidates)
    rows: list[list[str]] = []
    try:
        rows.extend([_cell(cell) for cell in cells] for cells in _rows(text, delimiter, strict=True))
    except csv.Error:
        raise ListError(_("a quotation mark is out of place, or never closed"), len(rows) + 1) from None
    header = rows[header_row - 1]
    body = [(number, cells) for number, cells in enumerate(rows[header_row:], header_row + 1) if any(cells)]
    for number, cells in body:
        if any(cells[len(header) :]):
            raise ListError(
                _("it has more cells than the header; put quotes round text with a separator in it"), number
            )
    return Sheet(
        header_row,
        header,
        [(number, [*cells, *[""] * (len(header) - len(cells))]) for number, cells in body if cells != header],
    )


def _best_header(candidates: list[_Header]) -> tuple[int, str]:
    weight = max((each.weight for each in candidates), default=0)
    if not weight:
        raise ListError(_("no header: the first row should name a column “word” (tiles) or “title” (themes)"))
    heaviest = [each for each in candidates if each.weight == weight]
    # A title such as “Themes” looks like a header of one column, so a header just below it wins.
    last_row = min(each.row for each in heaviest) + (2 if weight == 1 else 0)
    best = max((each for each in heaviest if each.row <= last_row), key=lambda each: (each.row, each.cells))
    return best.row, best.delimiter


def write_sheet(rows: Iterable[Sequence[str]]) -> bytes:
    """With a mark, so that Excel reads the accents, and an apostrophe before anything that could run as a formula."""
    text = io.StringIO()
    guarded = ([f"'{cell}" if _NEEDS_GUARD.match(cell) else cell for cell in cells] for cells in rows)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")
