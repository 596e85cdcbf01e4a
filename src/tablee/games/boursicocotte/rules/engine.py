"""The game, in whole numbers for speed. It trusts its moves: `checks` is the authority.

A move is `kind | detail << 4`. The detail is a bid, or money cards as `purse` packs them; a trade's is
`rival | animal << 3 | count << 7 | cards << 9`. Sets of seats are bit masks.
"""

from __future__ import annotations

from typing import Final

from tablee.games.boursicocotte.rules.house import HouseRules
from tablee.games.boursicocotte.rules.purse import BITS, total

VALUES: Final = [10, 40, 90, 160, 250, 350, 500, 650, 800, 1000]
SPECIES: Final = 10
FAMILY: Final = 4
DONKEY: Final = 6
BID_STEP: Final = 10
MOST_IDLE_TRADES: Final = 30
NOBODY: Final = -1

CHOOSING: Final = 0
BIDDING: Final = 1
DECIDING: Final = 2
PAYING: Final = 3
ANSWERING: Final = 4
OFFERING: Final = 5

AUCTION: Final = 0
BID: Final = 1
PASS: Final = 2
SELL: Final = 3
KEEP: Final = 4
PAY: Final = 5
TRADE: Final = 6
ACCEPT: Final = 7
COUNTER: Final = 8
OFFER: Final = 9


def trade_move(rival: int, animal: int, count: int, cards: int) -> int:
    return TRADE | (rival | animal << 3 | count << 7 | cards << 9) << 4


