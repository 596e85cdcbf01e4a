"""Strict reading of JSON from outside, with errors that name the field."""

import json
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sized
from itertools import chain
from typing import Any, TypeVar

T = TypeVar("T")
Piece = TypeVar("Piece", bound=Hashable)

MAX_JSON_BYTES = 4_000_000
MAX_NESTING = 50
MAX_KEYS = 1000
MAX_NUMBER = 2**63


class Unreadable(ValueError):
    """Data that cannot be what it claims to be. The message says why."""


class NotJson(Unreadable):
    pass


class TooLarge(Unreadable):
    pass


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Unreadable(problem)


def require_one_each(players: int, **fields: Sized | None) -> None:
    for name, values in fields.items():
        require(values is None or len(values) == players, f"{name} needs one entry for each of the {players} seats")


def require_seat(name: str, seat: int | None, players: int) -> None:
    require(seat is None or 0 <= seat < players, f"{name} must be a seat from 0 to {players - 1}")


def require_in_box(pieces: Iterable[Piece], box: Mapping[Piece, int], kind: str) -> None:
    for piece, count in Counter(pieces).items():
        require(piece in box, f"unknown {kind} {piece!r:.60}")
        require(count <= box[piece], f"{kind} {piece!r} appears {count} times, and the box holds {box[piece]}")


def plain_text(typed: str) -> str:
    """Without the characters that cannot be shown on one line."""
    return "".join(letter for letter in typed if unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp"))


def whole_number(text: str) -> int | None:
    """Plain digits only: `int` also takes signs, underscores and other scripts."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None


def load_json(raw: bytes) -> Any:
    too_deep = TooLarge(f"nested too deeply: more than {MAX_NESTING} levels")
    if len(raw) > MAX_JSON_BYTES:
        raise TooLarge(f"more than {MAX_JSON_BYTES} bytes")
    try:
        data = json.loads(raw)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise NotJson(f"not valid JSON: {error}") from None
    level = [data] if type(data) in (list, dict) else []
    for _ in range(MAX_NESTING):
        inside = chain.from_iterable(each.values() if type(each) is dict else each for each in level if each)
        level = [value for value in inside if type(value) is list or type(value) is dict]
    if level:
        raise too_deep
    return data


def structure(data: Any, shape: type[T]) -> T:
    from tablee.rules import converter  # slow to import, and a first window needs none of it

    return converter.structure(data, shape)
