"""What a waiter makes of a move without looking ahead: the piles that it leaves, and the hand."""

from typing import Final

from tablee.games.pic.rules.engine import BROKEN, COLOURS, HAND, KINDS, NOBODY, PASS, WASH, Engine
from tablee.rules.dice import Dice

IMPOSSIBLE: Final = -1e9


def _by_count(numbers: dict[str, float], name: str) -> list[float]:
    return [0.0] + [numbers[f"{name}_{count}"] for count in range(1, HAND + 1)]


class Style:
    """How a waiter weighs things, in plates. `styles.py` holds the numbers."""

    def __init__(self, numbers: dict[str, float]) -> None:
        self.own_pile = _by_count(numbers, "own_pile")  # by its height
        self.rival_pile = _by_count(numbers, "rival_pile")
        self.own_run = _by_count(numbers, "own_run")  # plates of one colour in hand, by how many
        self.other_run = _by_count(numbers, "other_run")
        self.exposed = numbers["exposed"]  # the share of its worth that a pile keeps while a rival's run could cover it
        self.ripe = numbers["ripe"]  # for each plate of a pile that one's own run could cover
        self.spoilt = numbers["spoilt"]  # against each plate of a pile that a run of a rival's colour could cover
        self.withheld = numbers["withheld"]  # for each plate of a rival's colour in hand
        self.wash = numbers["wash"]
        self.broken = numbers["broken"]
        self.horizon = numbers["horizon"]  # the tiles left in play below which only the score counts, more and more
        self.crowd = numbers["crowd"]  # how much each further rival thins out the harm done to one
        self.whim = numbers["whim"]  # how far chance may sway a choice


