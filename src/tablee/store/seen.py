"""The pieces that this computer has shown lately, so that a new game can begin with others."""

import logging
from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from tablee.rules.validation import Unreadable
from tablee.store.library import Library
from tablee.store.storage import read_file, write_file

log = logging.getLogger(__name__)

FORMAT = "tablee-seen"
VERSION = 1
MOST_REMEMBERED = 500


@frozen
class Seen:
    pieces: tuple[str, ...] = ()  # the latest last


def seen_lately(library: Library, game: str) -> tuple[str, ...]:
    """A file that cannot be read stops no game."""
    try:
        return _read(_path(library, game))
    except (OSError, Unreadable):
        return ()


def note_seen(library: Library, game: str, pieces: Sequence[str]) -> None:
    path = _path(library, game)
    try:
        earlier = [piece for piece in _read(path) if piece not in pieces]
        write_file(path, FORMAT, VERSION, Seen((*earlier, *pieces)[-MOST_REMEMBERED:]))
    except (OSError, Unreadable):
        log.info("%s was left as it is", path)


def _read(path: Path) -> tuple[str, ...]:
    return read_file(path, FORMAT, VERSION, Seen).pieces if path.exists() else ()


def _path(library: Library, game: str) -> Path:
    return library.folder / "seen" / f"{game}.json"
