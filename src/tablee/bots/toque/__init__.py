"""Chefs who cook for their theme, and guess the others'."""

from functools import partial
from random import Random

from tablee.bots.toque.cooking import cook, keeps_rack
from tablee.bots.toque.guessing import guess
from tablee.bots.toque.taste import CHEFS, Chef
from tablee.rules.contract import Move
from tablee.rules.toque.moves import Clear, Serve, Vote
from tablee.rules.toque.view import Phase, ToqueView


def play(chef: Chef, view: ToqueView, rng: Random) -> Move:
    if view.phase is Phase.COOK:
        return Serve(cook(chef, view, rng))
    if view.phase is Phase.VOTE:
        return Vote(guess(chef, view, rng))
    return Clear(keeps_rack(chef, view.unused(view.seat)))


BOTS = {level: partial(play, chef) for level, chef in CHEFS.items()}
