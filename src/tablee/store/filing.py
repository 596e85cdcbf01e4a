"""Puts a game in the library as it goes on and once it ends, and reads its results back."""

import hashlib
from datetime import UTC, datetime
from pathlib import Path

from tablee.bots.contract import ALL_LEVELS
from tablee.match.record import Record
from tablee.rules.contract import Result
from tablee.rules.validation import Unreadable, require
from tablee.store import statistics
from tablee.store.game_file import read_record, write_record
from tablee.store.library import SUFFIX, Library
from tablee.store.statistics import NO_BOTS, Played, played_from
from tablee.store.storage import read_file, write_file


def save_game(library: Library, slot: Path, record: Record, result: Result | None) -> None:
    """Raises `OSError`, and then leaves the last good save as it was."""
    if result is None:
        write_record(slot, record)
    else:
        file_ended_game(library, slot, record, result)


def file_ended_game(library: Library, slot: Path, record: Record, result: Result | None) -> None:
    """One that was given up has no result. Raises as `save_game` does."""
    name = _name_of(record)
    finished = library.folder / "finished" / f"{name}{SUFFIX}"
    if not finished.exists():
        count_game(library, record, result)
    elif result is None or not _carries_on(record, finished):
        finished = finished.with_stem(f"{name}-again")  # the ending that counted stays
    write_record(finished, record)
    slot.unlink(missing_ok=True)


def finished_copy(library: Library, record_id: str) -> Path | None:
    """The latest ending of that game."""
    return library.last_finished("*", _digest(record_id))


def _digest(identity: str | int) -> str:
    return hashlib.sha256(ascii(identity).encode()).hexdigest()[:16]


def _name_of(record: Record) -> str:
    return f"{record.setup.game}-{_digest(record.id or record.seed)}"


def count_game(library: Library, record: Record, result: Result | None) -> None:
    """A game counts once, at its first finish or once it is resigned."""
    path = library.folder / "results" / f"{_name_of(record)}.json"
    played = played_from(record, result, datetime.now(UTC).isoformat())
    if played and not path.exists():
        write_file(path, statistics.FORMAT, statistics.VERSION, played)


def read_results(library: Library, game: str) -> tuple[list[Played], int]:
    """The oldest first, and how many files could not be read. Those are left where they are."""
    results = []
    unreadable = 0
    for path in library.results(game):
        try:
            played = read_file(path, statistics.FORMAT, statistics.VERSION, Played)
            require(played.level in (*ALL_LEVELS, NO_BOTS) and played.score >= 0, "an impossible result")
            results.append(played)
        except (OSError, Unreadable):
            unreadable += 1
    return sorted(results, key=lambda played: played.finished), unreadable


def _carries_on(record: Record, earlier: Path) -> bool:
    """Whether it is that game, perhaps with more rounds."""
    try:
        moves = read_record(earlier).moves
    except Unreadable:
        return False
    return record.moves[: len(moves)] == moves
