"""Opening, saving, resuming and deleting games, with what the user is told when that fails."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from tablee.host.live_match import LiveMatch
from tablee.match.record import Record
from tablee.rules.validation import Unreadable
from tablee.store.causes import cannot_open, cannot_write, cause_of
from tablee.store.game_file import read_record, write_record
from tablee.store.library import SUFFIX, Library, discard, guest_file_of
from tablee.store.storage import NewerFile, set_aside
from tablee.text.language import _
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.banner import Banner
from tablee.ui.app.pages import Pages
from tablee.ui.app.tables import Tables
from tablee.ui.sheets.file_dialog import FileChooser, documents_folder
from tablee.ui.sheets.message import MessageSheet


class SavedGames:
    def __init__(
        self,
        pages: Pages,
        tables: Tables,
        library: Library,
        adjustments: Adjustments,
        banner: Banner,
        bring_guests_back: Callable[[Path], None],
    ) -> None:
        self._bring_guests_back = bring_guests_back
        self._pages = pages
        self._tables = tables
        self._library = library
        self._settings = adjustments.settings
        self._save_settings = adjustments.save
        self._banner = banner

    def open(self, path: Path) -> None:
        """The file itself is only read: play goes on in an autosave."""
        self._tables.if_nothing_is_lost(partial(self._open, path))

    def _open(self, path: Path) -> None:
        try:
            record = read_record(path)
            live = LiveMatch.resumed(record)
        except (OSError, Unreadable) as error:
            self._tell(cannot_open(path.name, error))
            return
        is_own = path in self._library.unfinished()
        goes_on_among_bots = is_own and guest_file_of(path).exists()
        if live.match.state.result() or (live.is_given_up and not goes_on_among_bots):
            self._tables.replay(record)
            return
        # Only our own autosave opens a table to the network, and never a file that came from elsewhere.
        slot = self._library.claim(path, record.setup.game) if is_own else None
        if slot and guest_file_of(slot).exists():
            self._bring_guests_back(slot)
        else:
            self._tables.sit_at(live, slot)

    def ask_to_open(self) -> None:
        folders = [self._own_folder(), *self._library.folders_of_games()]
        with_games = (folder for folder in folders if any(folder.glob(f"*{SUFFIX}")))
        if path := self._ask(_("Open a game"), next(with_games, folders[0])):
            self.open(path)

    def ask_to_save(self) -> None:
        if record := self._tables.record():
            self.ask_where_to_save(record)

    def ask_where_to_save(self, record: Record) -> None:
        if path := self._ask(_("Save the game"), self._own_folder(), f"{record.setup.game}-{date.today()}{SUFFIX}"):
            try:
                write_record(path, record)
            except OSError as error:
                self._tell(cannot_write(path.name, error))
            else:
                self._settings.games_folder = str(path.parent)
                self._save_settings()
                self._banner.tell(_("Your game is saved in {path}", path=path))

    def _own_folder(self) -> Path:
        last = self._settings.games_folder
        return Path(last) if last and os.path.isdir(last) else documents_folder()  # noqa: PTH112 - it never raises

    def _ask(self, title: str, folder: Path, new_name: str = "") -> Path | None:
        with self._pages.paused():
            return FileChooser(self._pages.ground, folder).ask(
                title, _("Tablée games") + f" (*{SUFFIX} *.json)", new_name
            )

    def ask_to_discard(self, path: Path, then: Callable[[], None]) -> None:
        def delete() -> None:
            try:
                discard(path)
            except OSError as error:
                self._banner.warn(cannot_write(path.name, error))
            then()

        question = _("This unfinished game will be gone for good.")
        self._pages.sheets.open(
            MessageSheet(self._pages.ground, _("Delete this game?"), question, (_("Delete"), delete))
        )

    def report_damage(self, path: Path, error: OSError | Unreadable) -> None:
        """A damaged autosave is set aside. One that is only out of reach, or from a newer version, stays for later."""
        if isinstance(error, FileNotFoundError):
            return
        if not isinstance(error, OSError | NewerFile):
            with suppress(OSError):
                path = set_aside(path)
        self._banner.warn(
            _("A saved game cannot be opened: {cause}. It is kept in {path}", cause=cause_of(error), path=path)
        )

    def _tell(self, text: str) -> None:
        self._pages.sheets.open(MessageSheet(self._pages.ground, _("That did not work"), text))
