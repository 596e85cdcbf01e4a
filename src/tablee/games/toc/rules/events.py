from attrs import evolve, frozen

from tablee.games.toc.rules.hops import Leg, eaten_in
from tablee.games.toc.rules.ways import Gait
from tablee.rules.contract import Event, Viewer, knows


@frozen
class Dealt(Event):
    reveals = True
    dealer: int
    cards: int


@frozen
class GiftChosen(Event):
    reveals = False
    seat: int


@frozen
class Gave(Event):
    reveals = True
    seat: int
    partner: int
    card: str | None

    def seen_by(self, viewer: Viewer) -> Event:
        return self if knows(viewer, self.seat, self.partner) else evolve(self, card=None)


@frozen
class Played(Event):
    seat: int
    card: str
    rank: str
    legs: tuple[Leg, ...]
    spacing: int  # the squares from one seat's base to the next, by which a place is told
    skipped: int | None = None

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)

    @property
    def swapped(self) -> tuple[int, ...]:
        """A jack's two pawns, the mover's first."""
        leg = self.legs[0]
        return (leg.pawn, leg.pawns.index(leg.path[0])) if self.rank == "J" else ()

    @property
    def victims(self) -> tuple[int, ...]:
        """The pawns that were eaten, swapped away, or pushed."""
        pushed = (leg.pawn for leg in self.legs if leg.gait is Gait.PUSH)
        return (*self.swapped[1:], *pushed, *eaten_in(self.legs))


@frozen
class Forced(Event):
    seat: int
    card: str
    victim: int  # who has to discard

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


@frozen
class Discarded(Event):
    seat: int
    cards: tuple[str, ...]
    folded: bool
    forced: bool = False


@frozen
class Skipped(Event):
    seat: int


Laid = Played | Forced | Discarded
