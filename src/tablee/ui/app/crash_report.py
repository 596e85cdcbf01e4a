"""Keeps the game on the table saved, and tells the user when it cannot."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import gettempdir

from tablee.control.controller import Controller
from tablee.store.causes import cause_of
from tablee.store.game_file import write_record
from tablee.store.library import Library
from tablee.text.language import _


class Keeper:
    def __init__(
        self, library: Library, controller: Controller, slot: Path | None, warn: Callable[[str], None]
    ) -> None:
        self.controller, self._library, self._warn = controller, library, warn
        self.slot = slot or library.new_slot(controller.setup.game)
        self.is_saved = True
        controller.on_change = self.save

    def save(self) -> None:
        if not self.controller.setup.people:
            return
        try:
            self._library.keep(self.slot, self.controller.record(), self.controller.result)
        except OSError as error:
            if self.is_saved:  # once for each spell of trouble, not at every move
                self._warn(
                    _(
                        "The game could not be saved: {cause}. You can play on; Ctrl+S saves it elsewhere.",
                        cause=cause_of(error),
                    )
                )
            self.is_saved = False
        else:
            self.is_saved = True

    def leave(self) -> None:
        """A game that nobody has touched is not worth offering again."""
        self.controller.on_change = self.controller.on_answer = lambda: None
        if not self.controller.is_begun:
            self.is_saved = True
            with suppress(OSError):
                self.slot.unlink(missing_ok=True)


def report_crash(library: Library, keeper: Keeper | None, error: BaseException) -> str:
    """Saves the game and the error's details, in the temporary folder if need be, and says where."""
    stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    lines = [_("Tablée met an error that it did not expect.")]
    for folder in (library.folder / "logs", Path(gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            log = folder / f"tablee-{stamp}.log"
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.writelines(traceback.format_exception(error))
            if keeper:
                keeper.save()
                write_record(log.with_suffix(".tablee"), keeper.controller.record())
                lines.append(_("Your game is saved in {path}", path=log.with_suffix(".tablee")))
            return "\n\n".join([*lines, _("The details are in {path}", path=log)])
    return "\n\n".join([*lines, _("Neither the game nor the details could be written to disk.")])
