"""The folder of autosaves, finished games and results.

Each is a file of its own, named by the program alone, so that two windows never write to the same one.
"""

import secrets
from contextlib import suppress
from pathlib import Path

from tablee.store.patience import patiently
from tablee.store.writing import remove

SUFFIX = ".tablee"
GUESTS_SUFFIX = ".guests"


def guest_file_of(save: Path) -> Path:
    return save.with_name(save.name + GUESTS_SUFFIX)


def discard(save: Path) -> None:
    """Raises `OSError`."""
    remove(save)
    remove(guest_file_of(save))


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # another window may take it away meanwhile
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.finished = folder / "finished"
        self.results = folder / "results"

    def unfinished(self) -> list[Path]:
        return _newest_first(self.folder / "unfinished", f"*{SUFFIX}")

    def evenings(self) -> list[Path]:
        """The slots that have guests. One has no game if its host died in the lobby, or at the final scores."""
        return [path.with_suffix("") for path in _newest_first(self.folder / "unfinished", f"*{GUESTS_SUFFIX}")]

    def folders_of_games(self) -> list[Path]:
        return [self.finished, self.folder / "unfinished"]

    def last_finished(self, game: str, digest: str = "") -> Path | None:
        return next(iter(_newest_first(self.finished, f"{game}-{digest}*{SUFFIX}")), None)

    def record_of(self, name: str) -> Path:
        return self.finished / f"{name}{SUFFIX}"

    def result_of(self, name: str) -> Path:
        return self.results / f"{name}.json"

    def new_slot(self, game: str) -> Path:
        return self.folder / "unfinished" / f"{game}-{secrets.token_hex(8)}{SUFFIX}"

    def claim(self, path: Path, game: str) -> Path:
        """Takes an autosave under a new name. If another window is still playing it, each goes on with its own file."""
        slot = self.new_slot(game)
        with suppress(OSError):
            patiently(lambda: path.rename(slot))
            patiently(lambda: guest_file_of(path).rename(guest_file_of(slot)))
        return slot