class Judgement:
    """Made for the seat to play. It reads rivals' hands, so it is only ever shown a guess at them."""

    def __init__(self, engine: Engine, style: Style, threats: list[float]) -> None:
        self.engine = engine
        self.style = style
        self.threats = threats
        self.own = engine.waiters[engine.turn]
        self.hand = engine.hands[engine.turn * KINDS : (engine.turn + 1) * KINDS]
        self.spite = 1.0 / (1.0 + style.crowd * (len(engine.waiters) - 2))
        self.time_left = 0.0
        if engine.passed == NOBODY:
            self.time_left = min(1.0, (len(engine.bag) + engine.market_size() + HAND) / style.horizon)
        self.longest_rival_run = 0
        self.danger = [0.0] * (HAND + 1)  # by height: how likely a rival can cover a pile with their own colour
        for rival in range(len(engine.waiters)):
            for colour in range(COLOURS if rival != engine.turn else 0):
                run = engine.hands[rival * KINDS + colour]
                self.longest_rival_run = max(self.longest_rival_run, run)
                for height in range(1, run):
                    self.danger[height] += threats[colour] * self.spite

    def pile(self, top: int, height: int) -> float:
        if height == 0:
            return 0.0
        style = self.style
        if top == self.own:
            score = float(height)
            promise = style.own_pile[height] * (style.exposed if height < self.longest_rival_run else 1.0)
        else:
            threat = self.threats[top] * self.spite
            score = -threat * height
            promise = -threat * style.rival_pile[height]
            if height < self.hand[self.own]:
                promise += style.ripe * height
        promise -= style.spoilt * self.danger[height] * height
        return score + self.time_left * (promise - score)

    def holding(self, tile: int, count: int) -> float:
        style = self.style
        if tile == self.own:
            worth = style.own_run[count]
        elif tile < COLOURS:
            worth = style.other_run[count] + style.withheld * self.threats[tile] * count
        else:
            worth = count * (style.wash if tile == WASH else style.broken)
        return self.time_left * worth

    def merit(self, move: int) -> float:
        engine = self.engine
        if engine.to_take:
            gain = 0.0
            for tile in range(KINDS):
                gain += self._taking(tile, move >> 3 * tile & 7)
            return gain
        if move == PASS:
            return 0.0
        squares = engine.lines.squares[move >> 3]
        gain = self._hand_change(move & 7, len(squares))
        for square in squares:
            gain += self._square_change(square, move & 7)
        return gain

    def ranked(self) -> list[int]:
        """The legal moves, by merit."""
        merits = [(-self.merit(move), move) for move in self.engine.legal()]
        merits.sort()
        return self.varied([move for _, move in merits])

    def varied(self, moves: list[int]) -> list[int]:
        """Each tile and length of line moves up the list, so that it gets a hearing before one kind fills it."""
        if self.engine.to_take:
            return moves
        heard = [0] * (8 * (HAND + 1))
        order = [0] * len(heard)
        kinds = 0
        places: list[tuple[int, int]] = []
        for move in moves:
            kind = len(self.engine.lines.squares[move >> 3]) * 8 + (move & 7)
            if not heard[kind]:
                kinds += 1
                order[kind] = kinds
            heard[kind] += 1
            places.append((heard[kind] * (order[kind] + 1), move))
        places.sort()
        return [move for _, move in places]

    def best_move(self, dice: Dice) -> int:
        """The move of most merit, but for whim. It is far quicker than asking the merit of each."""
        engine = self.engine
        if engine.to_take:
            return self._best_take(0, engine.to_take)[1]
        worths = [
            self.pile(engine.piles[square] & 7, engine.heights[square]) - dice.below(64) / 1024.0
            for square in range(len(engine.piles))
        ]
        best = PASS
        best_merit = IMPOSSIBLE
        for tile in range(KINDS):
            for length in range(1, (self.hand[tile] if tile < COLOURS else min(1, self.hand[tile])) + 1):
                merit, line = self._best_line(worths, tile, length) if tile < COLOURS else self._best_strike(tile)
                if line != NOBODY:
                    merit += self._hand_change(tile, length) + self.style.whim * dice.below(256) / 256.0
                    if merit > best_merit:
                        best = line * 8 + tile
                        best_merit = merit
        return best

    def _best_line(self, worths: list[float], colour: int, length: int) -> tuple[float, int]:
        lines = self.engine.lines
        heights = self.engine.heights
        too_tall = 0
        for square in range(len(heights)):
            if heights[square] >= length:
                too_tall |= 1 << square
        raised = [self.pile(colour, height + 1) for height in range(length)]
        best = NOBODY
        best_gain = IMPOSSIBLE
        for line in range(lines.up_to[length - 1], lines.up_to[length]):
            if lines.masks[line] & too_tall:
                continue
            gain = 0.0
            for square in lines.squares[line]:
                gain += raised[heights[square]] - worths[square]
            if gain > best_gain:
                best = line
                best_gain = gain
        return best_gain, best

    def _best_strike(self, tile: int) -> tuple[float, int]:
        best = NOBODY
        best_gain = IMPOSSIBLE
        for square in range(len(self.engine.heights)):
            gain = self._square_change(square, tile) if self.engine.heights[square] else IMPOSSIBLE
            if gain > best_gain:
                best = square
                best_gain = gain
        return best_gain, best

    def _square_change(self, square: int, tile: int) -> float:
        pile = self.engine.piles[square]
        height = self.engine.heights[square]
        before = self.pile(pile & 7, height)
        if tile == WASH:
            return -before
        if tile == BROKEN:
            return self.pile(pile >> 3 & 7, height - 1) - before
        return self.pile(tile, height + 1) - before

    def _hand_change(self, tile: int, count: int) -> float:
        """From playing that many, and then taking the best that the market has."""
        held = self.hand[tile]
        self.hand[tile] = held - count
        refill = self._best_take(0, min(count, self.engine.market_size()))[0]
        self.hand[tile] = held
        return refill + self.holding(tile, held - count) - self.holding(tile, held)

    def _taking(self, tile: int, count: int) -> float:
        return self.holding(tile, self.hand[tile] + count) - self.holding(tile, self.hand[tile]) if count else 0.0

    def _best_take(self, tile: int, count: int) -> tuple[float, int]:
        """Of that many tiles, of this kind and the later ones."""
        market = self.engine.market
        if count == 0:
            return 0.0, 0
        while tile < KINDS and not market[tile]:
            tile += 1
        best = 0
        best_gain = IMPOSSIBLE
        for taken in range(min(count, market[tile]) + 1 if tile < KINDS else 0):
            gain, rest = self._best_take(tile + 1, count - taken)
            gain += self._taking(tile, taken)
            if gain > best_gain:
                best = rest + (taken << 3 * tile)
                best_gain = gain
        return best_gain, best
