"""Guesses each rival's colour from what they have laid, covered and taken."""

from collections.abc import Iterable
from math import exp
from random import Random

from tablee.games.pic.rules.box import COLOURS
from tablee.games.pic.rules.engine import Engine
from tablee.games.pic.rules.events import Laid, Struck, Took
from tablee.games.pic.rules.sampling import sample
from tablee.games.pic.rules.view import PicView
from tablee.rules.contract import Event

# The log of the odds that one plate gained, lost or taken adds. It is low, since players must often help a rival.
PER_PLATE = 0.16
PER_TAKE = 0.3
Odds = dict[str, float]


def colour_odds(history: Iterable[Event], players: int) -> list[Odds]:
    evidence = [dict.fromkeys(COLOURS, 0.0) for _ in range(players)]
    for event in history:
        match event:
            case Laid(seat, colour, _, covered):
                for pile in filter(None, covered):
                    evidence[seat][colour] += PER_PLATE * (len(pile) + 1)
                    evidence[seat][pile[-1]] -= PER_PLATE * len(pile)
            case Struck(seat, _, _, pile):
                evidence[seat][pile[-1]] -= PER_PLATE * len(pile)
            case Took(seat, tiles):
                for colour in COLOURS:
                    evidence[seat][colour] += PER_TAKE * tiles.count(colour)
    return [{colour: exp(weight) for colour, weight in each.items()} for each in evidence]


def likely_waiters(known: tuple[str | None, ...], odds: list[Odds], rng: Random) -> list[int]:
    waiters = list(known)
    for seat in rng.sample(range(len(known)), len(known)):
        if waiters[seat] is None:
            free = [colour for colour in COLOURS if colour not in waiters]
            waiters[seat] = rng.choices(free, [odds[seat][colour] for colour in free])[0]
    return [COLOURS.index(waiter or "") for waiter in waiters]


def likely_deal(view: PicView, odds: list[Odds], rng: Random) -> Engine:
    engine = sample(view, rng).engine
    engine.waiters = likely_waiters(view.waiters, odds, rng)
    return engine
