from attrs import frozen

from tablee.rules.contract import Event
from tablee.rules.toque.menu import Menu


@frozen
class Served(Event):
    cook: int


@frozen
class MenusRevealed(Event):
    column: tuple[str, ...]
    menus: tuple[Menu, ...]
    lang: str


@frozen
class Voted(Event):
    voter: int


@frozen
class SlateScored(Event):
    cook: int
    theme: str
    right_voters: tuple[int, ...]
    lang: str


@frozen
class RoundScored(Event):
    scores: tuple[int, ...]


@frozen
class Cleared(Event):
    cook: int
    kept: int
    drawn: int


@frozen
class RoundBegan(Event):
    round: int
    rounds: int


@frozen
class GameProlonged(Event):
    rounds: int
