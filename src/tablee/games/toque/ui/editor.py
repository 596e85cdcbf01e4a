"""The editor for the players' own packs. Every change is made at once, to the pack as it is on disk."""

import secrets
from collections.abc import Callable, Sequence

from attrs import evolve
from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from tablee.games.toque.packs.entries import (
    Entry,
    changed_fields,
    export_list,
    find_entry,
    row_of,
    with_form,
    without_entry,
)
from tablee.games.toque.packs.grid import ListError
from tablee.games.toque.packs.importing import import_listing
from tablee.games.toque.packs.parsing import Listing, read_list
from tablee.games.toque.packs.store import PackStore
from tablee.games.toque.rules.custom import MAX_TITLE, CustomPack, CustomTheme
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.ui.cards import OUR_PICTURE, ThemeFace, ThemeStrip
from tablee.games.toque.ui.entry_form import EntryForm
from tablee.games.toque.ui.flow import magnet_height, magnet_width
from tablee.games.toque.ui.import_sheet import ImportSheet
from tablee.games.toque.ui.looks import MagnetLook
from tablee.rules.validation import Unreadable, plain_text
from tablee.store.causes import cannot_open, cannot_write, cause_of
from tablee.store.writing import write_whole
from tablee.text.language import _, current_language, ngettext
from tablee.ui.sheets.file_dialog import FileChooser
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.sheet import Sheet, columns
from tablee.ui.sheets.shelf import Shelved, shelf
from tablee.ui.stage.looks import Button
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY
from tablee.ui.style.widgets import drop_down, label, push_button, segments, window_zoom

LIST_FILES = "*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods"
ENTRY_WIDTH = 240


def _shelved(entry: Entry) -> Shelved:
    if isinstance(entry, CustomTheme):
        return Shelved(ThemeStrip(ThemeFace(entry.title, "", OUR_PICTURE), BODY), QSizeF(ENTRY_WIDTH, 48), entry.title)
    size = QSizeF(min(ENTRY_WIDTH, magnet_width(entry.word, BODY) + 1), magnet_height(BODY))
    return Shelved(MagnetLook(Role(entry.role), entry.word, BODY), size, entry.word)


