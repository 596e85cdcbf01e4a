"""The bot for each level."""

from functools import partial
from random import Random

from tablee.bots.traits import Trait, WithTrait
from tablee.games.pic.bots.disguise import Disguise
from tablee.games.pic.bots.expert import expert
from tablee.games.pic.bots.habits import liking
from tablee.games.pic.bots.judgement import Judgement, Style
from tablee.games.pic.bots.styles import EAGER, KEEN, STEADY
from tablee.games.pic.bots.worlds import Dealer
from tablee.games.pic.rules.encoding import decode
from tablee.games.pic.rules.view import PicView
from tablee.rules.contract import Move

HABIT = 1.5  # in plates: what a move gains from being in character
NOTICED = 3  # the moves that a beginner compares


def at_a_glance(style: Style, noticed: int | None, trait: Trait, view: PicView, rng: Random) -> Move:
    dealer = Dealer(view, rng, guesses=1)
    world = dealer.deal()
    engine = world.engine
    disguise = Disguise(view, engine, dealer.suspicions)
    judgement = Judgement(engine, style, world.threats())

    def appeal(move: int) -> float:
        return judgement.merit(move) + HABIT * liking(trait, engine, disguise, move) + style.whim * rng.random() / 4

    moves = engine.legal()
    return decode(engine, max(rng.sample(moves, min(len(moves), noticed or len(moves))), key=appeal))


BOTS = {
    "easy": WithTrait(partial(at_a_glance, Style(EAGER), NOTICED)),
    "medium": WithTrait(partial(at_a_glance, Style(STEADY), None)),
    "strong": WithTrait(partial(at_a_glance, Style(KEEN), None)),
    "expert": WithTrait(expert),
}
