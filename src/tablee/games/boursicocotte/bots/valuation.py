"""What animals are worth to a farmer, in points and in money."""

from typing import Final

from tablee.games.boursicocotte.rules.engine import DONKEY, FAMILY, SPECIES, VALUES, Engine
from tablee.games.boursicocotte.rules.purse import total

_ODDS: Final = [0.0, 0.14, 0.38, 0.7, 1.0]  # of completing a family, by how many are held, with time enough
_DONKEY_MONEY_TO_COME: Final = [0, 500, 700, 800, 850]


class Temper:
    """How a farmer plays. `docs/bots.md` says how the expert's numbers are tuned."""

    def __init__(self, numbers: list[float]) -> None:
        self.thrift = numbers[0]  # the points that a whole purse could still buy at the start of the game
        self.spite = numbers[1]  # how much a rival's loss counts, against one's own gain
        self.bidding = numbers[2]  # how far to go in an auction, against the fair price
        self.keeping = numbers[3]
        self.offering = numbers[4]
        self.countering = numbers[5]
        self.patience = numbers[6]  # the points that a trade must promise, to be preferred to an auction
        self.bluffing = numbers[7]  # the share of bids and offers that are bluffs
        self.horizon = numbers[8]  # the size of the pile from which there is time for any family
        self.daring = numbers[9]  # how much richer than the rival one must be, to fancy a trade
        self.foresight = numbers[10]  # how much the donkeys' money counts before it has come


def _odds(engine: Engine, held: int, temper: Temper) -> float:
    if held == FAMILY or engine.until_families:
        return _ODDS[held]
    return _ODDS[held] * min(1.0, (len(engine.pile) + 0.2) / temper.horizon)


def points(engine: Engine, seat: int, animal: int, change: int, temper: Temper) -> float:
    """How the seat's likely score would move with that many more, or fewer, of the animal."""
    families = 1.0
    worth = 0.0
    for other in range(SPECIES):
        if other != animal:
            odds = _odds(engine, engine.held(seat, other), temper)
            families += odds
            worth += odds * VALUES[other]
    held = engine.held(seat, animal)
    return (_odds(engine, held + change, temper) - _odds(engine, held, temper)) * (VALUES[animal] * families + worth)


def price(engine: Engine, seat: int, stake: float, temper: Temper) -> float:
    """The money that the seat would give for these points. Money scores nothing, so it cheapens as time runs out."""
    chances = float(len(engine.pile))
    if engine.until_families:
        for held in engine.farms:
            if 0 < held < FAMILY:
                chances += 0.7
    means = total(engine.purses[seat]) + temper.foresight * _DONKEY_MONEY_TO_COME[engine.pile.count(DONKEY)]
    return means * stake / (stake + temper.thrift * chances / 40.0 + 1.0)
