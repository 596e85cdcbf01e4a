"""What each trait means at Boursicocotte."""

from random import Random

from tablee.bots.traits import Trait
from tablee.games.boursicocotte.rules import engine as codes
from tablee.games.boursicocotte.rules.engine import BID_STEP, Engine
from tablee.games.boursicocotte.rules.purse import total

BRAVADO = 0.4  # how often a bluffer who is only just priced out bids on
JUST_OUT = 5 * BID_STEP
_FACTORS = {
    Trait.NONE: {},
    Trait.BLUFFER: {"needling": 3.0, "needle": 1.4, "overbidding": 3.0, "bluffing": 4.0},
    Trait.HOARDER: {"bidding": 0.5, "keeping": 0.3, "needling": 0.3},
    Trait.GLUTTON: {"bidding": 1.4, "keeping": 2.2, "leap": 1.5},
}


def in_character(numbers: dict[str, float], trait: Trait) -> dict[str, float]:
    """A temper's numbers, bent by the trait."""
    return {name: number * _FACTORS[trait].get(name, 1) for name, number in numbers.items()}


def with_bravado(trait: Trait, engine: Engine, move: int, rng: Random) -> int:
    least = engine.bid + BID_STEP
    is_priced_out = move == codes.PASS and 0 < least - total(engine.purses[engine.actor]) <= JUST_OUT
    if trait is Trait.BLUFFER and is_priced_out and least <= engine.money_in_play() and rng.random() < BRAVADO:
        return codes.BID | least << 4
    return move


def is_in_character(trait: Trait, engine: Engine, move: int) -> bool:
    kind = move & 15
    overbids = kind == codes.BID and move >> 4 > total(engine.purses[engine.actor])
    if trait is Trait.BLUFFER:
        return overbids
    if trait is Trait.HOARDER:
        return kind in (codes.PASS, codes.SELL)
    return trait is Trait.GLUTTON and kind in (codes.BID, codes.KEEP) and not overbids
