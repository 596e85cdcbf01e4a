from attrs import frozen

from tablee.games.pic.rules.box import Square
from tablee.rules.contract import Refusal


@frozen
class LayFirst(Refusal):
    pass


@frozen
class TakeFirst(Refusal):
    count: int


@frozen
class MixedColours(Refusal):
    pass


@frozen
class NotInHand(Refusal):
    tile: str
    held: int
    needed: int


@frozen
class OffBoard(Refusal):
    square: Square


@frozen
class SquareTwice(Refusal):
    pass


@frozen
class NotStraight(Refusal):
    pass


@frozen
class GapInLine(Refusal):
    pass


@frozen
class PileFull(Refusal):
    square: Square


@frozen
class PileTooTall(Refusal):
    """A line must be longer than the tallest pile under it."""

    square: Square
    height: int
    laid: int


@frozen
class NothingThere(Refusal):
    """A special tile needs a pile."""

    tile: str


@frozen
class MustPlay(Refusal):
    special_only: bool


@frozen
class NotInMarket(Refusal):
    tile: str


@frozen
class WrongTakeCount(Refusal):
    due: int
    taken: int
