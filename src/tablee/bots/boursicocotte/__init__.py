"""Farmers who bid, bluff and haggle."""

from functools import partial
from random import Random

from tablee.bots.boursicocotte.judge import MarketJudge
from tablee.bots.boursicocotte.lookahead import expert
from tablee.bots.boursicocotte.policy import choose
from tablee.bots.boursicocotte.tempers import SPENDTHRIFT, STEADY
from tablee.bots.boursicocotte.valuation import Temper
from tablee.rules.boursicocotte.encoding import decode
from tablee.rules.boursicocotte.sampling import sample
from tablee.rules.boursicocotte.view import MarketView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice


def by_rule_of_thumb(numbers: list[float], view: MarketView, rng: Random) -> Move:
    return decode(choose(sample(view, rng).engine, Temper(numbers), Dice(rng.getrandbits(31))))


BOTS = {
    "easy": partial(by_rule_of_thumb, SPENDTHRIFT),
    "medium": partial(by_rule_of_thumb, STEADY),
    "expert": expert,
}
JUDGE = MarketJudge
