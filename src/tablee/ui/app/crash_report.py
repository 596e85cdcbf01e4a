"""What is written down after an error that nothing caught."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import gettempdir

from tablee.match.record import Record
from tablee.store.game_file import write_record
from tablee.store.library import Library
from tablee.text.language import _


def report_crash(library: Library, record: Record | None, error: BaseException) -> str:
    """Saves the game and the error's details, in the temporary folder if need be, and says where."""
    stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    lines = [_("Tablée met an error that it did not expect.")]
    for folder in (library.folder / "logs", Path(gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            log = folder / f"tablee-{stamp}.log"
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.writelines(traceback.format_exception(error))
            if record:
                write_record(log.with_suffix(".tablee"), record)
                lines.append(_("Your game is saved in {path}", path=log.with_suffix(".tablee")))
            return "\n\n".join([*lines, _("The details are in {path}", path=log)])
    return "\n\n".join([*lines, _("Neither the game nor the details could be written to disk.")])
