"""Guesses what is in a challenger's envelope."""

from random import Random

from tablee.games.boursicocotte.bots.policy import offer
from tablee.games.boursicocotte.bots.valuation import Temper
from tablee.games.boursicocotte.rules.box import packed, unpacked
from tablee.games.boursicocotte.rules.engine import ANSWERING, BID_STEP, Engine
from tablee.games.boursicocotte.rules.events import Answered
from tablee.games.boursicocotte.rules.purse import size
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.rules.dice import Dice


def bluff_rate(view: BoursicocotteView) -> float:
    """How often the challenger's offers have turned out to be next to nothing."""
    answers = (event for event in view.history if isinstance(event, Answered) and event.challenger == view.turn)
    seen = [sum(answer.offer) for answer in answers if answer.offer is not None]
    return (sum(amount <= BID_STEP for amount in seen) + 0.15) / (len(seen) + 1.5)


def _likely_offer(engine: Engine, temper: Temper, dice: Dice, *, bluffing: bool) -> int:
    cards = size(engine.offer)
    if bluffing:
        return packed(unpacked(engine.purses[engine.turn])[:cards])
    offers = (offer(engine, engine.rival, engine.animal, engine.count, temper, dice) for _ in range(8))
    return next((each for each in offers if size(each) == cards), engine.offer)


def guess_offer(engine: Engine, temper: Temper, bluffs: float, rng: Random, dice: Dice) -> None:
    if engine.phase == ANSWERING:
        engine.offer = _likely_offer(engine, temper, dice, bluffing=rng.random() < bluffs)
