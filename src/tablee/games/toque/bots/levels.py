"""The bot for each level."""

from functools import partial
from random import Random

from tablee.games.toque.bots.cooking import cook, keeps_rack
from tablee.games.toque.bots.guessing import guess
from tablee.games.toque.bots.taste import SKILLS, Chef, Skill
from tablee.games.toque.rules.moves import Clear, Serve, Vote
from tablee.games.toque.rules.view import Phase, ToqueView
from tablee.rules.contract import Move


def play(skill: Skill, view: ToqueView, rng: Random) -> Move:
    chef = Chef(skill, view.seat, view.lexicon)
    if view.phase is Phase.COOK:
        return Serve(cook(chef, view, rng))
    if view.phase is Phase.VOTE:
        return Vote(guess(chef, view))
    return Clear(keep=keeps_rack(chef, view.unused(view.seat)))


BOTS = {level: partial(play, skill) for level, skill in SKILLS.items()}
