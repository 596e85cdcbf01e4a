"""Strict reading of JSON from outside, with errors that name the field."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sized
from itertools import chain
from typing import Any, TypeVar, get_args, get_origin

import attrs
from cattrs import Converter, transform_error
from cattrs.cols import mapping_structure_factory
from cattrs.errors import BaseValidationError, IterableValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn

T = TypeVar("T")
Piece = TypeVar("Piece", bound=Hashable)
Hook = Callable[[Any, Any], Any]

MAX_JSON_BYTES = 4_000_000
MAX_NESTING = 50
MAX_KEYS = 1000
MAX_NUMBER = 2**63
_NAMES = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "an object"}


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
    try:
        return _converter.structure(data, shape)
    except BaseValidationError as error:
        problem, _, path = transform_error(error, format_exception=_describe)[0].rpartition(" @ $")
        raise Unreadable(f"{path.lstrip('.'):.80} {problem}") from None


def _describe(error: BaseException, _expected: type | None) -> str:
    return "is missing" if isinstance(error, KeyError) else str(error)


def _only(*kinds: type, then: Hook = lambda value, _shape: value) -> Hook:
    """cattrs would turn "3" into 3 and a string into a list; here either is a mistake."""

    def hook(value: Any, shape: Any) -> Any:
        require(type(value) in kinds, "must be " + " or ".join(_NAMES[kind] for kind in kinds))
        require(type(value) is not int or abs(value) < MAX_NUMBER, "is too large")
        require(type(value) is not dict or len(value) <= MAX_KEYS, "has too many keys")
        return then(value, shape)

    return hook


def _sequence_factory(shape: Any, converter: Converter) -> Hook:
    """Stops at the first bad item, where cattrs would gather an error for each of a million."""
    item_shape = get_args(shape)[0]
    read_item = converter.get_structure_hook(item_shape)

    def hook(value: Any, _shape: Any) -> Any:
        items: list[Any] = []
        try:
            items.extend(read_item(item, item_shape) for item in value)
        except (Unreadable, BaseValidationError) as error:
            error.add_note(IterableValidationNote("", len(items), item_shape))
            raise IterableValidationError("", [error], shape) from None
        return get_origin(shape)(items)

    return hook


def _strict_converter() -> Converter:
    converter = Converter()
    for kind in (int, str, bool):
        converter.register_structure_hook(kind, _only(kind))
    converter.register_structure_hook(int | str, _only(int, str))

    def register(applies: Callable[[Any], bool], kind: type, factory: Callable[[Any, Converter], Any]) -> None:
        converter.register_structure_hook_factory(applies, lambda shape: _only(kind, then=factory(shape, converter)))

    register(lambda shape: get_origin(shape) in (list, tuple), list, _sequence_factory)
    register(lambda shape: get_origin(shape) is dict, dict, mapping_structure_factory)
    register(attrs.has, dict, make_dict_structure_fn)
    return converter


_converter = _strict_converter()