class PackEditor(Sheet):
    paper_width = 1140

    def __init__(self, parent: QWidget, store: PackStore) -> None:
        super().__init__(parent)
        self._store = store
        self._files = FileChooser(self)
        self.pack = self._first_pack()
        self._on_themes = False
        self._editing: Entry | None = None
        self._typed: dict[str, str] = {}
        self._first_shown: dict[str, str] | None = None  # what the form held before anything was typed
        self.message = ""
        self._is_problem = False

    @staticmethod
    def _blank() -> CustomPack:
        return CustomPack(secrets.token_hex(4), _("My pack"))

    def _first_pack(self) -> CustomPack:
        stored, _troubles = self._store.read()
        return stored[0] if stored else self._blank()

    @property
    def _entries(self) -> Sequence[Entry]:
        return self.pack.themes if self._on_themes else self.pack.tiles

    def title(self) -> str:
        return _("Your own words")

    def buttons(self) -> list[QPushButton]:
        buttons = [push_button(_("Done"), self._finish)]
        if self._editing:
            buttons.append(push_button(_("Remove"), self._remove))
        buttons.append(push_button(_("Update") if self._editing else _("Add"), self._commit, "primary"))
        return buttons

    def body(self) -> QLayout:
        counts = {
            False: ngettext("{count} tile", "{count} tiles", len(self.pack.tiles)),
            True: ngettext("{count} theme", "{count} themes", len(self.pack.themes)),
        }
        shown = self._entries
        ids = [each.id for each in shown]
        new = Shelved(Button(_("+ New"), palette.BRASS), QSizeF(ENTRY_WIDTH, 32), _("+ New"))
        self.entries = shelf([new, *map(_shelved, shown)], window_zoom(self))
        self.entries.setMinimumSize(QSize(ENTRY_WIDTH + 36, 150) * window_zoom(self))
        self.entries.setCurrentRow(ids.index(self._editing.id) + 1 if self._editing and self._editing.id in ids else 0)
        self.entries.currentRowChanged.connect(lambda row: self._edit(shown[row - 1] if row > 0 else None))
        left = QVBoxLayout()
        left.addWidget(segments(counts, self._on_themes, self._show_kind))
        left.addWidget(self.entries)
        left.addLayout(self._list_buttons())
        self.form = EntryForm(self, self.pack, self._on_themes, self._typed, self._editing.id if self._editing else "")
        if self._first_shown is None:
            self._first_shown = self.form.row()
        right = QVBoxLayout()
        right.addWidget(self.form)
        middle = columns(left, right)
        middle.setStretch(0, 0)
        layout = QVBoxLayout()
        layout.addLayout(self._top())
        layout.addLayout(middle)
        if self.message:
            layout.addWidget(label(self.message, "problem" if self._is_problem else "help", wraps=True))
        return layout

    def _list_buttons(self) -> QLayout:
        grid = QGridLayout()
        grid.addWidget(push_button(_("Import…"), self._import), 0, 0)
        grid.addWidget(push_button(_("Paste a list"), self._paste), 0, 1)
        grid.addWidget(push_button(_("Export CSV…"), self._export), 1, 0, 1, 2)
        return grid

    def build(self) -> None:
        super().build()
        if not self._editing and not self.form.main_field.text():  # ready for the next word
            self.form.main_field.setFocus()

    def _top(self) -> QLayout:
        stored, _troubles = self._store.read()
        packs = {each.id: each for each in (*stored, self.pack)}
        names = {key: each.name for key, each in packs.items()}
        chooser = drop_down(names, self.pack.id, lambda key: self._turn_to(packs[key]), _("Pack"))
        name = QLineEdit(self.pack.name, maxLength=MAX_TITLE)
        name.setAccessibleName(_("Name"))

        def rename(text: str) -> None:
            if self._change(lambda pack: evolve(pack, name=plain_text(text).strip() or _("My pack"))):
                chooser.setItemText(chooser.currentIndex(), self.pack.name)

        name.textEdited.connect(rename)
        top = QHBoxLayout()
        top.addWidget(label(_("Pack"), "caption"))
        top.addWidget(name, stretch=1)
        top.addWidget(chooser, stretch=1)
        if len(packs) == 1:
            chooser.hide()
        top.addWidget(push_button(_("New pack"), lambda: self._turn_to(self._blank())))
        top.addWidget(push_button(_("Delete"), self._ask_to_delete))
        return top

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def _tell(self, message: str, *, is_problem: bool) -> None:
        self.message = message
        self._is_problem = is_problem
        self._typed = self.form.row()
        self.rebuild_soon()

    def _edit(self, entry: Entry | None) -> None:
        self._tell("", is_problem=False)
        self._catch_up()
        self._editing = find_entry(self.pack, entry.id) if entry else None
        self._typed = row_of(self.pack, self._editing, current_language()) if self._editing else {}
        self._first_shown = None

    def _show_kind(self, themes: bool) -> None:
        self._on_themes = themes
        self._edit(None)

    def _turn_to(self, pack: CustomPack) -> None:
        self.pack = pack
        self._edit(None)

    def _catch_up(self) -> bool:
        """Takes in what another window did. A pack that it deleted starts again empty."""
        try:
            self.pack = self._store.find(self.pack.id) or CustomPack(self.pack.id, self.pack.name)
        except (OSError, Unreadable) as error:
            self._tell(cannot_open(self.pack.name, error), is_problem=True)
            return False
        return True

    def _change(self, edit: Callable[[CustomPack], CustomPack]) -> bool:
        if not self._catch_up():
            return False
        try:
            pack = edit(self.pack)
            self._store.write(pack)
        except ListError as error:
            self._tell(_("Not added: {cause}.", cause=error), is_problem=True)
            return False
        except OSError as error:
            self._tell(cannot_write(self.pack.name, error), is_problem=True)
            return False
        self.pack = pack
        return True

    def _commit(self) -> bool:
        entry_id = self._editing.id if self._editing else ""
        is_written = self._change(lambda pack: with_form(pack, self.form.row(), self._first_shown or {}, entry_id))
        if is_written:
            self._edit(None)
        return is_written

    def _finish(self) -> None:
        """What was typed and not yet added is not thrown away."""
        row = self.form.row()
        text = row.get("word") or row.get("title")
        changes = changed_fields(row, self._first_shown or {})
        if not text or not changes or self._commit():
            self.closed.emit()

    def _remove(self) -> None:
        assert self._editing
        gone = self._editing.id
        if not self._catch_up():
            return
        if not find_entry(self.pack, gone) or self._change(lambda pack: without_entry(pack, gone)):
            self._edit(None)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            try:
                self._store.delete(self.pack)
            except OSError as error:
                self._tell(cannot_write(self.pack.name, error), is_problem=True)
            else:
                self._turn_to(self._first_pack())

        question = _("“{name}” will be gone for good. Saved games keep their own copy of it.", name=self.pack.name)
        self.opens.emit(MessageSheet(self.ground, _("Delete this pack?"), question, (_("Delete"), delete)))

    def _import(self) -> None:
        path = self._files.ask(_("Import…"), _("Lists and workbooks") + f" ({LIST_FILES})")
        if path is None:
            return
        try:
            source = read_list(path)
        except OSError as error:
            self._refuse(path.name, cause_of(error))
        else:
            self._preview(source, path.name)

    def _paste(self) -> None:
        self._preview(QGuiApplication.clipboard().text(), _("the clipboard"))

    def _preview(self, source: bytes | str, origin: str) -> None:
        if not self._catch_up():
            return
        try:
            sheet = ImportSheet(self.ground, self.pack, source, self._on_themes, self._add_listing)
        except ListError as error:
            self._refuse(origin, str(error))
        else:
            self.opens.emit(sheet)

    def _refuse(self, origin: str, cause: str) -> None:
        self._tell(_("Nothing was imported from {file}: {cause}.", file=origin, cause=cause), is_problem=True)

    def _add_listing(self, listing: Listing) -> None:
        count = 0

        def add(pack: CustomPack) -> CustomPack:
            nonlocal count
            imported = import_listing(pack, listing)
            count = len(imported.tiles) + len(imported.themes)
            return imported.pack

        if self._change(add):
            self._show_kind(themes=all(item.is_theme for item in listing.items))
            self.message = ngettext("{count} row imported.", "{count} rows imported.", count)

    def _export(self) -> None:
        new_name = "themes.csv" if self._on_themes else "tiles.csv"
        path = self._files.ask(_("Export CSV…"), "CSV (*.csv)", new_name)
        if path is None or not self._catch_up():
            return
        try:
            write_whole(path, export_list(self.pack, self._on_themes, current_language()))
        except OSError as error:
            self._tell(cannot_write(path.name, error), is_problem=True)
        else:
            self._tell(_("Saved in {path}", path=path), is_problem=False)
