"""What a server and its painter tell each other. Each message is about one browser's connection, by its number."""

from typing import Protocol

from attrs import frozen


@frozen
class FromTable:
    connection: int
    text: str  # a host's message. The first is a welcome


@frozen
class FromBrowser:
    connection: int
    text: str  # as it came, unread


@frozen
class Gone:
    connection: int


@frozen
class ToTable:
    connection: int
    text: str


@frozen
class ToBrowser:
    connection: int
    text: str


@frozen
class FileToBrowser:
    connection: int
    data: bytes  # a line of JSON, then a picture or a sound


ToPainter = FromTable | FromBrowser | Gone
FromPainter = ToTable | ToBrowser | FileToBrowser


class Patron(Protocol):
    def hear_painter(self, message: FromPainter) -> None: ...

    def lose_painter(self, is_hopeless: bool) -> None:
        """It has died. Unless that keeps happening, the next message starts another."""


class Painter(Protocol):
    def start(self, patron: Patron) -> None:
        """Unless it is running."""

    def tell(self, message: ToPainter) -> None: ...
