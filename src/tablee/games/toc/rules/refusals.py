from attrs import frozen

from tablee.games.toc.rules.house import BOOK, HouseRules
from tablee.rules.contract import Refusal


@frozen
class SwapFirst(Refusal):
    pass


@frozen
class SwapOver(Refusal):
    pass


@frozen
class CardNotHeld(Refusal):
    card: str


@frozen
class MustPlay(Refusal):
    """If any card can be played, one must be."""

    card: str


@frozen
class MustFold(Refusal):
    always: bool = False  # whenever no card can be played


@frozen
class MustDiscard(Refusal):
    always: bool = False


@frozen
class WrongRank(Refusal):
    card: str
    rank: str


@frozen
class NothingToCopy(Refusal):
    pass


@frozen
class CopyCannotEnter(Refusal):
    """A 3 enters a pawn only after an entry."""


@frozen
class CardCannotEnter(Refusal):
    pass


@frozen
class NotYourPawn(Refusal):
    colour_played: int
    is_solo: bool = False
    five_pushes: bool = False


@frozen
class NoPawnThere(Refusal):
    pass


@frozen
class OnePawnOnly(Refusal):
    pass


@frozen
class WrongSquare(Refusal):
    rank: str
    entering: bool = False
    house: HouseRules = BOOK


@frozen
class BaseOccupied(Refusal):
    pass


@frozen
class BaseBarsTheWay(Refusal):
    owner: int


@frozen
class TooFarForGarage(Refusal):
    room: int
    can_go_round: bool = False


@frozen
class NoPassingInGarage(Refusal):
    pass


@frozen
class GarageIsOneWay(Refusal):
    """A parked pawn can only advance, and only an advance enters the garage."""


@frozen
class CannotSwap(Refusal):
    """A jack takes two pawns on the track, of different colours, neither of them guarded."""

    guards_only_fresh: bool = False


@frozen
class TooManySteps(Refusal):
    left: int


@frozen
class StepsLeftOver(Refusal):
    left: int


@frozen
class StepsWouldBeStranded(Refusal):
    left: int


# These come only of house rules.


@frozen
class NoSwap(Refusal):
    pass


@frozen
class MustGoRound(Refusal):
    """The pawn is past its mouth, or has only just entered on it."""

    is_fresh: bool


@frozen
class CannotPush(Refusal):
    """A 5 pushes an unguarded pawn, from track to track."""


@frozen
class SplitInTwo(Refusal):
    """Where a 7 eats only as it lands, a second pawn takes all that the first has left."""

    left: int


@frozen
class TenDoesNotForce(Refusal):
    pass


@frozen
class NobodyToForce(Refusal):
    pass


@frozen
class ForcedToDiscard(Refusal):
    pass


@frozen
class KingOnlyEnters(Refusal):
    pass
