"""The bot for each level."""

from functools import partial
from random import Random

from tablee.bots.search import best_option
from tablee.games.toc.bots.giving import gift, swapped
from tablee.games.toc.bots.inference import cards_ruled_out, likely_deal
from tablee.games.toc.bots.valuation import exposure, gain, play_further, play_out
from tablee.games.toc.rules.box import card_of
from tablee.games.toc.rules.encoding import decode
from tablee.games.toc.rules.engine import NOBODY, Engine
from tablee.games.toc.rules.moves import Give
from tablee.games.toc.rules.sampling import sample
from tablee.games.toc.rules.view import TocView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

PLAYOUTS = 2400
SHORTLIST = 8
SOLO_HANDS = 1  # played after this one: with only four pawns to park, the exact counts at the garage decide much
FOLLOW_UP = 0.6  # the share of it that the others will leave standing


def _follow_up(after: Engine, seat: int) -> float:
    """What the seat's next card could then do. Only alone against several rivals does medium need that edge."""
    terms = after.track.terms
    if not terms.is_solo or terms.players == 2 or after.turn == NOBODY or not after.hands[seat]:
        return 0
    later = Engine(after.track, after.hands, turn=seat)
    return FOLLOW_UP * max(gain(later, move) for move in later.legal(every_seven=False))


def _ranked(engine: Engine) -> list[int]:
    """The moves, best first, by progress, captures and the risk of being eaten."""

    def merit(move: int) -> float:
        after = engine.copy()
        after.play(move)
        return gain(engine, move) - exposure(after.track, engine.turn) + _follow_up(after, engine.turn)

    return sorted(sorted(engine.legal()), key=merit, reverse=True)


def easy(view: TocView, rng: Random) -> Move:
    """Takes the better of two moves that it happens to notice."""
    engine = sample(view, rng).engine
    if view.swapping:
        return Give(card_of(gift(engine, view.seat)))
    moves = sorted(engine.legal(every_seven=False))
    noticed = rng.sample(moves, min(2, len(moves)))
    return decode(engine, max(noticed, key=lambda move: gain(engine, move)))


def medium(view: TocView, rng: Random) -> Move:
    engine = sample(view, rng).engine
    if view.swapping:
        return Give(card_of(gift(engine, view.seat)))
    return decode(engine, _ranked(engine)[0])


def expert(view: TocView, rng: Random) -> Move:
    deal = partial(likely_deal, view, cards_ruled_out(view), rng)
    further = SOLO_HANDS if view.terms.is_solo else 0

    def after(world: Engine, move: int, dice: Dice) -> float:
        engine = world.copy()
        engine.play(move)
        return play_further(engine, view.seat, further, dice)

    def after_giving(world: Engine, card: int, dice: Dice) -> float:
        return play_out(swapped(world, view.seat, card, (view.dealer + 1) % view.players), view.seat, dice)

    engine = deal()
    if view.swapping:
        cards = list(dict.fromkeys([gift(engine, view.seat), *engine.hands[view.seat]]))
        return Give(card_of(best_option(cards, deal, after_giving, PLAYOUTS, rng)))
    return decode(engine, best_option(_ranked(engine)[:SHORTLIST], deal, after, PLAYOUTS, rng))


BOTS = {"easy": easy, "medium": medium, "expert": expert}