class Engine:
    def __init__(
        self, farms: list[int], purses: list[int], pile: list[int], until_families: bool, house: HouseRules
    ) -> None:
        self.players = len(purses)
        self.farms = farms  # a count for each species, seat after seat
        self.purses = purses  # an offer stays in its purse until the trade is settled
        self.pile = pile  # drawn from its end
        self.until_families = until_families
        self.house = house
        self.turn = 0
        self.actor = 0
        self.phase = CHOOSING
        self.skips = 0
        self.idle_trades = 0
        self.animal = 0  # on the block, or being traded
        self.rival = NOBODY  # the top bidder, or whoever is challenged
        self.bid = 0
        self.passed = 0
        self.caught = 0
        self.count = 0
        self.offer = 0
        self.tied = False

    def copy(self) -> Engine:
        twin = Engine(self.farms[:], self.purses[:], self.pile[:], self.until_families, self.house)
        twin.turn = self.turn
        twin.actor = self.actor
        twin.phase = self.phase
        twin.skips = self.skips
        twin.idle_trades = self.idle_trades
        twin.animal = self.animal
        twin.rival = self.rival
        twin.bid = self.bid
        twin.passed = self.passed
        twin.caught = self.caught
        twin.count = self.count
        twin.offer = self.offer
        twin.tied = self.tied
        return twin

    def held(self, seat: int, animal: int) -> int:
        return self.farms[seat * SPECIES + animal]

    def money_in_play(self) -> int:
        money = 0
        for purse in self.purses:
            money += total(purse)
        return money

    def score(self, seat: int) -> int:
        worth = 0
        families = 0
        for animal in range(SPECIES):
            if self.held(seat, animal) == FAMILY:
                worth += VALUES[animal]
                families += 1
        return worth * families

    def can_trade(self, seat: int) -> bool:
        for animal in range(SPECIES):
            if self.held(seat, animal):
                for rival in range(self.players):
                    if rival != seat and self.held(rival, animal):
                        return True
        return False

    def fewest_at_stake(self, most: int) -> int:
        """In a trade that could be for that many animals."""
        return 2 if most == 2 and self.house.pairs == "forced" else 1

    def is_finished(self) -> bool:
        if self.pile:
            return False
        if self.until_families and self.idle_trades < MOST_IDLE_TRADES:
            for seat in range(self.players):
                if self.can_trade(seat):
                    return False
        return True

    def play(self, move: int) -> None:
        kind = move & 15
        detail = move >> 4
        if kind == BID:
            self.bid = detail
            self.rival = self.actor
            self.passed = 0
            self._next_bidder(self.actor)
        elif kind == PASS:
            self.passed |= 1 << self.actor
            self._next_bidder(self.actor)
        elif kind == AUCTION:
            self._turn_up()
        elif kind == SELL:
            self._sell()
        elif kind == KEEP:
            self._hand_over(self.turn, self.rival, detail)
            self._award(self.turn)
        elif kind == PAY:
            self._hand_over(self.rival, self.turn, detail)
            self._award(self.rival)
        elif kind == TRADE:
            self.rival = detail & 7
            self.animal = detail >> 3 & 15
            self.count = detail >> 7 & 3
            self._put_down(detail >> 9)
        elif kind == OFFER:
            self._put_down(detail)
        elif kind == ACCEPT:
            self._hand_over(self.turn, self.rival, self.offer)
            self._settle(self.turn, self.rival)
        else:
            self._counter(detail)

    def _hand_over(self, payer: int, payee: int, cards: int) -> None:
        self.purses[payer] -= cards
        self.purses[payee] += cards

    def _turn_up(self) -> None:
        self.animal = self.pile.pop()
        self.idle_trades = 0
        if self.animal == DONKEY:
            note = 1 << BITS * (5 - self.pile.count(DONKEY))
            for seat in range(self.players):
                self.purses[seat] += note
        self._open_bidding()

    def _open_bidding(self) -> None:
        self.phase = BIDDING
        self.bid = 0
        self.rival = NOBODY
        self.passed = 0
        self._next_bidder(self.turn)

    def _next_bidder(self, after: int) -> None:
        silent = self.passed | self.caught | 1 << self.turn
        for offset in range(1, self.players):
            seat = (after + offset) % self.players
            if not silent >> seat & 1 and seat != self.rival:
                self.actor = seat
                return
        if self.rival == NOBODY:
            self._award(self.turn)
        else:
            self.phase = DECIDING
            self.actor = self.turn

    def _sell(self) -> None:
        if total(self.purses[self.rival]) >= self.bid:
            self.phase = PAYING
            self.actor = self.rival
        else:
            self.caught |= 1 << self.rival
            if self.house.caught == "skip":
                self.skips |= 1 << self.rival
            self._open_bidding()

    def _award(self, seat: int) -> None:
        self.farms[seat * SPECIES + self.animal] += 1
        self._end_turn()

    def _put_down(self, offer: int) -> None:
        self.offer = offer
        self.phase = ANSWERING
        self.actor = self.rival

    def _counter(self, cards: int) -> None:
        lead = total(self.offer) - total(cards)
        if lead == 0 and not self.tied:
            self.tied = True
            self.offer = 0
            self.phase = OFFERING
            self.actor = self.turn
            return
        if lead:
            self._hand_over(self.turn, self.rival, self.offer)
            self._hand_over(self.rival, self.turn, cards)
        if lead >= 0:
            self._settle(self.turn, self.rival)
        else:
            self._settle(self.rival, self.turn)

    def _settle(self, winner: int, loser: int) -> None:
        self.farms[winner * SPECIES + self.animal] += self.count
        self.farms[loser * SPECIES + self.animal] -= self.count
        self.idle_trades = 0 if self.held(winner, self.animal) == FAMILY else self.idle_trades + 1
        self._end_turn()

    def _end_turn(self) -> None:
        self.phase = CHOOSING
        self.rival = NOBODY
        self.bid = self.passed = self.caught = self.offer = 0
        self.tied = False
        if self.is_finished():
            self.actor = NOBODY
            return
        while True:
            self.turn = (self.turn + 1) % self.players
            if self.skips >> self.turn & 1:
                self.skips -= 1 << self.turn
            elif self.pile or self.can_trade(self.turn):
                self.actor = self.turn
                return
