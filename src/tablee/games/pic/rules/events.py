"""Everything that happens in Pîc Assiettes happens in plain sight."""

from attrs import frozen

from tablee.games.pic.rules.box import Square
from tablee.rules.contract import Event


@frozen
class Laid(Event):
    seat: int
    colour: str
    squares: tuple[Square, ...]
    covered: tuple[str, ...]  # the pile that was on each square


@frozen
class Struck(Event):
    """An express wash or a broken plate."""

    seat: int
    tile: str
    square: Square
    pile: str
    removed: str


@frozen
class Took(Event):
    reveals = True
    seat: int
    tiles: str


@frozen
class Passed(Event):
    seat: int
    hand: str
    first: bool


@frozen
class WaitersRevealed(Event):
    reveals = True
    waiters: str
    plates: tuple[int, ...]
