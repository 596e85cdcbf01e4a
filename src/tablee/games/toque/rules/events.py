from attrs import frozen

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu
from tablee.rules.contract import Event


@frozen
class Served(Event):
    reveals = False
    cook: int


@frozen
class MenusRevealed(Event):
    reveals = True
    column: tuple[str, ...]
    menus: tuple[Menu, ...]
    lexicon: Lexicon


@frozen
class Voted(Event):
    reveals = False
    voter: int


@frozen
class SlateScored(Event):
    reveals = True
    cook: int
    theme: str
    right_voters: tuple[int, ...]
    lexicon: Lexicon


@frozen
class RoundScored(Event):
    scores: tuple[int, ...]


@frozen
class Cleared(Event):
    reveals = True
    cook: int
    kept: int
    drawn: int


@frozen
class RoundBegan(Event):
    reveals = True
    round: int
    rounds: int


@frozen
class GameProlonged(Event):
    rounds: int
