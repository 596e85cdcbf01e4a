"""A farmer's rules of thumb at an auction."""

from tablee.games.boursicocotte.bots.valuation import Farm, Outlook
from tablee.games.boursicocotte.rules.engine import BID, BID_STEP, KEEP, NOBODY, PASS, SELL
from tablee.games.boursicocotte.rules.purse import cheapest, total
from tablee.rules.dice import Dice


def _lot_price(farm: Farm, rival: Farm) -> float:
    """What it is worth to have the animal, rather than let the rival have it."""
    animal = farm.outlook.engine.animal
    return farm.price(farm.points(animal, 1) + farm.outlook.temper.spite * rival.points(animal, 1))


def bid(outlook: Outlook, dice: Dice) -> int:
    engine = outlook.engine
    temper = outlook.temper
    farm = outlook.farm(engine.actor)
    purse = engine.purses[engine.actor]
    least = engine.bid + BID_STEP
    rival = outlook.farm(engine.turn if engine.rival == NOBODY else engine.rival)
    limit = min(int(temper.bidding * _lot_price(farm, rival)) + BID_STEP, farm.cash)
    if least <= limit:
        # No change is given, so a bid might as well be all that it would cost.
        cost = total(cheapest(purse, least + int((limit - least) * min(1.0, temper.leap))))
        if cost > limit:
            cost = total(cheapest(purse, least))
        if cost <= limit:
            return BID | cost << 4
    if dice.happens(temper.needling):
        amount = needling_bid(outlook)
        if amount > farm.cash and not dice.happens(temper.overbidding):
            amount = farm.cash
        if amount >= least:
            return BID | amount << 4
    return PASS


def needling_bid(outlook: Outlook) -> int:
    """What the seller should sooner pay than lose the animal."""
    engine = outlook.engine
    seller = outlook.farm(engine.turn)
    amount = int(outlook.temper.needle * _lot_price(seller, outlook.farm(engine.actor)))
    return min(amount, seller.cash) // BID_STEP * BID_STEP


def decide(outlook: Outlook, dice: Dice) -> int:
    engine = outlook.engine
    farm = outlook.farm(engine.turn)
    bidder = outlook.farm(engine.rival)
    if engine.bid > farm.cash or (engine.bid > bidder.cash and dice.happens(outlook.temper.watchfulness)):
        return SELL
    cards = cheapest(engine.purses[engine.turn], engine.bid)
    return KEEP | cards << 4 if total(cards) <= outlook.temper.keeping * _lot_price(farm, bidder) else SELL
