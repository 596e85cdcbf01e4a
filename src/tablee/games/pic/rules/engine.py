"""The moving parts, in whole numbers for speed. It trusts its moves: `checks` is the authority.

A tile is its place in `box.TILES`, and a pile is its tiles in base 8, top last. A laying move is `line * 8 + tile`,
where the first lines are the single squares; a take is a count for each tile, in base 8.
"""

from __future__ import annotations

from typing import Final

from tablee.rules.dice import Dice

KINDS: Final = 7
COLOURS: Final = 5
WASH: Final = 5
BROKEN: Final = 6
PASS: Final = 7
HAND: Final = 5  # also the size of the market, the longest line and the tallest pile
NOBODY: Final = -1


class Lines:
    """Every straight run of squares on a board, the shortest first."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.squares: list[list[int]] = []
        self.up_to = [0]  # how many lines have at most each length
        for length in range(1, HAND + 1):
            for down, across in [(0, 1), (1, -1), (1, 0), (1, 1)] if length > 1 else [(0, 0)]:
                for start in range(size * size):
                    row, column = start // size + down * (length - 1), start % size + across * (length - 1)
                    if row < size and 0 <= column < size:
                        self.squares.append([start + (down * size + across) * step for step in range(length)])
            self.up_to.append(len(self.squares))
        self.masks = [sum(1 << square for square in line) for line in self.squares]


LINES: Final = {size: Lines(size) for size in (4, 5, 6)}


class Engine:
    def __init__(
        self,
        lines: Lines,
        piles: list[int],
        heights: list[int],
        waiters: list[int],
        hands: list[int],
        market: list[int],
        bag: list[int],
    ) -> None:
        self.lines = lines
        self.piles = piles
        self.heights = heights
        self.waiters = waiters
        self.hands = hands  # a count for each tile, seat after seat
        self.market = market
        self.bag = bag  # drawn from its end
        self.turn = 0
        self.passed = NOBODY
        self.to_take = 0

    def copy(self) -> Engine:
        twin = Engine(
            self.lines, self.piles[:], self.heights[:], self.waiters[:], self.hands[:], self.market[:], self.bag[:]
        )
        twin.turn = self.turn
        twin.passed = self.passed
        twin.to_take = self.to_take
        return twin

    def fits(self, line: int) -> bool:
        squares = self.lines.squares[line]
        length = len(squares)
        for square in squares:  # noqa: SIM110 - a plain loop compiles best
            if self.heights[square] >= length:
                return False
        return True

    def legal(self) -> list[int]:
        if self.to_take:
            return self._takes(0, self.to_take)
        hand = self.turn * KINDS
        most = 0
        for colour in range(COLOURS):
            most = max(most, self.hands[hand + colour])
        moves: list[int] = []
        for line in range(self.lines.up_to[most]):
            if self.fits(line):
                length = len(self.lines.squares[line])
                for colour in range(COLOURS):
                    if self.hands[hand + colour] >= length:
                        moves.append(line * 8 + colour)
        for special in range(WASH, KINDS):
            if self.hands[hand + special]:
                moves += [square * 8 + special for square in range(len(self.heights)) if self.heights[square]]
        return moves or [PASS]

    def _takes(self, tile: int, count: int) -> list[int]:
        if count == 0 or tile == KINDS:
            return [] if count else [0]
        return [
            (taken << 3 * tile) + rest
            for taken in range(min(count, self.market[tile]) + 1)
            for rest in self._takes(tile + 1, count - taken)
        ]

    def random_move(self, dice: Dice) -> int:
        """Any legal move can come up, though not all as often: trying one is far cheaper than listing them."""
        if self.to_take:
            return self._random_take(dice)
        hand = self.turn * KINDS
        for _ in range(40):
            tile = dice.below(KINDS)
            held = self.hands[hand + tile]
            if held and tile < COLOURS:
                line = dice.below(self.lines.up_to[held])
                if self.fits(line):
                    return line * 8 + tile
            elif held:
                square = dice.below(len(self.heights))
                if self.heights[square]:
                    return square * 8 + tile
        moves = self.legal()
        return moves[dice.below(len(moves))]

    def _random_take(self, dice: Dice) -> int:
        left = self.market_size()
        wanted = self.to_take
        take = 0
        for tile in range(KINDS):
            for _ in range(self.market[tile]):
                if dice.below(left) < wanted:
                    take += 1 << 3 * tile
                    wanted -= 1
                left -= 1
        return take

    def market_size(self) -> int:
        size = 0
        for count in self.market:
            size += count
        return size

    def shortfall(self) -> int:
        """How many tiles the seat to play would take from the market."""
        room = HAND
        for tile in range(KINDS):
            room -= self.hands[self.turn * KINDS + tile]
        return min(room, self.market_size())

    def play(self, move: int) -> None:
        if self.to_take:
            for tile in range(KINDS):
                taken = move >> 3 * tile & 7
                self.market[tile] -= taken
                self.hands[self.turn * KINDS + tile] += taken
            self.to_take = 0
        elif move == PASS:
            if self.passed == NOBODY:
                self.passed = self.turn
        else:
            self._lay(move >> 3, move & 7)
            if self.passed == NOBODY:
                self.to_take = self.shortfall()
        if not self.to_take:
            self._end_turn()

    def _lay(self, line: int, tile: int) -> None:
        squares = self.lines.squares[line]
        self.hands[self.turn * KINDS + tile] -= len(squares)
        if tile == WASH:
            self.piles[line] = 0
            self.heights[line] = 0
        elif tile == BROKEN:
            self.piles[line] >>= 3
            self.heights[line] -= 1
        else:
            for square in squares:
                self.piles[square] = self.piles[square] * 8 + tile
                self.heights[square] += 1

    def _end_turn(self) -> None:
        if self.passed == NOBODY:
            for _ in range(min(HAND - self.market_size(), len(self.bag))):
                self.market[self.bag.pop()] += 1
        following = (self.turn + 1) % len(self.waiters)
        self.turn = NOBODY if following == self.passed else following

    def collected(self, colour: int) -> int:
        plates = 0
        for square in range(len(self.piles)):
            if self.piles[square] & 7 == colour:
                plates += self.heights[square]
        return plates
