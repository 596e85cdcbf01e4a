"""The folder of autosaves, finished games and results.

Each is a file of its own, named by the program alone, so that two windows never write to the same one.
"""

import hashlib
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from tablee.bots.contract import ALL_LEVELS
from tablee.match.record import Record
from tablee.rules.contract import Result
from tablee.rules.validation import Unreadable, require
from tablee.store import statistics
from tablee.store.game_file import read_record, write_record
from tablee.store.statistics import NO_BOTS, Played, played_from
from tablee.store.storage import read_file, write_file

SUFFIX = ".tablee"


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # another window may take it away meanwhile
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def _carries_on(record: Record, earlier: Path) -> bool:
    """Whether it is that game, perhaps with more rounds."""
    try:
        moves = read_record(earlier).moves
    except Unreadable:
        return False
    return record.moves[: len(moves)] == moves


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def unfinished(self) -> list[Path]:
        return _newest_first(self.folder / "unfinished", f"*{SUFFIX}")

    def folders_of_games(self) -> list[Path]:
        return [self.folder / "finished", self.folder / "unfinished"]

    def last_finished(self, game: str) -> Path | None:
        return next(iter(_newest_first(self.folder / "finished", f"{game}-*{SUFFIX}")), None)

    def new_slot(self, game: str) -> Path:
        return self.folder / "unfinished" / f"{game}-{secrets.token_hex(8)}{SUFFIX}"

    def claim(self, path: Path, game: str) -> Path:
        """Takes an autosave under a new name. If another window is still playing it, each goes on with its own file."""
        slot = self.new_slot(game)
        with suppress(OSError):
            path.rename(slot)
        return slot

    def save(self, slot: Path, record: Record, result: Result | None) -> None:
        """Raises `OSError`, and then leaves the last good save as it was."""
        if result is None:
            write_record(slot, record)
            return
        name = f"{record.setup.game}-{hashlib.sha256(ascii(record.id or record.seed).encode()).hexdigest()[:16]}"
        finished = self.folder / "finished" / f"{name}{SUFFIX}"
        if not finished.exists():
            self._count(name, record, result)
        elif not _carries_on(record, finished):
            finished = finished.with_stem(f"{name}-again")  # the ending that counted stays
        write_record(finished, record)
        slot.unlink(missing_ok=True)

    def _count(self, name: str, record: Record, result: Result) -> None:
        """A game counts once, at its first finish."""
        path = self.folder / "results" / f"{name}.json"
        played = played_from(record, result, datetime.now(UTC).isoformat())
        if played and not path.exists():
            write_file(path, statistics.FORMAT, statistics.VERSION, played)

    def results(self, game: str) -> tuple[list[Played], int]:
        """The oldest first, and how many files could not be read. Those are left where they are."""
        results = []
        unreadable = 0
        for path in _newest_first(self.folder / "results", f"{game}-*.json"):
            try:
                played = read_file(path, statistics.FORMAT, statistics.VERSION, Played)
                require(played.level in (*ALL_LEVELS, NO_BOTS) and played.score >= 0, "an impossible result")
                results.append(played)
            except (OSError, Unreadable):
                unreadable += 1
        return sorted(results, key=lambda played: played.finished), unreadable
