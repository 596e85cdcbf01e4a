"""The sheets of an Excel or LibreOffice workbook.

calamine sets memory aside for every cell up to the last, empty or not, and aborts the program if there is too little.
So a workbook is measured before it is read.
"""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from datetime import datetime, time
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

from attrs import frozen

from tablee.games.toque.packs.grid import MAX_BYTES, MAX_CELLS, Grid, ListError, filled_rows, too_large
from tablee.text.language import _

MAX_AREA = 1_100_000  # cells, empty or not: a little over one whole column
_MAX_COPIED = 50 * MAX_BYTES  # characters, if every cell repeated the longest text
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_OLD_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(..[\x00\x01]\x00..[\x00\x01]\x00....)\x00\x00", re.DOTALL)
# zipfile raises RuntimeError for a password or an unknown compression, and XML LookupError for an unknown encoding.
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, LookupError, ValueError, ElementTree.ParseError)


@frozen
class _Block:
    """Cells that are not empty, and the row and column where they end."""

    row: int
    column: int
    cells: int = 1


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(raw: bytes) -> list[Grid]:
    from python_calamine import CalamineError, PasswordError  # only needed once a workbook is read

    try:
        return _grids(_measured_zip(raw) if raw.startswith(_ZIP) else _measured_old_excel(raw))
    except PasswordError:
        raise ListError(_("this workbook has a password: save a copy without it")) from None
    except BaseException as error:
        # A panic in calamine's Rust is no `Exception`, and its class cannot be imported.
        if not isinstance(error, (CalamineError, *_DAMAGE)) and type(error).__name__ != "PanicException":
            raise
        raise ListError(_("this is not a workbook that can be read: save it again as .xlsx, .ods or CSV")) from None


def _grids(raw: bytes) -> list[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    grids = []
    size = 0
    for sheet in sheets:
        values = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
        size += sum(len(str(value)) for line in values for value in line if value != "")
        if size > MAX_BYTES:
            raise too_large()
        name = " ".join(sheet.name.split())
        lines = ([_as_text(value) for value in line] for line in values)
        rows = filled_rows(lines, sheet=name if len(sheets) > 1 else "")
        grids.append(Grid(rows, name, is_hidden=sheet.visible != SheetVisibleEnum.Visible))
    return grids


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # the beer 1664, not 1664.0
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def _measured_old_excel(raw: bytes) -> bytes:
    area = 0
    for record in _OLD_DIMENSIONS.findall(raw):
        _top, rows, _left, columns = struct.unpack("<IIHH", record)
        area += rows * columns
        _check_area(area, rows, columns)
    return raw


def _measured_zip(raw: bytes) -> bytes:
    """Packed afresh, so that calamine sees only what was measured."""
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(raw)) as source, ZipFile(packed, "w") as target:
        if sum(member.file_size for member in source.infolist()) > MAX_BYTES:
            raise ListError(_("a list holds at most {size} MB, once unpacked", size=MAX_BYTES // 1_000_000))
        parts = []
        for name in dict.fromkeys(source.namelist()):
            with source.open(name) as member:
                content = member.read(MAX_BYTES)
            if name.endswith((".xml", ".rels")) and content:
                parts.append(ElementTree.fromstring(content))
            elif name != "mimetype":
                continue
            target.writestr(name, content)
    _measure([element for part in parts for element in part.iter()])
    return packed.getvalue()


def _measure(elements: list[Element]) -> None:
    sheets = [list(_excel_blocks(each)) for each in elements if _name(each) == "sheetData"]
    for book in (each for each in elements if _name(each) == "spreadsheet"):
        sheets += [list(_libreoffice_blocks(table)) for table in book.iterfind("{*}table")]
    area = 0
    for blocks in filter(None, sheets):
        rows = max(block.row for block in blocks)
        columns = max(block.column for block in blocks)
        area += rows * columns
        _check_area(area, rows, columns)
    cells = sum(block.cells for blocks in sheets for block in blocks)
    if cells > MAX_CELLS:
        raise ListError(_("a list holds at most {count} cells", count=MAX_CELLS))
    longest = max((_length(each) for each in elements if _name(each) in ("si", "table-cell")), default=0)
    if cells * longest > _MAX_COPIED:
        raise too_large()


def _check_area(area: int, rows: int, columns: int) -> None:
    if area > MAX_AREA:
        raise ListError(
            _(
                "a sheet reaches as far as row {row} and column {column}: copy the list into a new workbook",
                row=rows,
                column=columns,
            )
        )


def _excel_blocks(sheet: Element) -> Iterator[_Block]:
    row = 0
    for line in sheet.iterfind("{*}row"):
        row = int(line.get("r", row + 1))
        column = 0
        for cell in line.iterfind("{*}c"):
            address = re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper())
            column = _column_number(address[1]) if address else column + 1
            if len(cell):
                yield _Block(int(address[2]) if address else row, column)


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:8]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _libreoffice_blocks(table: Element) -> Iterator[_Block]:
    row = 0
    for line in table.iterfind(".//{*}table-row"):
        height = _count(line, "number-rows-repeated")
        row += height
        column = 0
        for cell in line:
            width = _count(cell, "number-columns-repeated")
            column += width
            if len(cell) or any("value" in key or "formula" in key for key in cell.attrib):
                yield _Block(row, column, cells=height * width)


def _length(text: Element) -> int:
    spaces = sum(_count(each, "c") for each in text.iterfind(".//{*}s"))
    return spaces + sum(map(len, text.itertext())) + sum(map(len, text.attrib.values()))


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _count(element: Element, name: str) -> int:
    return max([1, *(int(value) for key, value in element.attrib.items() if key.rpartition("}")[2] == name)])
