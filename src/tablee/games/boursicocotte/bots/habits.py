"""What each trait means at Boursicocotte."""

from tablee.bots.traits import Trait
from tablee.games.boursicocotte.rules import engine as codes
from tablee.games.boursicocotte.rules.engine import Engine
from tablee.games.boursicocotte.rules.purse import total

_FACTORS = {
    Trait.NONE: {},
    Trait.BLUFFER: {"needling": 3.0, "needle": 1.4, "overbidding": 3.0, "bluffing": 4.0},
    Trait.HOARDER: {"bidding": 0.5, "keeping": 0.3, "needling": 0.3},
    Trait.GLUTTON: {"bidding": 1.4, "keeping": 2.2, "leap": 1.5},
}


def in_character(numbers: dict[str, float], trait: Trait) -> dict[str, float]:
    """A temper's numbers, bent by the trait."""
    return {name: number * _FACTORS[trait].get(name, 1) for name, number in numbers.items()}


def is_in_character(trait: Trait, engine: Engine, move: int) -> bool:
    kind = move & 15
    overbids = kind == codes.BID and move >> 4 > total(engine.purses[engine.actor])
    if trait is Trait.BLUFFER:
        return overbids
    if trait is Trait.HOARDER:
        return kind in (codes.PASS, codes.SELL)
    return trait is Trait.GLUTTON and kind in (codes.BID, codes.KEEP) and not overbids
