"""The ways to share a 7. A way is the pawn that takes each step, five bits a step, the first step lowest."""

from random import Random
from typing import Final

from tablee.games.toc.rules.track import EMPTY, PAWNS, RESERVE, Track

STEPS: Final = 7
_ROW: Final = 128


def _marks() -> list[int]:
    rng = Random(7)
    return [rng.getrandbits(56) for _ in range(6 * _ROW)]


# A random mark for each colour at each progress: their sum names an outcome, whichever pawn of a colour stands where.
_MARKS: Final = _marks()


class _Search:
    def __init__(self, track: Track, seat: int, enough: int) -> None:
        self.track = track.copy()
        self.seat = seat
        self.enough = enough
        self.seen: set[int] = set()
        self.ways: list[int] = []

    def walk(self, left: int, way: int, shift: int, outcome: int, last: int) -> None:
        if outcome * 8 + left in self.seen or len(self.ways) >= self.enough:
            return
        self.seen.add(outcome * 8 + left)
        if left == 0:
            self.ways.append(way)
            return
        track = self.track
        colour = track.colour_played_by(self.seat)
        for offset in range(PAWNS):
            pawn = colour * PAWNS + ((last + offset) & 3)  # going on with the same pawn first keeps the way simple
            start = track.pawns[pawn]
            if start == RESERVE or not track.reach(pawn, 1):
                continue
            change = _MARKS[colour * _ROW + start + 1] - _MARKS[colour * _ROW + start]
            eaten = track.pawn_at(colour, start + 1)
            eaten_at = RESERVE if eaten == EMPTY else track.pawns[eaten]
            if eaten != EMPTY:
                change -= _MARKS[(eaten >> 2) * _ROW + eaten_at]
            track.move(pawn, start + 1)
            self.walk(left - 1, way | pawn << shift, shift + 5, outcome + change, pawn)
            track.move(pawn, start)
            if eaten != EMPTY:
                track.move(eaten, eaten_at)


def all_ways(track: Track, seat: int, steps: int = STEPS, enough: int = 100_000) -> list[int]:
    """One way for each distinct outcome."""
    search = _Search(track, seat, enough)
    search.walk(steps, 0, 0, 0, 0)
    return search.ways


def plain_ways(track: Track, seat: int) -> list[int]:
    """For playouts: each pawn goes as far as it can, and one other takes the rest. Empty only if there is no way."""
    first = track.colour_played_by(seat) * PAWNS
    ways: list[int] = []
    for pawn in range(first, first + PAWNS):
        steps = 0 if track.pawns[pawn] == RESERVE else track.reach(pawn, STEPS)
        if steps == STEPS:
            ways.append(_repeated(pawn, STEPS))
        elif steps and track.pawns[pawn] + steps >= track.ring:
            after = track.copy()
            for _ in range(steps):
                after.move(pawn, after.pawns[pawn] + 1)
            rest = after.colour_played_by(seat) * PAWNS
            for other in range(rest, rest + PAWNS):
                if after.pawns[other] != RESERVE and after.reach(other, STEPS - steps) == STEPS - steps:
                    ways.append(_repeated(pawn, steps) | _repeated(other, STEPS - steps) << 5 * steps)
    return ways or all_ways(track, seat, STEPS, 1)


def _repeated(pawn: int, steps: int) -> int:
    way = 0
    for _ in range(steps):
        way = way << 5 | pawn
    return way


def take_steps(track: Track, way: int) -> None:
    for _ in range(STEPS):
        pawn = way & 31
        track.move(pawn, track.pawns[pawn] + 1)
        way >>= 5
