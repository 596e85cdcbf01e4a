"""The smallest workbooks that Excel and LibreOffice would open."""

import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

EXCEL = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def excel_cell(address, value):
    if isinstance(value, str):
        return f'<c r="{address}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{address}"><v>{value}</v></c>'


def xlsx(sheets, extra="", hidden=()):
    """`extra` is XML for rows after each sheet's last."""
    parts = {}
    names = ""
    links = ""
    for index, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name in hidden else "visible"
        names += f'<sheet name="{name}" sheetId="{index}" state="{state}" r:id="r{index}"/>'
        links += f'<Relationship Id="r{index}" Type="{LINKS}/worksheet" Target="worksheets/sheet{index}.xml"/>'
        data = ""
        for number, row in enumerate(rows, 1):
            cells = [excel_cell(f"{letter}{number}", cell) for letter, cell in zip("ABCDEF", row, strict=False) if cell]
            data += f'<row r="{number}">{"".join(cells)}</row>'
        parts[f"xl/worksheets/sheet{index}.xml"] = (
            f'<worksheet xmlns="{EXCEL}"><sheetData>{data}{extra}</sheetData></worksheet>'
        )
    book = f'<Relationship Id="r1" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f'<Relationships xmlns="{PACKAGE}">{book}</Relationships>'
    parts["xl/workbook.xml"] = f'<workbook xmlns="{EXCEL}" xmlns:r="{LINKS}"><sheets>{names}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>'
    return zipped(parts)


def ods_cell(value, repeats=1):
    start = f'<table:table-cell table:number-columns-repeated="{repeats}"'
    if not value:
        return f"{start}/>"
    if isinstance(value, str):
        return f'{start} office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
    return f'{start} office:value-type="float" office:value="{value}"/>'


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods(sheets, extra=""):
    tables = ""
    for name, rows in sheets.items():
        lines = "".join(ods_row("".join(map(ods_cell, row or [""]))) for row in rows)
        tables += f'<table:table table:name="{name}">{lines}{extra}</table:table>'
    spaces = " ".join(f'xmlns:{name}="{OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{OPEN}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )
