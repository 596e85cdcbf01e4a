from tablee.bots.contract import LEVELS
from tests.toy.rules.game import Lay


def highest(view, _rng):
    return Lay(max(view.hands[view.seat]))


BOTS = dict.fromkeys(LEVELS, highest)
