"""cattrs, made strict."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args, get_origin

import attrs
from cattrs import Converter, transform_error
from cattrs.cols import mapping_structure_factory
from cattrs.errors import BaseValidationError, IterableValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn

from tablee.rules.validation import MAX_KEYS, MAX_NUMBER, Unreadable, require

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
_NAMES = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "an object"}


def structure(data: Any, shape: type[T]) -> T:
    return structure_with(_converter, data, shape)


def structure_with(converter: Converter, data: Any, shape: type[T]) -> T:
    try:
        return converter.structure(data, shape)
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
        except (ValueError, BaseValidationError) as error:
            error.add_note(IterableValidationNote("", len(items), item_shape))
            raise IterableValidationError("", [error], shape) from None
        return get_origin(shape)(items)

    return hook


def strict_converter() -> Converter:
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


_converter = strict_converter()
