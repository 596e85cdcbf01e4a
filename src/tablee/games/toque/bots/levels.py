"""The bot for each level."""

from random import Random

from attrs import evolve, frozen

from tablee.bots.contract import Bot, Personal
from tablee.games.toque.bots.cooking import cook, keeps_rack
from tablee.games.toque.bots.guessing import guess
from tablee.games.toque.bots.taste import SKILLS, chef_at
from tablee.games.toque.rules.moves import Clear, Serve, Vote
from tablee.games.toque.rules.view import Phase, ToqueView
from tablee.rules.contract import Move


@frozen
class ChefBot(Personal):
    level: str
    face: str = ""

    def played_by(self, face: str) -> Bot:
        return evolve(self, face=face)

    def __call__(self, view: ToqueView, rng: Random) -> Move:
        chef = chef_at(view, view.seat, self.level, self.face)
        if view.phase is Phase.COOK:
            return Serve(cook(chef, view, rng))
        if view.phase is Phase.VOTE:
            return Vote(guess(chef, view))
        return Clear(keep=keeps_rack(chef, view.unused(view.seat)))


BOTS = {level: ChefBot(level) for level in SKILLS}
