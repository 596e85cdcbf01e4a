"""Follows the money that one onlooker has seen, and guesses the rest so that it fits all of that.

Between two unseen trades, a purse is what the first one left, less what it was then seen to hold, plus what it was
seen to receive. So a guess has only to fill in the trades. Many guesses advance together, and those that a later
trade proves wrong give way to copies of the others. Purses are packed as in `purse`.
"""

from __future__ import annotations

from typing import Final

from tablee.games.boursicocotte.rules.purse import common, drawn, size, total
from tablee.rules.dice import Dice

ACCEPTED: Final = 0
WON: Final = 1  # by the challenger
LOST: Final = 2
TIED: Final = 3
TRIES: Final = 6  # at one trade, for each guess
MOST_STEPS: Final = 8_000  # guesses times trades, in one attempt


class Party:
    """One side of an unseen trade, or of the opening deal."""

    def __init__(self, seat: int, cards: int, received: int) -> None:
        self.seat = seat
        self.cards = cards  # how many it put down, or was dealt
        self.received = received  # in sight, since its last unseen trade
        self.shown = 0  # what it must have held afterwards, to do what it was seen to do


class UnseenTrade:
    def __init__(self, challenger: Party, rival: Party, outcome: int) -> None:
        self.challenger = challenger
        self.rival = rival
        self.outcome = outcome

    def fill_in(self, guess: list[int], dice: Dice) -> list[int] | None:
        """A guess holds the part of each purse that has not been in sight. None if this try does not fit."""
        challenger = self.challenger
        rival = self.rival
        first = guess[challenger.seat] + challenger.received
        second = guess[rival.seat] + rival.received
        swaps = self.outcome != TIED
        offer = _envelope(first, challenger.cards, _lacking(second, rival.shown) if swaps else 0, dice)
        if offer < 0:
            return None
        counter = _envelope(second, rival.cards, _lacking(first - offer, challenger.shown) if swaps else 0, dice)
        if counter < 0 or not self._ends_so(total(offer) - total(counter)):
            return None
        if swaps:
            first += counter - offer
            second += offer - counter
        if _lacking(first, challenger.shown) or _lacking(second, rival.shown):
            return None
        later = guess[:]
        later[challenger.seat] = first - challenger.shown
        later[rival.seat] = second - rival.shown
        return later

    def _ends_so(self, lead: int) -> bool:
        if self.outcome == ACCEPTED:
            return True
        return self.outcome == (TIED if lead == 0 else WON if lead > 0 else LOST)


def _lacking(purse: int, cards: int) -> int:
    return cards - common(purse, cards)


def _envelope(purse: int, cards: int, wanted: int, dice: Dice) -> int:
    """That many cards of the purse, among them those wanted; or -1."""
    if size(wanted) > cards or size(purse) < cards or _lacking(purse, wanted):
        return -1
    return wanted + drawn(purse - wanted, cards - size(wanted), dice)


class Ledger:
    def __init__(self, seen: list[int], sizes: list[int], money: int) -> None:
        """`seen` is what is known of each opening purse, and `money` all of them together."""
        self.sure = seen[:]  # the cards that each seat is known to hold
        self.unseen = money - sum(seen)  # those that are in somebody's purse, and are known to be in none
        self.opening = [Party(seat, sizes[seat] - size(seen[seat]), 0) for seat in range(len(seen))]
        self.dealt = self.unseen
        self.trades: list[UnseenTrade] = []
        self.latest = self.opening[:]  # each seat's last unseen business
        self.sizes = sizes[:]
        self.least = [0] * len(seen)  # the sum that each seat is known to hold just now

    def show(self, seat: int, cards: int) -> None:
        news = _lacking(self.sure[seat], cards)
        self.latest[seat].shown += news
        self.sure[seat] += news
        self.unseen -= news

    def receive(self, seat: int, cards: int) -> None:
        self.sure[seat] += cards
        self.sizes[seat] += size(cards)

    def pay(self, payer: int, payee: int, cards: int) -> None:
        self.show(payer, cards)
        self.sure[payer] -= cards
        self.sizes[payer] -= size(cards)
        self.receive(payee, cards)

    def trade_unseen(self, challenger: int, rival: int, offer_cards: int, counter_cards: int, outcome: int) -> None:
        self.trades.append(UnseenTrade(self._hide(challenger, offer_cards), self._hide(rival, counter_cards), outcome))
        if outcome != TIED:
            self.sizes[challenger] += counter_cards - offer_cards
            self.sizes[rival] += offer_cards - counter_cards

    def _hide(self, seat: int, cards: int) -> Party:
        party = Party(seat, cards, self.sure[seat])
        self.latest[seat] = party
        self.unseen += self.sure[seat]
        self.sure[seat] = 0
        return party

    def guesses(self, count: int, dice: Dice) -> list[list[int]]:
        """That many lists of everyone's purses. The harder they are to fit, the more guesses set out."""
        width = count
        found = self._attempt(width, dice)
        while not found and width * (len(self.trades) + 1) < MOST_STEPS:
            width *= 3
            found = self._attempt(width, dice)
        if not found:
            return [self.rough_guess(dice) for _ in range(count)]
        return [self._purses(found[index % len(found)]) for index in range(count)]

    def rough_guess(self, dice: Dice) -> list[int]:
        """Fits all that was seen of each seat since its last unseen trade, and no more."""
        counts = [self.sizes[seat] - size(self.sure[seat]) for seat in range(len(self.sure))]
        return self._purses(_shared_out(self.unseen, counts, dice))

    def _purses(self, guess: list[int]) -> list[int]:
        return [guess[seat] + self.sure[seat] for seat in range(len(guess))]

    def _attempt(self, width: int, dice: Dice) -> list[list[int]]:
        guesses = [self._opening_deal(dice) for _ in range(width)]
        for trade in self.trades:
            survivors: list[list[int]] = []
            for _ in range(width * TRIES):
                later = trade.fill_in(guesses[dice.below(len(guesses))], dice)
                if later is not None:
                    survivors.append(later)
                    if len(survivors) == width:
                        break
            if not survivors:
                return survivors
            guesses = survivors
        return [guess for guess in guesses if self._holds_enough(guess)]

    def _holds_enough(self, guess: list[int]) -> bool:
        return all(total(guess[seat] + self.sure[seat]) >= self.least[seat] for seat in range(len(guess)))

    def _opening_deal(self, dice: Dice) -> list[int]:
        cards = self.dealt - sum([party.shown for party in self.opening])
        return _shared_out(cards, [party.cards - size(party.shown) for party in self.opening], dice)


def _shared_out(cards: int, counts: list[int], dice: Dice) -> list[int]:
    shares: list[int] = []
    for count in counts:
        shares.append(drawn(cards, count, dice))
        cards -= shares[-1]
    return shares
