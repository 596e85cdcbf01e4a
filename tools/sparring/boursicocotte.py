"""The Boursicocotte styles. All keep a ledger, and put a price in money on each animal."""

from collections import Counter
from math import exp
from random import Random

from ledger import DONKEY_GIFTS, Ledger
from news import News

from tablee.api import View

FAMILY = 4
STEP = 10
POINTS = {
    "hen": 10, "goose": 40, "cat": 90, "dog": 160, "sheep": 250,
    "goat": 350, "donkey": 500, "pig": 650, "cow": 800, "horse": 1000,
}  # fmt: skip
# The chance of ending with a family, by the number of its cards in hand.
PROSPECT = (0.0, 0.14, 0.38, 0.7, 1.0)
TYPICAL_POINTS = 385
TYPICAL_GAIN = 2000  # what one more family adds to a score
LAST_CARDS = 6  # from here on, money is soon worthless


def bundles(purse: list[int]) -> dict[int, tuple[int, ...]]:
    """Every sum that the purse can make, each with its fewest notes."""
    sums = {0: ()}
    for note in sorted(filter(None, purse), reverse=True):
        for money, notes in list(sums.items()):
            if money + note not in sums or len(sums[money + note]) > len(notes) + 1:
                sums[money + note] = (*notes, note)
    return sums


def written(*words: object) -> str:
    return " ".join(map(str, words))


class Club:
    """Values an animal by what it adds and denies, and trades when the ledger says that it is the richer."""

    PRICE = 2.2  # a typical family, in purses
    FORESIGHT = 0.5  # how much the donkeys' money counts before it is paid
    DENIAL = 0.1  # a rival's loss, against its own gain
    BID = 0.6  # of an animal's price
    KEEP = 0.25  # the seller pays the bid and forgoes it too
    TRADE = 2.7  # animals in a trade are dearer than at auction
    PATIENCE = 0.08  # the profit that a trade must promise, of the mean purse
    RIVAL_STAKE = 1.9  # the share of their purse that a rival is expected to stake on a typical family
    SPREAD = 0.15  # a rival's spread of offers, of the expected one

    def __init__(self, seat: int, players: int) -> None:
        self.seat = seat
        self.rivals = [other for other in range(players) if other != seat]
        self.ledger = Ledger(players)

    def hear(self, news: News) -> None:
        self.ledger.hear(news)

    def choose(self, view: View, rng: Random) -> str:
        table = view.sample(rng).notation()
        self.rng = rng
        self.herds = [Counter(herd) for herd in table["animals"]]
        self.purse = table["money"][self.seat]
        self.cards_left = len(table["pile"])
        self.ledger.know(self.seat, sum(self.purse))
        self.ledger.balance()
        match table["phase"]:
            case "choose":
                return self.open_turn(view.moves())
            case "bid":
                return self.bid(table["auction"], table["host"])
            case "decide":
                return self.decide(table["auction"])
            case "pay":
                return written("pay", *self.payment(table["auction"]["bid"]))
            case "offer":
                trade = table["trade"]
                return written("offer", *self.best_offer(trade["rival"], trade["animal"], trade["count"])[1])
            case _:
                return self.answer(table["host"], table["trade"])

    def prospects(self, herd: Counter) -> float:
        """The score that a herd promises, with one ordinary family still to come while the pile lasts."""
        to_come = min(1, self.cards_left / LAST_CARDS)
        hope = to_come**0.5
        chances = {animal: PROSPECT[held] * (1 if held == FAMILY else hope) for animal, held in herd.items()}
        points = sum(POINTS[animal] * chance for animal, chance in chances.items())
        return (points + TYPICAL_POINTS * to_come) * (sum(chances.values()) + to_come)

    def gain(self, seat: int, animal: str, count: int) -> float:
        herd = self.herds[seat].copy()
        herd[animal] += count
        return self.prospects(herd) - self.prospects(self.herds[seat])

    def mean_purse(self) -> float:
        return self.ledger.total / len(self.herds)

    def in_money(self, points: float) -> float:
        haste = LAST_CARDS / min(LAST_CARDS, self.cards_left + 0.5)
        # Cash left idle buys nothing, so the rich pay more.
        means = (self.mean_purse() + sum(self.purse)) / 2 + self.FORESIGHT * sum(DONKEY_GIFTS[self.ledger.donkeys :])
        return points / TYPICAL_GAIN * self.PRICE * means * haste

    def price(self, animal: str, rival: int) -> float:
        """What it is worth to have the animal rather than let the rival have it."""
        return self.in_money(self.gain(self.seat, animal, 1) + self.DENIAL * self.gain(rival, animal, 1))

    def payment(self, price: int) -> tuple[int, ...]:
        sums = bundles(self.purse)
        return sums[min(money for money in sums if money >= price)]

    def bid(self, auction: dict, host: int) -> str:
        price = auction["bid"] + STEP
        rival = host if auction["leader"] is None else auction["leader"]
        limit = self.BID * self.price(auction["animal"], rival)
        if price > sum(self.purse) or sum(self.payment(price)) > limit:
            return "pass"
        # No change is given, so it may as well bid all that it would hand over.
        return written("bid", sum(self.payment(price)))

    def decide(self, auction: dict) -> str:
        if auction["bid"] > min(sum(self.purse), self.ledger.high[auction["leader"]]):
            return "sell"
        notes = self.payment(auction["bid"])
        limit = self.KEEP * self.price(auction["animal"], auction["leader"])
        return written("keep", *notes) if sum(notes) <= limit else "sell"

    def open_turn(self, moves: list[str]) -> str:
        best = ("auction" if "auction" in moves else None, self.patience())
        for deal in dict.fromkeys(tuple(move.split()[1:4]) for move in moves if move.startswith("trade")):
            profit, notes = self.best_offer(int(deal[0]), deal[1], int(deal[2]))
            if best[0] is None or profit > best[1]:
                best = (written("trade", *deal, *notes), profit)
        return best[0]

    def patience(self) -> float:
        return self.PATIENCE * self.mean_purse()

    def stakes(self, rival: int, animal: str, count: int) -> tuple[float, float]:
        """In money, what winning the trade gains and what losing it costs."""
        won = self.gain(self.seat, animal, count) - self.DENIAL * self.gain(rival, animal, -count)
        lost = self.DENIAL * self.gain(rival, animal, count) - self.gain(self.seat, animal, -count)
        return self.TRADE * self.in_money(won), self.TRADE * self.in_money(lost)

    def expected_offer(self, rival: int, animal: str, count: int) -> float:
        swing = self.gain(rival, animal, count) - self.gain(rival, animal, -count)
        keenness = self.RIVAL_STAKE * (swing / TYPICAL_GAIN) ** 0.5 * (1 + 2 / (1 + self.cards_left))
        return self.ledger.guess[rival] * min(1, keenness)

    def best_offer(self, rival: int, animal: str, count: int, expected: float | None = None) -> tuple[float, tuple]:
        """The envelope that promises most, and its profit."""
        won, lost = self.stakes(rival, animal, count)
        expected = self.expected_offer(rival, animal, count) if expected is None else expected
        spread = STEP + self.SPREAD * max(0, expected)

        def profit(money: int) -> float:
            surely = money > self.ledger.high[rival]
            chance = 1 if surely else 1 / (1 + exp(min(50, (expected + STEP / 2 - money) / spread)))
            return chance * won - (1 - chance) * lost + expected - money

        sums = bundles(self.purse)
        money = max(sums, key=profit)
        return profit(money), self.envelope(sums[money])

    def envelope(self, notes: tuple[int, ...]) -> tuple[int, ...]:
        """Blanks blur the count. An envelope may not be empty unless the purse is."""
        blanks = self.rng.randint(0, self.purse.count(0))
        return (0,) * blanks + notes or tuple(sorted(self.purse)[:1])

    def answer(self, host: int, trade: dict) -> str:
        animal, count = trade["animal"], trade["count"]
        expected = (self.expected_offer(host, animal, count) + self.ledger.likely(host, trade["cards"])) / 2
        # Nobody needs to offer much more than the other side holds.
        expected = min(expected, sum(self.purse) + self.SPREAD * self.mean_purse())
        notes = self.best_offer(host, animal, count, expected)[1]
        return written("counter", *notes) if any(notes) else "accept"


