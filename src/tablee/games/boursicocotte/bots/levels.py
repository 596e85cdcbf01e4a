"""The bot for each level."""

from functools import partial
from random import Random

from tablee.games.boursicocotte.bots.lookahead import expert
from tablee.games.boursicocotte.bots.policy import choose
from tablee.games.boursicocotte.bots.tempers import SPENDTHRIFT, STEADY
from tablee.games.boursicocotte.bots.valuation import Temper
from tablee.games.boursicocotte.rules.encoding import decode
from tablee.games.boursicocotte.rules.sampling import sample
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice


def by_rule_of_thumb(numbers: list[float], view: BoursicocotteView, rng: Random) -> Move:
    return decode(choose(sample(view, rng).engine, Temper(numbers), Dice(rng.getrandbits(31))))


BOTS = {
    "easy": partial(by_rule_of_thumb, SPENDTHRIFT),
    "medium": partial(by_rule_of_thumb, STEADY),
    "expert": expert,
}
