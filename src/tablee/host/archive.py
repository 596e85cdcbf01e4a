"""Where an evening is saved: nowhere, in one named file, or in the library."""

import logging
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from attrs import evolve

from tablee.host.live_match import LiveMatch
from tablee.match.record import Record
from tablee.protocol.evening import HOST
from tablee.store.filing import count_resignation, save_game
from tablee.store.game_file import write_record
from tablee.store.guest_file import GuestFile, write_guests
from tablee.store.library import Library, discard, guest_file_of
from tablee.store.players import Player, household_if_readable
from tablee.store.seen import seen_lately

log = logging.getLogger(__name__)


class Archive:
    """This one saves nothing."""

    def save(self, guests: GuestFile, live: LiveMatch | None) -> None:
        pass

    def put_away(self, live: LiveMatch | None) -> None:
        """That game, if there was one, is about to be followed by another."""

    def close(self, live: LiveMatch | None) -> None:
        """The host has ended the evening."""

    def seen_lately(self, game: str) -> tuple[str, ...]:
        return ()

    def player_called(self, name: str) -> Player | None:
        """Someone who has played here before."""
        return None


class FileArchive(Archive):
    def __init__(self, path: Path, failed: Callable[[OSError], None]) -> None:
        """`failed` is called once for each spell of trouble. The evening goes on meanwhile."""
        self.path = path
        self._failed = failed
        self._is_saved = True
        self._guests: GuestFile | None = None  # as last written
        self._record: Record | None = None

    def save(self, guests: GuestFile, live: LiveMatch | None) -> None:
        """The guests go first: a crash between the two files may then raise a turn, but never lowers one."""
        record = live.record() if live else None
        try:
            if guests != self._guests or not guest_file_of(self.path).exists():
                write_guests(self.path, guests)
                self._guests = guests
            if live and record and record != self._record:
                self._write_game(live, record)
                self._record = record
        except OSError as error:
            self._report(error)
        else:
            self._is_saved = True

    def put_away(self, live: LiveMatch | None) -> None:
        """A finished game stays, as NAME-1.tablee and so on."""
        if live is None:
            return
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        try:
            write_record(next(name for name in names if not name.exists()), live.record())
        except OSError as error:
            self._report(error)

    def _write_game(self, live: LiveMatch, record: Record) -> None:
        write_record(self.path, record)

    def _report(self, error: OSError) -> None:
        if self._is_saved:
            log.info("the evening could not be saved: %s", error.strerror)
            self._failed(error)
        self._is_saved = False


class LibraryArchive(FileArchive):
    """Each game has a slot of its own, so one that is left for another can be taken up later, with its guests."""

    def __init__(self, library: Library, slot: Path, failed: Callable[[OSError], None]) -> None:
        super().__init__(slot, failed)
        self._library = library

    def put_away(self, live: LiveMatch | None) -> None:
        self._discard_unless(live is not None and (live.is_begun or bool(live.match.played)))
        self.path = self._library.new_slot("together")

    def close(self, live: LiveMatch | None) -> None:
        self._discard_unless(live is not None and (live.is_begun or any(seat.guest for seat in live.setup.seats)))

    def seen_lately(self, game: str) -> tuple[str, ...]:
        return seen_lately(self._library, game)

    def player_called(self, name: str) -> Player | None:
        return household_if_readable(self._library).called(name)

    def _discard_unless(self, is_worth_keeping: bool) -> None:
        """A finished game has left its slot already, and needs its guests no more."""
        with suppress(OSError):
            if is_worth_keeping and self.path.exists() and self._guests:
                write_guests(self.path, evolve(self._guests, is_open=False))
            else:
                discard(self.path)

    def _write_game(self, live: LiveMatch, record: Record) -> None:
        if record.setup.people:
            save_game(self._library, self.path, record, live.match.state.result())
        own_seats = record.setup.seats_of(HOST)
        if own_seats and set(own_seats) <= set(record.resigned):
            count_resignation(self._library, record)
