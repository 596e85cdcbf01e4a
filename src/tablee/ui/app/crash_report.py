"""What is written down after an error that nothing caught."""

import logging
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import gettempdir

from PySide6.QtCore import QTimer

from tablee.match.record import Record
from tablee.store.game_file import write_record
from tablee.store.library import Library
from tablee.text.language import _
from tablee.ui.app.pages import Pages
from tablee.ui.app.tables import Tables
from tablee.ui.sheets.message import MessageSheet

log = logging.getLogger(__name__)


class Crashes:
    def __init__(self, pages: Pages, tables: Tables, library: Library, show_home: Callable[[], None]) -> None:
        self._pages = pages
        self._tables = tables
        self._library = library
        self._show_home = show_home
        self._is_reporting = False

    def report(self, error: BaseException) -> None:
        """One report is enough, however often the fault repeats."""
        if self._is_reporting:
            return
        self._is_reporting = True
        log.error("an unexpected %s", type(error).__name__)  # its message might quote a secret
        if self._tables.autosave:
            self._tables.autosave.save()
        words = _write_report(self._library, self._tables.record(), error)
        sheet = MessageSheet(self._pages.ground, _("Something went wrong"), words)
        sheet.destroyed.connect(lambda: setattr(self, "_is_reporting", False))
        QTimer.singleShot(0, sheet, partial(self._show, sheet))

    def _show(self, sheet: MessageSheet) -> None:
        self._show_home()
        self._pages.sheets.open(sheet)


def _write_report(library: Library, record: Record | None, error: BaseException) -> str:
    """Saves the game and the error's details, in the temporary folder if need be, and says where."""
    stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    lines = [_("Tablée met an error that it did not expect.")]
    for folder in (library.folder / "logs", Path(gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            details = folder / f"tablee-{stamp}.log"
            with details.open("a", encoding="utf-8", errors="replace") as file:
                file.writelines(traceback.format_exception(error))
            if record:
                write_record(details.with_suffix(".tablee"), record)
                lines.append(_("Your game is saved in {path}", path=details.with_suffix(".tablee")))
            return "\n\n".join([*lines, _("The details are in {path}", path=details)])
    return "\n\n".join([*lines, _("Neither the game nor the details could be written to disk.")])
