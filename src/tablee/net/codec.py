"""Messages as JSON text, and back."""

import json
import re
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache, partial
from types import UnionType
from typing import Any, get_args

from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn

from tablee.match.setup import Setup, check_setup
from tablee.match.variant import check_variant
from tablee.protocol.evening import EDITION, PROTOCOL, Company, FromClient, FromHost, Hello
from tablee.protocol.match import Play, Step, Sync
from tablee.registry import game_named
from tablee.rules.contract import Audience, Event, View, Viewer
from tablee.rules.converter import strict_converter, structure_with
from tablee.rules.strict_json import load_json
from tablee.rules.validation import Unreadable, require

REMEMBERED_EVENTS = 512
LONGEST_REMEMBERED = 2000  # characters


class UnknownMessage(Unreadable):
    """Perhaps a later version's. Readers pass over it."""


def _type_name(kind: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", kind.__name__).lower()


def _by_name(kinds: tuple[type, ...]) -> dict[str, type]:
    return {_type_name(kind): kind for kind in kinds}


def _kind_of(data: Any, kinds: Mapping[str, type]) -> type:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str) or name not in kinds:
        raise Unreadable(f"type must be one of {', '.join(kinds)}")
    return kinds[name]


def _message_kind(data: Any, kinds: Mapping[str, type]) -> type:
    require(isinstance(data, dict) and isinstance(data.get("type"), str), "a message is an object with a type")
    if data["type"] not in kinds:
        raise UnknownMessage(f"type must be one of {', '.join(kinds)}")
    return kinds[data["type"]]


def _converter() -> Converter:
    converter = strict_converter()
    converter.register_structure_hook(StrEnum, lambda data, shape: shape(data))  # or it would stay plain text
    return converter


_FROM_HOST = _by_name(get_args(FromHost))
_FROM_CLIENT = _by_name(get_args(FromClient))
_PLAIN = _converter()


class Codec:
    """One for each end of a link, since it learns from a `Sync` which game's views and events follow.

    Reading raises `Unreadable`, and ignores the keys that it does not know.
    """

    def __init__(self) -> None:
        self._converter: Converter | None = None

    def write(self, message: FromHost | FromClient) -> str:
        if isinstance(message, Sync):
            self._learn(message.setup)
        data = (self._converter or _PLAIN).unstructure(message)
        return json.dumps({"type": _type_name(type(message)), **data}, separators=(",", ":"))

    def read_from_host(self, text: str) -> FromHost:
        data = load_json(text.encode())
        kind = _message_kind(data, _FROM_HOST)
        if kind is Sync:
            setup = structure_with(_PLAIN, data.get("setup"), Setup)
            check_setup(setup)
            self._learn(setup)
        require(self._converter or kind is not Step, "a sync must come first")
        message: FromHost = structure_with(self._converter or _PLAIN, data, kind)
        if isinstance(message, Company) and message.next_game:
            check_variant(message.next_game)
        return message

    def read_from_client(self, text: str) -> FromClient:
        data = load_json(text.encode())
        kind = _message_kind(data, _FROM_CLIENT)
        if kind is Hello and (other := _other_version(data)):
            return other
        if kind is Play and not isinstance(data.get("move"), str):
            data["move"] = ""  # to be refused as a move, once its turn has been checked
        message: FromClient = structure_with(_PLAIN, data, kind)
        return message

    def _learn(self, setup: Setup) -> None:
        constants = game_named(setup.game).constants(setup.all_options(), setup.extras)
        self._converter = _converter_for(setup.game, constants)


def _other_version(hello: dict[str, Any]) -> Hello | None:
    """Its other keys may mean anything, so they are not read."""
    protocol = hello.get("protocol")
    edition = hello.get("edition")
    if type(protocol) is not int or protocol != PROTOCOL:
        return Hello(protocol=protocol if type(protocol) is int else 0)
    return Hello(edition=edition) if type(edition) is int and edition != EDITION else None


@lru_cache(maxsize=16)
def _converter_for(game_id: str, constants: tuple[object, ...]) -> Converter:
    game = game_named(game_id)
    converter = _converter()

    for constant in constants:  # the set-up says it once
        converter.register_unstructure_hook(type(constant), lambda _value: None)
        converter.register_structure_hook(type(constant), partial(_always, constant))

    def read_viewer(data: Any, _shape: Any) -> Viewer:
        return Audience(data) if isinstance(data, str) else converter.structure(data, int)

    converter.register_structure_hook_func(lambda shape: shape == Viewer, read_viewer)
    converter.register_unstructure_hook_func(lambda shape: shape is View, converter.unstructure)
    converter.register_structure_hook_func(
        lambda shape: shape is View, lambda data, _shape: converter.structure(data, game.view_type)
    )

    _add_events(converter, game.event_types)
    return converter


def _add_events(converter: Converter, kinds: tuple[type[Event], ...]) -> None:
    """A view may hold the game's history, so the same events come again at every step, and are remembered."""
    by_name = _by_name(kinds)
    writers = {kind: make_dict_unstructure_fn(kind, converter) for kind in kinds}

    @lru_cache(maxsize=REMEMBERED_EVENTS)
    def write(event: Event) -> dict[str, Any]:
        return {"type": _type_name(type(event)), **writers[type(event)](event)}

    def read(data: Any) -> Any:
        return converter.structure(data, _kind_of(data, by_name))

    @lru_cache(maxsize=REMEMBERED_EVENTS)
    def read_again(text: str) -> Any:
        return read(json.loads(text))

    def read_or_recall(data: Any, _shape: Any) -> Any:
        text = json.dumps(data)
        return read_again(text) if len(text) <= LONGEST_REMEMBERED else read(data)

    converter.register_unstructure_hook_func(_is_any_event, write)
    converter.register_structure_hook_func(_is_any_event, read_or_recall)


def _is_any_event(shape: Any) -> bool:
    """A field that may hold one of several kinds of event."""
    kinds = get_args(shape) if isinstance(shape, UnionType) else ()
    return shape is Event or (bool(kinds) and all(isinstance(each, type) and issubclass(each, Event) for each in kinds))


def _always(constant: object, _data: Any, _shape: Any) -> object:
    return constant
