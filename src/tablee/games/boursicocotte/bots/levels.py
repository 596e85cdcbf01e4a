"""The bot for each level."""

from functools import partial
from random import Random

from tablee.bots.traits import Trait, WithTrait
from tablee.games.boursicocotte.bots.expert import expert
from tablee.games.boursicocotte.bots.habits import in_character
from tablee.games.boursicocotte.bots.policy import choose
from tablee.games.boursicocotte.bots.temper import Temper
from tablee.games.boursicocotte.bots.tempers import SHREWD, SPENDTHRIFT, STEADY
from tablee.games.boursicocotte.rules.encoding import decode
from tablee.games.boursicocotte.rules.sampling import likely_engines
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice


def by_rule_of_thumb(numbers: dict[str, float], trait: Trait, view: BoursicocotteView, rng: Random) -> Move:
    engine = likely_engines(view, 1, rng)[0]
    return decode(choose(engine, Temper(in_character(numbers, trait)), Dice(rng.getrandbits(31))))


BOTS = {
    "easy": WithTrait(partial(by_rule_of_thumb, SPENDTHRIFT)),
    "medium": WithTrait(partial(by_rule_of_thumb, STEADY)),
    "strong": WithTrait(partial(by_rule_of_thumb, SHREWD)),
    "expert": WithTrait(expert),
}
