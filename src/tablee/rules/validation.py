"""Checks on what comes from outside, with errors that name the field."""

import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sized
from datetime import date
from typing import TypeVar

Piece = TypeVar("Piece", bound=Hashable)

MAX_KEYS = 1000
MAX_NUMBER = 2**63
YEARS = range(2000, 3000)


class Unreadable(ValueError):
    """Data that cannot be what it claims to be. The message says why."""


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


def is_a_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).year in YEARS
    except ValueError:
        return False
