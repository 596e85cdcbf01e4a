"""How words are put for one screen: in which language, and how large.

Every sentence and every painted word asks for the lettering in force, rather than being handed it.
Whatever works for a client puts that client's in force first, so one process can serve many.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from attrs import define

LARGER = 1.25  # what the larger-text setting multiplies sizes by


@define
class Lettering:
    language: str = "en"
    scale: float = 1.0

    @contextmanager
    def applied(self) -> Iterator[None]:
        token = _in_force.set(self)
        try:
            yield
        finally:
            _in_force.reset(token)

    def key(self) -> tuple[str, float]:
        """For a cache of things that were written in it."""
        return self.language, self.scale

    def adopt(self) -> None:
        """For what belongs to no client: a command's output, the home screen and the sheets."""
        _in_force.set(self)


_in_force: ContextVar[Lettering | None] = ContextVar("lettering", default=None)


def current_lettering() -> Lettering:
    return _in_force.get() or Lettering()


class Lettered(Protocol):
    @property
    def lettering(self) -> Lettering: ...


Owner = TypeVar("Owner", bound=Lettered)
Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


def lettered(
    method: Callable[Concatenate[Owner, Arguments], Outcome],
) -> Callable[Concatenate[Owner, Arguments], Outcome]:
    """Puts its owner's lettering in force for a method that is called from outside: by Qt, a timer or the window."""

    @wraps(method)
    def wrapper(owner: Owner, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Outcome:
        with owner.lettering.applied():
            return method(owner, *arguments, **keywords)

    return wrapper
