"""Keeps a host's game saved, and says when it cannot."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tablee.host.host import Host
from tablee.store.filing import file_ended_game, save_game
from tablee.store.library import Library
from tablee.store.writing import remove

log = logging.getLogger(__name__)


class Autosave:
    def __init__(self, host: Host, library: Library, slot: Path | None, failed: Callable[[OSError], None]) -> None:
        """`failed` is called once for each spell of trouble, not at every move."""
        self.slot = slot or library.new_slot(host.live.setup.game)
        self.is_saved = True
        self._live = host.live
        self._library = library
        self._failed = failed
        host.on_change = self.save

    def save(self) -> None:
        if not self._live.setup.people:
            return
        save = file_ended_game if self._live.is_given_up else save_game
        try:
            save(self._library, self.slot, self._live.record(), self._live.match.state.result())
        except OSError as error:
            if self.is_saved:
                log.info("the game could not be saved: %s", error.strerror)
                self._failed(error)
            self.is_saved = False
        else:
            self.is_saved = True

    def has_unsaved_moves(self) -> bool:
        """Tries once more before it says so."""
        if not self.is_saved:
            self.save()
        return not self.is_saved and self._live.is_begun

    def discard(self) -> None:
        with suppress(OSError):
            remove(self.slot)

    def leave(self) -> None:
        """A game that nobody has touched is not worth offering again."""
        if not self._live.is_begun:
            self.discard()
