"""The bot for each level."""

from functools import partial
from random import Random

from tablee.bots.effort import afforded
from tablee.bots.search import best_option
from tablee.bots.traits import Trait, WithTrait
from tablee.games.toc.bots.giving import gift, swapped
from tablee.games.toc.bots.habits import liking
from tablee.games.toc.bots.inference import cards_ruled_out, likely_deal
from tablee.games.toc.bots.prospects import prospects
from tablee.games.toc.bots.valuation import exposure, gain, play_further, play_out
from tablee.games.toc.rules.box import card_of
from tablee.games.toc.rules.encoding import decode
from tablee.games.toc.rules.engine import NOBODY, Engine
from tablee.games.toc.rules.moves import Give
from tablee.games.toc.rules.sampling import sample
from tablee.games.toc.rules.view import TocView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

PLAYOUTS = afforded(2400)
FEW_PLAYOUTS = 48
SHORTLIST = 8
# In squares: what a move gains from being in character. A glutton lets nothing come before a meal.
HABITS = {Trait.NONE: 0, Trait.BLUFFER: 15, Trait.HOARDER: 30, Trait.GLUTTON: 150}
# Against a playout's result, which is a chance of winning for a pair and in squares for one alone.
LEANING = 0.002
SOLO_LEANING = 1.0
FOLLOW_UP = 0.6  # the share of it that the others will leave standing


def _follow_up(after: Engine, seat: int) -> float:
    """What the seat's next card could then do. Only alone against several rivals does medium need that edge."""
    terms = after.track.terms
    if not terms.is_solo or terms.players == 2 or after.turn == NOBODY or not after.hands[seat]:
        return 0
    later = Engine(after.track, after.hands, turn=seat)
    return FOLLOW_UP * max(gain(later, move) for move in later.legal(every_seven=False))


def _appeal(engine: Engine, trait: Trait, move: int) -> float:
    return gain(engine, move) + HABITS[trait] * liking(trait, engine, move)


def _ranked(engine: Engine, trait: Trait) -> list[int]:
    """The moves, best first, by progress, captures and the risk of being eaten."""

    def merit(move: int) -> float:
        after = engine.copy()
        after.play(move)
        return _appeal(engine, trait, move) - exposure(after.track, engine.turn) + _follow_up(after, engine.turn)

    return sorted(sorted(engine.legal()), key=merit, reverse=True)


def easy(trait: Trait, view: TocView, rng: Random) -> Move:
    """Takes the better of two moves that it happens to notice."""
    engine = sample(view, rng).engine
    if view.swapping:
        return Give(card_of(gift(engine, view.seat)))
    moves = sorted(engine.legal(every_seven=False))
    noticed = rng.sample(moves, min(2, len(moves)))
    if trait is Trait.GLUTTON:
        noticed += [move for move in moves if liking(trait, engine, move)]
    return decode(engine, max(noticed, key=partial(_appeal, engine, trait)))


def medium(trait: Trait, view: TocView, rng: Random) -> Move:
    engine = sample(view, rng).engine
    if view.swapping:
        return Give(card_of(gift(engine, view.seat)))
    return decode(engine, _ranked(engine, trait)[0])


def search(playouts: int, trait: Trait, view: TocView, rng: Random) -> Move:
    deal = partial(likely_deal, view, cards_ruled_out(view), rng)

    def outcome(engine: Engine, dice: Dice) -> float:
        if view.terms.is_solo:
            # With only four pawns to park, the exact counts at the garage decide much.
            return play_further(engine, view.seat, dice)
        play_out(engine, dice)
        return prospects(engine.track, view.seat)

    def after(world: Engine, move: int, dice: Dice) -> float:
        engine = world.copy()
        engine.play(move)
        return outcome(engine, dice) + leanings[move]

    def after_giving(world: Engine, card: int, dice: Dice) -> float:
        return outcome(swapped(world, view.seat, card, (view.dealer + 1) % view.players), dice)

    engine = deal()
    if view.swapping:
        cards = list(dict.fromkeys([gift(engine, view.seat), *engine.hands[view.seat]]))
        return Give(card_of(best_option(cards, deal, after_giving, playouts, rng)))
    shortlist = _ranked(engine, Trait.NONE)[:SHORTLIST]
    leaning = SOLO_LEANING if view.terms.is_solo else LEANING
    leanings = {move: leaning * liking(trait, engine, move) for move in shortlist}
    return decode(engine, best_option(shortlist, deal, after, playouts, rng))


def strong(trait: Trait, view: TocView, rng: Random) -> Move:
    return medium(trait, view, rng) if view.swapping else search(FEW_PLAYOUTS, trait, view, rng)


BOTS = {
    "easy": WithTrait(easy),
    "medium": WithTrait(medium),
    "strong": WithTrait(strong),
    "expert": WithTrait(partial(search, PLAYOUTS)),
}
