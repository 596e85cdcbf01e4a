"""A farmer's rules of thumb in a trade."""

from typing import Final

from tablee.games.boursicocotte.bots.valuation import Farm
from tablee.games.boursicocotte.rules.engine import BID_STEP
from tablee.games.boursicocotte.rules.listing import offer_of
from tablee.games.boursicocotte.rules.purse import KINDS, NOTES, count_of
from tablee.rules.dice import Dice

_LAST_BLUFF: Final = 4  # with so few animals in the pile, a trade is for keeps


class Haggle:
    """A trade, from the side of `farm`."""

    def __init__(self, farm: Farm, rival: Farm, animal: int, count: int) -> None:
        self.farm = farm
        self.rival = rival
        self.temper = farm.outlook.temper
        self.animal = animal
        self.count = count
        own_gain = farm.points(animal, count)
        own_loss = -farm.points(animal, -count)
        rival_gain = rival.points(animal, count)
        rival_loss = -rival.points(animal, -count)
        spite = self.temper.spite
        self.prize = own_gain + spite * rival_loss
        self.at_risk = own_loss + spite * rival_gain
        self.price = farm.price(self.prize + self.at_risk)
        self.rivals_price = rival.price(rival_gain + rival_loss + spite * (own_gain + own_loss))

    def expected_counter(self) -> float:
        return min(self.temper.expected_counter * self.rivals_price, float(self.rival.cash))

    def promise(self) -> float:
        """Of challenging, in points."""
        expected = self.expected_counter()
        amount = self._stake(self.temper.offering, expected, self.rival.cash)
        odds = 1.0
        if amount <= self.rival.cash:
            even = self.temper.daring * expected + BID_STEP
            odds = amount * amount * amount / (amount * amount * amount + even * even * even)
        takings = (expected - amount) * self.farm.buying_power() / self.farm.means()
        return odds * self.prize - (1.0 - odds) * self.at_risk + self.temper.greed * takings

    def offer(self, dice: Dice) -> int:
        engine = self.farm.outlook.engine
        amount = self._stake(self.temper.offering, self.expected_counter() * _waver(dice), self.rival.cash)
        if len(engine.pile) > _LAST_BLUFF and dice.happens(self.temper.bluffing):
            amount = 0.0
        return padded(engine.purses[self.farm.seat], int(amount), dice)

    def counter(self, cards: int, dice: Dice) -> int:
        """To an offer of that many cards."""
        purses = self.farm.outlook.engine.purses
        ceiling = int(largest_offer(purses[self.rival.seat], cards) * self.farm.outlook.blur)
        expected = min(self.temper.expected_offer * self.rivals_price * _waver(dice), float(ceiling))
        return offer_of(purses[self.farm.seat], int(self._stake(self.temper.countering, expected, ceiling)))

    def _stake(self, keenness: float, expected: float, ceiling: int) -> float:
        """Enough to win, or else as little as will catch a bluff."""
        enough = min(self.temper.margin * expected, float(ceiling)) + BID_STEP
        amount = min(enough, keenness * self.price, float(self.farm.cash))
        if amount < enough and amount < self.temper.yielding * expected:
            return float(min(BID_STEP, self.farm.cash))
        return amount


def _waver(dice: Dice) -> float:
    return 0.8 + dice.below(400) / 1000.0


def padded(purse: int, amount: int, dice: Dice) -> int:
    """Some 0s on top, so that the number of cards says little."""
    cards = offer_of(purse, amount)
    return cards + dice.below(count_of(purse - cards, 0) + 1)


def largest_offer(purse: int, cards: int) -> int:
    amount = 0
    for kind in range(KINDS - 1, 0, -1):
        taken = min(cards, count_of(purse, kind))
        amount += taken * NOTES[kind]
        cards -= taken
    return amount
