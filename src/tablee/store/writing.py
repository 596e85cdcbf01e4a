"""Writes a file whole or not at all, so that a full disk or a killed program never harms the one that was there."""

import os
import secrets
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Raises `OSError`. A file that is replaced keeps its permissions, and a link goes on pointing to it."""
    target = Path(os.path.realpath(path))
    _sweep_once(target.parent)
    while not _replace(target, content):
        pass


def _replace(target: Path, content: bytes) -> bool:
    """False if another program, as it started, swept the part away."""
    part = target.with_name(f".tablee-{secrets.token_hex(8)}.part")
    try:
        with part.open("xb") as file:
            with suppress(OSError):  # there may be no file yet, or no permissions on this kind of disk
                shutil.copymode(target, part)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        try:
            part.replace(target)
        except FileNotFoundError:
            if part.exists():
                raise
            return False
        return True
    finally:
        part.unlink(missing_ok=True)


@cache
def _sweep_once(folder: Path) -> None:
    _remove(folder, ".tablee-*.part")


def sweep_own_folder(folder: Path) -> None:
    """Removes the parts that a killed program left. Only for Tablée's own folders, where every part is its own."""
    _remove(folder, "**/.*.part")


def _remove(folder: Path, pattern: str) -> None:
    with suppress(OSError):
        for part in folder.glob(pattern):
            part.unlink(missing_ok=True)
