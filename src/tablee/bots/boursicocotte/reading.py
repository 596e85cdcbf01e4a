"""Guesses what is in a challenger's envelope."""

from random import Random

from tablee.bots.boursicocotte.policy import offer
from tablee.bots.boursicocotte.valuation import Temper
from tablee.rules.boursicocotte import engine as market
from tablee.rules.boursicocotte.box import packed, unpacked
from tablee.rules.boursicocotte.engine import Engine
from tablee.rules.boursicocotte.events import Answered
from tablee.rules.boursicocotte.purse import size
from tablee.rules.boursicocotte.view import MarketView
from tablee.rules.dice import Dice


def bluff_rate(view: MarketView) -> float:
    """How often the challenger's offers have turned out to be next to nothing."""
    answers = (event for event in view.history if isinstance(event, Answered) and event.challenger == view.turn)
    seen = [sum(answer.offer) for answer in answers if answer.offer is not None]
    return (sum(amount <= market.BID_STEP for amount in seen) + 0.15) / (len(seen) + 1.5)


def _likely_offer(engine: Engine, temper: Temper, bluffing: bool, dice: Dice) -> int:
    cards = size(engine.offer)
    if bluffing:
        return packed(unpacked(engine.purses[engine.turn])[:cards])
    offers = (offer(engine, engine.rival, engine.animal, engine.count, temper, dice) for _ in range(8))
    return next((each for each in offers if size(each) == cards), engine.offer)


def guess_offer(engine: Engine, temper: Temper, bluffs: float, rng: Random, dice: Dice) -> None:
    if engine.phase == market.ANSWERING:
        engine.offer = _likely_offer(engine, temper, rng.random() < bluffs, dice)
