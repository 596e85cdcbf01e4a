"""Shows what was understood of a list, before any of it is added."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QScrollArea,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from tablee.games.toque.packs.entries import Entry, entry_text, name_of
from tablee.games.toque.packs.grid import ListError
from tablee.games.toque.packs.importing import Imported, import_listing
from tablee.games.toque.packs.parsing import Listing, listing_of
from tablee.games.toque.rules.custom import CustomPack, CustomTheme, CustomTile
from tablee.games.toque.rules.pack import Role, read_rows
from tablee.games.toque.text.wording import entry_counts, role_name
from tablee.games.toque.ui.flow import magnet_height, magnet_width
from tablee.games.toque.ui.looks import MagnetLook
from tablee.text.direction import isolated
from tablee.text.language import _, current_language, ngettext
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, SMALL, Face, text_scale
from tablee.ui.style.painting import LEFT, SMOOTH, slab, write
from tablee.ui.style.widgets import label, push_button, styled, window_zoom

ROW_HEIGHT = 44
FEWEST_ROWS = 3
MOST_ROWS = 8
MOST_NOTES_HEIGHT = 110
MOST_NOTES_LETTERS = 360  # beyond which they scroll
MARGIN = 12


class ImportSheet(Sheet):
    """Raises `ListError` if the list cannot be read."""

    paper_width = 900

    def __init__(
        self, parent: QWidget, pack: CustomPack, source: bytes | str, themes: bool, add: Callable[[Listing], None]
    ) -> None:
        # Read first, so that a refused list leaves no widget behind.
        listing = listing_of(source, themes=themes)
        imported = import_listing(pack, listing)
        super().__init__(parent)
        self._pack = pack
        self._source = source
        self._themes = themes
        self._add = add
        self._listing = listing
        self.imported = imported
        self._skips_first_row = False
        self._problem = ""

    def title(self) -> str:
        return _("Add these to the pack?")

    def spoken(self) -> list[str]:
        return [self.title(), self._summary(), *self.imported.left_out.sentences()]

    def body(self) -> QLayout:
        layout = QVBoxLayout()
        layout.addWidget(label(self._summary(), "caption", wraps=True))
        layout.addWidget(self._slate(), stretch=1)
        if sentences := self.imported.left_out.sentences():
            layout.addWidget(self._notes("\n".join(sentences)))
        if self._problem:
            layout.addWidget(label(self._problem, "problem", wraps=True))
        return layout

    def buttons(self) -> list[QPushButton]:
        buttons = [push_button(_("Back"), self.closed.emit), push_button(_("Add"), self._confirm, "primary")]
        if self._listing.starts_bare:
            skip = push_button(_("The first row is a header"), self._toggle_first_row)
            skip.setCheckable(True)
            skip.setChecked(self._skips_first_row)
            buttons.insert(0, skip)
        return buttons

    def _summary(self) -> str:
        counts = entry_counts(tiles=len(self.imported.tiles), themes=len(self.imported.themes))
        summary = _("{entries} for “{name}”.", entries=counts, name=self._pack.name)
        known = {tile.id for tile in self._pack.tiles} | {theme.id for theme in self._pack.themes}
        if count := sum(entry.id in known for entry in _entries(self.imported)):
            summary += " " + ngettext(
                "{count} is there already, and will be updated.",
                "{count} are there already, and will be updated.",
                count,
            )
        return summary

    def _slate(self) -> QListWidget:
        zoom = window_zoom(self) * text_scale()
        entries = _entries(self.imported)
        details = [entry_details(entry, self.imported.pack) for entry in entries]
        rows = min(max(len(entries), FEWEST_ROWS), MOST_ROWS)
        slate = _Slate(height=round((ROW_HEIGHT * rows + 2 * MARGIN) * zoom))
        slate.setStyleSheet(
            f"QListView {{ background: {palette.SLATE}; border: {round(6 * zoom)}px solid {palette.OAK};"
            f" padding: {round(5 * zoom)}px; }} QListView:focus {{ border-color: {palette.BRASS}; }}"
        )
        slate.setAccessibleName(self._summary())
        slate.setItemDelegate(_EntryPainter(slate, entries, details, zoom))
        for entry, detail in zip(entries, details, strict=True):
            slate.addItem(QListWidgetItem(f"{entry_text(entry)}, {detail}"))  # for a screen reader
        return slate

    def _notes(self, text: str) -> QWidget:
        notes = label(text, "help", wraps=True)
        if len(text) <= MOST_NOTES_LETTERS:
            return notes
        notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        page = styled(QWidget(), "scrolled")
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(notes)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(page)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setFixedHeight(round(MOST_NOTES_HEIGHT * window_zoom(self)))
        return area

    def _toggle_first_row(self) -> None:
        try:
            listing = listing_of(self._source, themes=self._themes, skip_first_row=not self._skips_first_row)
            self.imported = import_listing(self._pack, listing)
        except ListError as error:
            self._problem = _("Not without the first row: {cause}.", cause=error)
        else:
            self._problem = ""
            self._listing = listing
            self._skips_first_row = not self._skips_first_row
        self.rebuild_soon()

    def _confirm(self) -> None:
        self.closed.emit()
        self._add(self._listing)


class _Slate(QListWidget):
    def __init__(self, height: int) -> None:
        super().__init__()
        self._height = height
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self._height)


class _EntryPainter(QStyledItemDelegate):
    """A tile as its magnet and a theme as a card, with what else was read in chalk beside it."""

    def __init__(self, parent: QWidget, entries: list[Entry], details: list[str], zoom: float) -> None:
        super().__init__(parent)
        self._entries = entries
        self._details = details
        self._zoom = zoom
        self._widest = max(magnet_width(entry_text(entry), BODY) for entry in entries)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, round(ROW_HEIGHT * self._zoom))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry = self._entries[index.row()]
        height = magnet_height(BODY)
        piece = QRectF(MARGIN, (ROW_HEIGHT - height) / 2, magnet_width(entry_text(entry), BODY), height)
        chalk = QRectF(0, 0, option.rect.width() / self._zoom - MARGIN, ROW_HEIGHT)
        chalk.setLeft(self._widest + 3 * MARGIN)
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.translate(option.rect.topLeft())
        painter.scale(self._zoom, self._zoom)
        if isinstance(entry, CustomTile):
            MagnetLook(Role(entry.role), entry.word, BODY).paint(painter, piece)
        else:
            top = slab(painter, piece, 3, palette.CREAM, 2)
            write(painter, top, entry.title, Face.STRONG, BODY, palette.RED, grows=False)
        write(painter, chalk, self._details[index.row()], Face.PLAIN, SMALL, palette.CHALK, LEFT, grows=False)
        painter.restore()


def _entries(imported: Imported) -> list[Entry]:
    return [*imported.tiles, *imported.themes]


def entry_details(entry: Entry, pack: CustomPack) -> str:
    lang = current_language()
    if isinstance(entry, CustomTheme):
        suited = ", ".join(isolated(name_of(tile, lang, pack)) for tile in entry.tiles)
        parts = [_("A theme"), isolated(entry.flavour), suited]
    else:
        gender = _("feminine") if entry.feminine else _("masculine")
        parts = [
            role_name(Role(entry.role)),
            "" if entry.role in (Role.ADJECTIVE, Role.METHOD) else gender,
            isolated(entry.plural),
            isolated(entry.feminine_form),
            ", ".join(row[lang] for row in read_rows("tags.csv") if row["id"] in entry.tags) if entry.tags else "",
            _("like {tile}", tile=name_of(entry.like, lang)) if entry.like else "",
        ]
    return " · ".join(filter(None, parts))
