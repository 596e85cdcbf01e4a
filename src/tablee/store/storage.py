"""Versioned JSON files, written whole or not at all."""

import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from attrs import asdict

from tablee.rules.strict_json import MAX_JSON_BYTES, load_json, structure
from tablee.rules.validation import Unreadable, require
from tablee.store.patience import patiently
from tablee.store.writing import write_whole

log = logging.getLogger(__name__)

T = TypeVar("T")


class ForeignFile(Unreadable):
    pass


class NewerFile(Unreadable):
    pass


def write_file(path: Path, kind: str, version: int, content: Any, is_private: bool = False) -> None:
    # A line for each item. `indent` would do that in Python, several times slower, after every move.
    data = {"format": kind, "version": version, **_fields_of(content)}
    text = json.dumps(data, default=_fields_of, ensure_ascii=False, separators=(",\n", ": "))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, f"{text}\n".encode(errors="replace"), is_private)
    log.debug("wrote %s", path)


def _fields_of(value: Any) -> dict[str, Any]:
    return asdict(value, recurse=False)


def read_file(path: Path, kind: str, version: int, shape: type[T]) -> T:
    """For a format whose every version fits one shape. Raises `OSError`, or `Unreadable` with the cause."""
    content: T = read_any_version(path, kind, [shape] * version)
    return content


def read_any_version(path: Path, kind: str, shapes: Sequence[type]) -> Any:
    """There is a shape for each version, from 1. Raises as `read_file` does."""
    log.debug("reading %s", path)
    with patiently(lambda: path.open("rb")) as file:
        data = load_json(file.read(MAX_JSON_BYTES + 1))
    if not isinstance(data, dict) or data.get("format") != kind:
        raise ForeignFile(f"not a {kind} file")
    written = data.get("version")
    require(type(written) is int and written >= 1, "version must be a whole number from 1")
    if data["version"] > len(shapes):
        raise NewerFile(f"written by a newer Tablée (format version {written})")
    return structure(data, shapes[data["version"] - 1])


def set_aside(path: Path) -> Path:
    """Renames a damaged file, without overwriting one that was set aside before."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    log.info("setting %s aside", path)
    return patiently(lambda: path.rename(aside))
