"""The bot for each level."""

from functools import partial
from random import Random

from tablee.bots.traits import Trait, WithTrait
from tablee.games.boursicocotte.bots.expert import expert
from tablee.games.boursicocotte.bots.habits import in_character, with_bravado
from tablee.games.boursicocotte.bots.policy import choose
from tablee.games.boursicocotte.bots.temper import Temper
from tablee.games.boursicocotte.bots.tempers import SHREWD, SPENDTHRIFT, STEADY
from tablee.games.boursicocotte.bots.worlds import GUESSES, wary_guess
from tablee.games.boursicocotte.rules.encoding import decode
from tablee.games.boursicocotte.rules.sampling import likely_engines, stand_in
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Phase
from tablee.rules.contract import Move
from tablee.rules.dice import Dice


def by_rule_of_thumb(
    numbers: dict[str, float], guesses: int, trait: Trait, view: BoursicocotteView, rng: Random
) -> Move:
    # A bid hardly turns on the rivals' purses, which are slow to guess well.
    is_routine = view.phase in (Phase.BID, Phase.PAY)
    engine = stand_in(view).engine if is_routine else wary_guess(likely_engines(view, guesses, rng))
    move = choose(engine, Temper(in_character(numbers, trait)), Dice(rng.getrandbits(31)))
    return decode(with_bravado(trait, engine, move, rng))


BOTS = {
    "easy": WithTrait(partial(by_rule_of_thumb, SPENDTHRIFT, 1)),
    "medium": WithTrait(partial(by_rule_of_thumb, STEADY, 1)),
    "strong": WithTrait(partial(by_rule_of_thumb, SHREWD, GUESSES)),
    "expert": WithTrait(expert),
}
