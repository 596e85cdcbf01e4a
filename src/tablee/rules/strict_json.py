"""JSON from outside, within limits, and turned into our own values."""

import json
from itertools import chain
from typing import Any, TypeVar

from tablee.rules.validation import Unreadable

T = TypeVar("T")
MAX_JSON_BYTES = 4_000_000
MAX_NESTING = 50


class NotJson(Unreadable):
    pass


class TooLarge(Unreadable):
    pass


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
