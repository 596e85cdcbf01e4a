"""Puts a game in the library as it goes on and once it ends, and reads back how it ended."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from tablee.match.match import Match
from tablee.match.record import Record
from tablee.rules.contract import Result
from tablee.rules.validation import Unreadable
from tablee.store.game_file import read_record, write_record
from tablee.store.library import Library
from tablee.store.players import enrol_guests
from tablee.store.results import Played, Summary, played_from, read_result, upgraded, write_result
from tablee.store.writing import remove

AGAIN = "-again"


def save_game(library: Library, slot: Path, record: Record, result: Result | None) -> None:
    """Raises `OSError`, and then leaves the last good save as it was."""
    if result is None:
        write_record(slot, record)
    else:
        file_ended_game(library, slot, record, result)


def file_ended_game(library: Library, slot: Path, record: Record, result: Result | None) -> None:
    """A game counts once, at its first end. One that was given up has no result. Raises as `save_game` does."""
    name = _name_for(record)
    if not library.record_of(name).exists():
        if record.resigned or not library.result_of(name).exists():  # a game may have gone on after a resignation
            write_result(library.result_of(name), _played(library, record, result))
    elif result is None or not _carries_on(record, library.record_of(name)):
        name += AGAIN  # the ending that counted stays
        write_result(library.result_of(name), _played(library, record, result).uncounted())
    write_record(library.record_of(name), record)
    remove(slot)


def count_resignation(library: Library, record: Record) -> None:
    """From a game that the others may never finish."""
    path = library.result_of(_name_for(record))
    if not path.exists():
        write_result(path, _played(library, record, result=None))


def finished_copy(library: Library, record_id: str) -> Path | None:
    """The latest ending of that game."""
    return library.last_finished("*", _digest(record_id))


def name_of(game: str, identity: str | int) -> str:
    """What a game's record and its result are both called."""
    return f"{game}-{_digest(identity)}"


def read_played(library: Library, name: str) -> Played:
    """Raises `OSError` or `Unreadable`. A record with no result is one that an earlier release did not count."""
    try:
        stored = read_result(library.result_of(name))
    except FileNotFoundError:
        record, result = _ending(library, name)
        finished = datetime.fromtimestamp(library.record_of(name).stat().st_mtime, UTC)
        return played_from(record, result, finished.isoformat(), players={}).uncounted()
    if not isinstance(stored, Summary):
        return stored
    with suppress(OSError, Unreadable):
        return upgraded(stored, *_ending(library, name))
    return upgraded(stored, None, None)


def _ending(library: Library, name: str) -> tuple[Record, Result | None]:
    record = read_record(library.record_of(name))
    return record, Match.replayed(record).state.result()


def _played(library: Library, record: Record, result: Result | None) -> Played:
    household = enrol_guests(library, record.setup)
    players = {seat: player.id for seat, player in household.players_at(record.setup).items()}
    return played_from(record, result, datetime.now(UTC).isoformat(), players)


def _name_for(record: Record) -> str:
    return name_of(record.setup.game, record.id or record.seed)


def _digest(identity: str | int) -> str:
    return hashlib.sha256(ascii(identity).encode()).hexdigest()[:16]


def _carries_on(record: Record, earlier: Path) -> bool:
    """Whether it is that game, perhaps with more rounds."""
    try:
        moves = read_record(earlier).moves
    except Unreadable:
        return False
    return record.moves[: len(moves)] == moves
