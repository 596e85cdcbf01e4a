"""Opening, saving, resuming and deleting games, with what the user is told when that fails."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from tablee.bots.thinker import Thinker
from tablee.control.controller import Controller
from tablee.control.replay import Replay
from tablee.match.record import Record
from tablee.rules.validation import Unreadable
from tablee.store.causes import cannot_open, cannot_write, cause_of
from tablee.store.game_file import read_record, write_record
from tablee.store.library import SUFFIX, Library
from tablee.store.storage import NewerFile, set_aside
from tablee.text.language import _
from tablee.ui.sheets.file_dialog import FileChooser, documents_folder
from tablee.ui.sheets.message import MessageSheet

if TYPE_CHECKING:
    from tablee.ui.app.bistro import Bistro


class SavedGames:
    def __init__(self, window: "Bistro", library: Library, thinker: Thinker, save_settings: Callable[[], None]) -> None:
        self._window, self._library, self._thinker = window, library, thinker
        self._save_settings = save_settings

    def open(self, path: Path) -> None:
        """The file itself is only read: play goes on in an autosave."""
        try:
            record = read_record(path)
            controller = Controller.resumed(record, self._thinker)
        except (OSError, Unreadable) as error:
            self._tell(cannot_open(path.name, error))
            return
        if controller.result:
            self._window.replay(Replay(record))
        else:
            is_autosave = path in self._library.unfinished()
            self._window.sit_at(controller, self._library.claim(path, record.setup.game) if is_autosave else None)

    def ask_to_open(self) -> None:
        folders = [self._own_folder(), *self._library.folders_of_games()]
        with_games = (folder for folder in folders if any(folder.glob(f"*{SUFFIX}")))
        if path := self._ask(_("Open a game"), next(with_games, folders[0])):
            self.open(path)

    def ask_to_save(self, record: Record) -> None:
        if path := self._ask(_("Save the game"), self._own_folder(), f"{record.setup.game}-{date.today()}{SUFFIX}"):
            try:
                write_record(path, record)
            except OSError as error:
                self._tell(cannot_write(path.name, error))
            else:
                self._window.settings.games_folder = str(path.parent)
                self._save_settings()
                self._window.warn(_("Your game is saved in {path}", path=path), is_trouble=False)

    def _own_folder(self) -> Path:
        last = self._window.settings.games_folder
        return Path(last) if last and os.path.isdir(last) else documents_folder()  # noqa: PTH112 - it never raises

    def _ask(self, title: str, folder: Path, new_name: str = "") -> Path | None:
        with self._window.paused():
            return FileChooser(self._window, folder).ask(title, _("Tablée games") + f" (*{SUFFIX} *.json)", new_name)

    def ask_to_discard(self, path: Path) -> None:
        def discard() -> None:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                self._window.warn(cannot_write(path.name, error))
            self._window.go_home()

        question = _("This unfinished game will be gone for good.")
        self._window.sheets.open(MessageSheet(self._window, _("Delete this game?"), question, (_("Delete"), discard)))

    def report_damage(self, path: Path, error: OSError | Unreadable) -> None:
        """A damaged autosave is set aside. One that is only out of reach, or from a newer version, stays for later."""
        if isinstance(error, FileNotFoundError):
            return
        if not isinstance(error, OSError | NewerFile):
            with suppress(OSError):
                path = set_aside(path)
        self._window.warn(
            _("A saved game cannot be opened: {cause}. It is kept in {path}", cause=cause_of(error), path=path)
        )

    def _tell(self, text: str) -> None:
        self._window.sheets.open(MessageSheet(self._window, _("That did not work"), text))
