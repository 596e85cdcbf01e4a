from attrs import evolve, frozen

from tablee.games.boursicocotte.rules.box import Notes
from tablee.rules.contract import Event, Viewer, knows


@frozen
class PursesOpened(Event):
    """Where a view's memory of the money starts. Purses are common knowledge only at the start of a game."""

    purses: tuple[Notes | None, ...]
    sizes: tuple[int, ...]
    all_notes: Notes
    public: bool

    def seen_by(self, viewer: Viewer) -> Event:
        purses = (purse if self.public or knows(viewer, seat) else None for seat, purse in enumerate(self.purses))
        return evolve(self, purses=tuple(purses))


@frozen
class PutUp(Event):
    reveals = True
    seller: int
    animal: str
    again: bool = False


@frozen
class DonkeyMoney(Event):
    note: int


@frozen
class Called(Event):
    """A bid, or with no amount a pass."""

    seat: int
    amount: int | None


@frozen
class Sold(Event):
    seller: int
    buyer: int
    price: int


@frozen
class Caught(Event):
    reveals = True
    seat: int
    bid: int
    purse: Notes
    misses_a_turn: bool = True


@frozen
class Paid(Event):
    payer: int
    payee: int
    notes: Notes
    to_keep: bool


@frozen
class Won(Event):
    seat: int
    animal: str
    count: int
    loser: int | None  # None from an auction
    completes: bool
    free: bool = False


@frozen
class Challenged(Event):
    challenger: int
    rival: int
    animal: str
    count: int
    cards: int


@frozen
class Answered(Event):
    """Only the two parties see the money. With no `counter_cards`, the offer was accepted."""

    reveals = True
    challenger: int
    rival: int
    offer_cards: int
    counter_cards: int | None
    tied: bool
    offer: Notes | None
    counter: Notes | None

    def seen_by(self, viewer: Viewer) -> Event:
        return self if knows(viewer, self.challenger, self.rival) else evolve(self, offer=None, counter=None)


@frozen
class TurnMissed(Event):
    seat: int
