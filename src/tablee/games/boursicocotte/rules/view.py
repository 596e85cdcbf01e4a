from enum import StrEnum

from attrs import frozen

from tablee.games.boursicocotte.rules.box import ANIMALS, Notes
from tablee.games.boursicocotte.rules.house import HouseRules
from tablee.rules.contract import Event, View


class Phase(StrEnum):
    CHOOSE = "choose"
    BID = "bid"
    DECIDE = "decide"
    PAY = "pay"
    ANSWER = "answer"
    OFFER = "offer"


PHASES = tuple(Phase)  # in the engine's order


@frozen
class Auction:
    animal: str
    bid: int
    leader: int | None
    passed: tuple[int, ...]  # since the last bid
    caught: tuple[int, ...]


@frozen
class Haggle:
    animal: str
    rival: int
    count: int
    cards: int
    offer: Notes | None
    tied: bool


@frozen
class BoursicocotteView(View):
    ending: str
    phase: Phase
    turn: int
    farms: tuple[tuple[int, ...], ...]  # how many of each of ANIMALS
    purses: tuple[Notes | None, ...]
    purse_sizes: tuple[int, ...]
    pile: tuple[str, ...]  # what is left, in the order of ANIMALS
    money_in_play: int
    skips: tuple[int, ...]
    idle_trades: int
    auction: Auction | None
    haggle: Haggle | None
    history: tuple[Event, ...]
    house: HouseRules

    @property
    def players(self) -> int:
        return len(self.farms)

    def held(self, seat: int, animal: str) -> int:
        return self.farms[seat][ANIMALS.index(animal)]