class Miser(Club):
    """Sells, hoards, buys only bargains, and raids once the pile runs low."""

    BID = 0.4
    KEEP = 0.1
    RAID_FROM = 16  # cards left in the pile
    EARLY_PATIENCE = 1.0

    def patience(self) -> float:
        return self.EARLY_PATIENCE * self.mean_purse() if self.cards_left > self.RAID_FROM else 0


class Gambler(Club):
    """Bids above its purse, trades early, and sometimes offers nothing but blanks."""

    BID = 0.7
    PATIENCE = -0.05
    OVERBID = 0.25  # how often it goes on bidding with too little money
    BLUFF = 0.25  # how often it offers blanks, when only a lone card is at stake

    def bid(self, auction: dict, host: int) -> str:
        price = auction["bid"] + STEP
        # A seller with most of a family will keep it, and so pay the bidder.
        will_keep = self.herds[host][auction["animal"]] >= 2 and self.ledger.guess[host] >= 2 * price
        if will_keep and price > sum(self.purse) and self.rng.random() < self.OVERBID:
            return written("bid", price)
        return super().bid(auction, host)

    def open_turn(self, moves: list[str]) -> str:
        move = super().open_turn(moves)
        words = move.split()
        is_minor = words[0] == "trade" and self.herds[self.seat][words[2]] == 1
        if is_minor and 0 in self.purse and self.rng.random() < self.BLUFF:
            return written(*words[:4], *[0] * self.purse.count(0))
        return move


STYLES = {"club": Club, "miser": Miser, "gambler": Gambler}
