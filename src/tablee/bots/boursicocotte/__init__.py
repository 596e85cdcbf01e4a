"""Farmers who bid, bluff and haggle."""

from functools import partial
from random import Random

from tablee.bots.boursicocotte.policy import choose
from tablee.bots.boursicocotte.valuation import Temper
from tablee.rules.boursicocotte.encoding import decode
from tablee.rules.boursicocotte.sampling import sample
from tablee.rules.boursicocotte.view import MarketView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

SPENDTHRIFT = [1200, 0.0, 1.2, 1.0, 0.5, 0.45, 500, 0.08, 4, 0.7]
STEADY = [4000, 0.4, 0.9, 0.6, 1.1, 1.1, 300, 0.1, 10, 1.0]
SHREWD = [4000, 0.4, 0.6, 0.5, 1.4, 1.4, 300, 0.1, 10, 1.0]


def by_rule_of_thumb(numbers: list[float], view: MarketView, rng: Random) -> Move:
    return decode(
        choose(sample(view, rng).engine, Temper([float(number) for number in numbers]), Dice(rng.getrandbits(31)))
    )


BOTS = {
    "easy": partial(by_rule_of_thumb, SPENDTHRIFT),
    "medium": partial(by_rule_of_thumb, STEADY),
    "expert": partial(by_rule_of_thumb, SHREWD),
}
