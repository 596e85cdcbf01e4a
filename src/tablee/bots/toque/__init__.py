"""Chefs who cook for their theme, and guess the others'."""

from functools import partial
from random import Random

from tablee.bots.toque.cooking import cook, keeps_rack
from tablee.bots.toque.guessing import guess
from tablee.bots.toque.taste import SKILLS, Chef, Skill
from tablee.rules.contract import Move
from tablee.rules.toque.moves import Clear, Serve, Vote
from tablee.rules.toque.view import Phase, ToqueView


def play(skill: Skill, view: ToqueView, rng: Random) -> Move:
    chef = Chef(skill, view.seat, view.lexicon)
    if view.phase is Phase.COOK:
        return Serve(cook(chef, view, rng))
    if view.phase is Phase.VOTE:
        return Vote(guess(chef, view))
    return Clear(keeps_rack(chef, view.unused(view.seat)))


BOTS = {level: partial(play, skill) for level, skill in SKILLS.items()}
