"""The editor for the players' own packs. Every change is written at once."""

import secrets
from collections.abc import Sequence

from attrs import evolve
from PySide6.QtWidgets import QHBoxLayout, QLayout, QLineEdit, QListWidget, QPushButton, QVBoxLayout, QWidget

from tablee.control.causes import cannot_write, cause_of
from tablee.control.toque.lists import entry_from, export_list, import_list, row_of, with_entry
from tablee.control.toque.spreadsheet import ListError, read_list
from tablee.control.toque.store import PackStore
from tablee.rules.reading import plain_text
from tablee.rules.toque.custom import MAX_TITLE, CustomPack, CustomTheme, CustomTile
from tablee.text.language import _, current_language, ngettext
from tablee.ui.file_dialog import FileChooser
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.toque.entry_form import EntryForm
from tablee.ui.widgets import drop_down, label, push_button, segments

Entry = CustomTile | CustomTheme


class PackEditor(Sheet):
    paper_width = 980

    def __init__(self, parent: QWidget, store: PackStore) -> None:
        super().__init__(parent)
        self._store, self._files = store, FileChooser(self)
        self.pack = next(iter(store.read()[0]), None) or self._blank()
        self._on_themes = False
        self._editing: Entry | None = None
        self._typed: dict[str, str] = {}
        self.message, self._is_problem = "", False

    @staticmethod
    def _blank() -> CustomPack:
        return CustomPack(secrets.token_hex(4), _("My pack"))

    @property
    def _entries(self) -> Sequence[Entry]:
        return self.pack.themes if self._on_themes else self.pack.tiles

    def title(self) -> str:
        return _("Your own words")

    def buttons(self) -> list[QPushButton]:
        return [
            push_button(_("Import CSV…"), self._import),
            push_button(_("Export CSV…"), self._export),
            push_button(_("Done"), self._finish),
            *[push_button(_("Remove"), self._remove) for _entry in filter(None, [self._editing])],
            push_button(_("Update") if self._editing else _("Add"), self._commit, "primary"),
        ]

    def body(self) -> QLayout:
        packs = {each.id: each for each in (*self._store.read()[0], self.pack)}
        name = QLineEdit(self.pack.name, maxLength=MAX_TITLE)
        name.textEdited.connect(
            lambda text: self._keep(evolve(self.pack, name=plain_text(text).strip() or _("My pack")))
        )
        top = QHBoxLayout()
        top.addWidget(
            drop_down(
                {key: each.name for key, each in packs.items()}, self.pack.id, lambda key: self._turn_to(packs[key])
            )
        )
        top.addWidget(label(_("Name"), "caption"))
        top.addWidget(name, stretch=1)
        top.addWidget(push_button(_("New pack"), lambda: self._turn_to(self._blank())))
        top.addWidget(push_button(_("Delete"), self._ask_to_delete))

        counts = {
            False: ngettext("{count} tile", "{count} tiles", len(self.pack.tiles)),
            True: ngettext("{count} theme", "{count} themes", len(self.pack.themes)),
        }
        self.entries = QListWidget()
        self.entries.addItems(
            [_("+ New"), *(each.word if isinstance(each, CustomTile) else each.title for each in self._entries)]
        )
        self.entries.setCurrentRow(self._entries.index(self._editing) + 1 if self._editing else 0)
        self.entries.currentRowChanged.connect(lambda row: self._edit(self._entries[row - 1] if row > 0 else None))
        left = QVBoxLayout()
        left.addWidget(segments(counts, self._on_themes, self._show_kind))
        left.addWidget(self.entries)
        self.form = EntryForm(self, self.pack, self._on_themes, self._typed)
        middle = QHBoxLayout()
        middle.addLayout(left, stretch=2)
        middle.addWidget(self.form, stretch=5)

        advice = (
            _("To teach the bots, name four or five tiles that suit it.")
            if self._on_themes
            else _("To teach the bots, name a tile that it resembles, or pick a few tags.")
        )
        layout = QVBoxLayout()
        layout.addLayout(top)
        layout.addLayout(middle)
        layout.addWidget(label(self.message or advice, "problem" if self._is_problem else "help", wraps=True))
        return layout

    def _tell(self, message: str, is_problem: bool) -> None:
        self.message, self._is_problem, self._typed = message, is_problem, self.form.row()
        self.rebuild_soon()

    def _edit(self, entry: Entry | None) -> None:
        self._tell("", is_problem=False)
        self._editing, self._typed = entry, row_of(self.pack, entry, current_language()) if entry else {}

    def _show_kind(self, themes: bool) -> None:
        self._on_themes = themes
        self._edit(None)

    def _turn_to(self, pack: CustomPack) -> None:
        self.pack = pack
        self._edit(None)

    def _keep(self, pack: CustomPack) -> bool:
        try:
            self._store.write(pack)
        except OSError as error:
            self._tell(cannot_write(pack.name, error), is_problem=True)
            return False
        self.pack = pack
        return True

    def _commit(self) -> bool:
        try:
            entry = entry_from(self.pack, self.form.row())
            if entry.id != (self._editing and self._editing.id) and any(each.id == entry.id for each in self._entries):
                raise ListError(_("the pack has that one already"))
            pack = with_entry(self.pack, evolve(entry, id=self._editing.id) if self._editing else entry)
        except ListError as error:
            self._tell(_("Not added: {cause}.", cause=error), is_problem=True)
            return False
        if kept := self._keep(pack):
            self._edit(None)
        return kept

    def _finish(self) -> None:
        """What was typed and not yet added is not thrown away."""
        row = self.form.row()
        if not (row.get("word") or row.get("title")) or self._commit():
            self.closed.emit()

    def _remove(self) -> None:
        assert self._editing
        gone = self._editing.id
        themes = (
            evolve(each, tiles=tuple(tile for tile in each.tiles if tile != gone))
            for each in self.pack.themes
            if each.id != gone
        )
        if self._keep(
            evolve(self.pack, tiles=tuple(tile for tile in self.pack.tiles if tile.id != gone), themes=tuple(themes))
        ):
            self._edit(None)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            try:
                self._store.delete(self.pack)
            except OSError as error:
                self._tell(cannot_write(self.pack.name, error), True)
            else:
                self._turn_to(next(iter(self._store.read()[0]), None) or self._blank())

        question = _("“{name}” will be gone for good. Saved games keep their own copy of it.", name=self.pack.name)
        self.opens.emit(MessageSheet(self.host, _("Delete this pack?"), question, (_("Delete"), delete)))

    def _import(self) -> None:
        if (path := self._files.ask(_("Import CSV…"), "CSV (*.csv *.tsv *.txt)")) is None:
            return
        try:
            imported = import_list(self.pack, read_list(path))
        except (OSError, ListError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else error
            self._tell(_("Nothing was imported from {file}: {cause}.", file=path.name, cause=cause), is_problem=True)
            return
        if self._keep(imported.pack):
            self._show_kind(isinstance(imported.entries[0], CustomTheme))
            self.message = ngettext("{count} row imported.", "{count} rows imported.", len(imported.entries))
            if imported.ignored:
                self.message += " " + _("Columns left out: {names}.", names=", ".join(imported.ignored))

    def _export(self) -> None:
        if path := self._files.ask(_("Export CSV…"), "CSV (*.csv)", "themes.csv" if self._on_themes else "tiles.csv"):
            try:
                path.write_bytes(export_list(self.pack, self._on_themes, current_language()))
            except OSError as error:
                self._tell(cannot_write(path.name, error), True)
            else:
                self._tell(_("Saved in {path}", path=path), is_problem=False)
