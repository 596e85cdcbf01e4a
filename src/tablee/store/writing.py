"""Writes a file whole or not at all, so that a full disk or a killed program never harms the one that was there."""

import os
import secrets
import shutil
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from tablee.store.patience import patiently

OWNER_ONLY = 0o600
USUAL = 0o666  # less the umask


def write_whole(path: Path, content: bytes, is_private: bool = False) -> None:
    """Raises `OSError`. A file that is replaced keeps its permissions, and a link goes on pointing to it."""
    target = Path(os.path.realpath(path))
    _sweep_once(target.parent)
    while not _replace(target, content, is_private):
        pass


def _replace(target: Path, content: bytes, is_private: bool) -> bool:
    """False if another program, as it started, swept the part away."""
    part = target.with_name(f".tablee-{secrets.token_hex(8)}.part")
    try:
        with open(part, "xb", opener=partial(os.open, mode=OWNER_ONLY if is_private else USUAL)) as file:
            if not is_private:
                with suppress(OSError):  # there may be no file yet, or no permissions on this kind of disk
                    shutil.copymode(target, part)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        try:
            patiently(partial(part.replace, target))
        except FileNotFoundError:
            if part.exists():
                raise
            return False
        return True
    finally:
        remove(part)


def remove(path: Path) -> None:
    """If it is there. Raises `OSError`."""
    patiently(partial(path.unlink, missing_ok=True))


@cache
def _sweep_once(folder: Path) -> None:
    _sweep(folder, ".tablee-*.part")


def sweep_own_folder(folder: Path) -> None:
    """Removes the parts that a killed program left. Only for Tablée's own folders, where every part is its own."""
    _sweep(folder, "**/.*.part")


def _sweep(folder: Path, pattern: str) -> None:
    with suppress(OSError):
        for part in folder.glob(pattern):
            part.unlink(missing_ok=True)
