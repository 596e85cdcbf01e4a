"""How much each waiter's play points to each colour, as one kind of onlooker reads it."""

from __future__ import annotations

from math import exp

from tablee.games.pic.rules.engine import COLOURS, KINDS, PASS, Engine


class Reading:
    """What each clue adds to the log of the odds that a colour is the player's."""

    def __init__(
        self, gained: float, lost: float, laid: float, taken: float, held: float = 0.0, buried: float = 0.0
    ) -> None:
        self.gained = gained  # for each plate of a pile that comes under that colour
        self.lost = lost  # for each plate of a pile that it no longer tops
        self.laid = laid  # for each of its plates laid
        self.taken = taken  # for each taken from the market
        self.held = held  # for each that is known to stay in hand through a turn
        self.buried = buried  # for each of its piles that is covered or struck, whatever its height


class Suspicion:
    def __init__(self, readings: list[Reading], evidence: list[float]) -> None:
        self.readings = readings  # how each seat is read
        self.evidence = evidence  # for each colour, seat after seat

    def copy(self) -> Suspicion:
        return Suspicion(self.readings, self.evidence[:])

    def note_plate(self, seat: int, colour: int, top: int, height: int) -> None:
        """A plate is laid on a pile of that top and height."""
        reading = self.readings[seat]
        gained = 1 if colour == top else height + 1
        self.evidence[seat * COLOURS + colour] += reading.laid + reading.gained * gained
        if height and colour != top:
            self.note_loss(seat, top, height)

    def note_loss(self, seat: int, top: int, height: int) -> None:
        reading = self.readings[seat]
        self.evidence[seat * COLOURS + top] += reading.buried + reading.lost * height

    def note_taken(self, seat: int, colour: int, count: int) -> None:
        self.evidence[seat * COLOURS + colour] += self.readings[seat].taken * count

    def note_held(self, seat: int, colour: int, count: int) -> None:
        self.evidence[seat * COLOURS + colour] += self.readings[seat].held * count

    def note_move(self, engine: Engine, move: int) -> None:
        """A move that is about to be played. The whole hand counts as known, as it is after a few turns."""
        seat = engine.turn
        if engine.to_take:
            for colour in range(COLOURS):
                if move >> 3 * colour & 7:
                    self.note_taken(seat, colour, move >> 3 * colour & 7)
        elif move != PASS:
            tile = move & 7
            for square in engine.lines.squares[move >> 3]:
                if tile < COLOURS:
                    self.note_plate(seat, tile, engine.piles[square] & 7, engine.heights[square])
                else:
                    self.note_loss(seat, engine.piles[square] & 7, engine.heights[square])
            for colour in range(COLOURS):
                if colour != tile and engine.hands[seat * KINDS + colour]:
                    self.note_held(seat, colour, engine.hands[seat * KINDS + colour])

    def threats(self, seat: int, own: int) -> list[float]:
        """For each colour, the chance that it is a rival's, as the seat that holds `own` sees it."""
        threats = [0.0] * COLOURS
        for rival in range(len(self.readings)):
            if rival != seat:
                odds = [
                    0.0 if colour == own else exp(self.evidence[rival * COLOURS + colour]) for colour in range(COLOURS)
                ]
                all_odds = odds[0] + odds[1] + odds[2] + odds[3] + odds[4]
                for colour in range(COLOURS):
                    threats[colour] += odds[colour] / all_odds
        return threats
