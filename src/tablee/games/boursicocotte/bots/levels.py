"""The bot for each level."""

from functools import partial
from random import Random

from tablee.bots.traits import Trait, WithTrait
from tablee.games.boursicocotte.bots.expert import expert
from tablee.games.boursicocotte.bots.habits import in_character, with_bravado
from tablee.games.boursicocotte.bots.policy import choose
from tablee.games.boursicocotte.bots.temper import Temper
from tablee.games.boursicocotte.bots.tempers import CANNY, EASYGOING, SPENDTHRIFT
from tablee.games.boursicocotte.rules.encoding import decode
from tablee.games.boursicocotte.rules.sampling import sample, stand_in
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Phase
from tablee.rules.contract import Move
from tablee.rules.dice import Dice


def by_rule_of_thumb(numbers: dict[str, float], trait: Trait, view: BoursicocotteView, rng: Random) -> Move:
    # A bid hardly turns on the rivals' purses, which are slow to guess well.
    is_routine = view.phase in (Phase.BID, Phase.PAY)
    engine = (stand_in(view) if is_routine else sample(view, rng)).engine
    move = choose(engine, Temper(in_character(numbers, trait)), Dice(rng.getrandbits(31)))
    return decode(with_bravado(trait, engine, move, rng))


BOTS = {
    "easy": WithTrait(partial(by_rule_of_thumb, SPENDTHRIFT)),
    "medium": WithTrait(partial(by_rule_of_thumb, EASYGOING)),
    "strong": WithTrait(partial(by_rule_of_thumb, CANNY)),
    "expert": WithTrait(expert),
}
