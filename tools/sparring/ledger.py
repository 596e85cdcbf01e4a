"""A Boursicocotte player's count of everyone's money, from what one seat sees move."""

from news import News, Trade

FIRST_PURSE = 90
FIRST_CARDS = 7
DONKEY_GIFTS = (50, 100, 200, 500)
UNSEEN_MARGIN = 0.1  # by how much of their purse an unseen winner is taken to have outbid the loser, at least


class Ledger:
    """For each seat: a guess at its money, sure bounds on it, and its number of cards."""

    def __init__(self, players: int) -> None:
        self.seats = range(players)
        self.guess = [float(FIRST_PURSE)] * players
        self.low = [FIRST_PURSE] * players
        self.high = [FIRST_PURSE] * players
        self.cards = [FIRST_CARDS] * players
        self.total = FIRST_PURSE * players
        self.donkeys = 0

    def hear(self, news: News) -> None:
        verb, *notes = news.words
        if verb == "auction" and news.after["auction"]["animal"] == "donkey":
            self.pay_donkey()
        elif verb in ("pay", "keep"):
            taker = news.before["host"] if verb == "pay" else news.before["auction"]["leader"]
            self.transfer(news.seat, taker, sum(map(int, notes)))
            self.pass_cards(news.seat, taker, len(notes))
        elif news.trade and not news.trade.tied:
            self.settle(news.trade)
        for seat, purse in news.shown_purses.items():
            self.know(seat, sum(purse))
        self.balance()

    def know(self, seat: int, money: int) -> None:
        self.guess[seat] = self.low[seat] = self.high[seat] = money

    def pay_donkey(self) -> None:
        gift = DONKEY_GIFTS[self.donkeys]
        self.donkeys += 1
        for seat in self.seats:
            self.credit(seat, gift)
            self.cards[seat] += 1
            self.total += gift

    def credit(self, seat: int, money: int) -> None:
        self.guess[seat] += money
        self.low[seat] = max(0, self.low[seat] + money)
        self.high[seat] += money

    def transfer(self, giver: int, taker: int, money: int) -> None:
        self.credit(giver, -money)
        self.credit(taker, money)

    def pass_cards(self, giver: int, taker: int, cards: int) -> None:
        self.cards[giver] -= cards
        self.cards[taker] += cards

    def settle(self, trade: Trade) -> None:
        won, *lost = sorted(trade.envelopes, key=lambda envelope: envelope.giver != trade.winner)
        if won.notes is not None:
            self.transfer(won.giver, won.taker, sum(won.notes) - sum(sum(envelope.notes) for envelope in lost))
        else:
            # Only the winner can be out of pocket, and by no more than their cards could hold.
            most = min(self.high[won.giver], won.cards * DONKEY_GIFTS[max(0, self.donkeys - 1)])
            paid = self.likely(won.giver, won.cards) - sum(self.likely(back.giver, back.cards) for back in lost)
            paid = min(most, max(paid, UNSEEN_MARGIN * self.guess[won.giver]))
            self.guess[won.giver] -= paid
            self.guess[won.taker] += paid
            self.low[won.giver] = max(0, self.low[won.giver] - most)
            self.high[won.taker] += most
        for envelope in trade.envelopes:
            self.pass_cards(envelope.giver, envelope.taker, envelope.cards)

    def likely(self, seat: int, cards: int) -> float:
        """What so many of the seat's cards hold, on average."""
        return self.guess[seat] * cards / max(1, self.cards[seat])

    def balance(self) -> None:
        """The money on the table is known, so what one seat cannot have another must."""
        for seat in self.seats:
            self.high[seat] = min(self.high[seat], self.total - sum(self.low) + self.low[seat])
            self.low[seat] = max(self.low[seat], self.total - sum(self.high) + self.high[seat])
            self.guess[seat] = min(self.high[seat], max(self.low[seat], self.guess[seat]))
        doubt = sum(self.high) - sum(self.low)
        missing = self.total - sum(self.guess)
        for seat in self.seats if doubt else ():
            self.guess[seat] += missing * (self.high[seat] - self.low[seat]) / doubt
