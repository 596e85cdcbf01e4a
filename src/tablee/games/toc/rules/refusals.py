from attrs import frozen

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
    pass


@frozen
class MustDiscard(Refusal):
    pass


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


@frozen
class BaseOccupied(Refusal):
    pass


@frozen
class BaseBarsTheWay(Refusal):
    owner: int


@frozen
class TooFarForGarage(Refusal):
    room: int


@frozen
class NoPassingInGarage(Refusal):
    pass


@frozen
class GarageIsOneWay(Refusal):
    """A parked pawn can only advance, and only an advance enters the garage."""


@frozen
class CannotSwap(Refusal):
    """A jack takes two pawns on the track, of different colours, neither on its own base."""


@frozen
class TooManySteps(Refusal):
    left: int


@frozen
class StepsLeftOver(Refusal):
    left: int


@frozen
class StepsWouldBeStranded(Refusal):
    left: int
