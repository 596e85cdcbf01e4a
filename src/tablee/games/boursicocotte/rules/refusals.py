from attrs import frozen

from tablee.rules.contract import Refusal


@frozen
class WrongPhase(Refusal):
    phase: str


@frozen
class PileEmpty(Refusal):
    pass


@frozen
class MustAuction(Refusal):
    trades: int


@frozen
class BidTooLow(Refusal):
    least: int


@frozen
class BidNotRound(Refusal):
    step: int


@frozen
class BidTooHigh(Refusal):
    most: int


@frozen
class NotesNotHeld(Refusal):
    note: int


@frozen
class PaymentShort(Refusal):
    price: int
    paid: int


@frozen
class CannotAffordToKeep(Refusal):
    price: int


@frozen
class NeedsARival(Refusal):
    pass


@frozen
class NoSpeciesInCommon(Refusal):
    rival: int
    animal: str


@frozen
class WrongAnimalCount(Refusal):
    most: int


@frozen
class PairGoesTogether(Refusal):
    pass


@frozen
class EmptyOffer(Refusal):
    pass
