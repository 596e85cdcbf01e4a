"""The ways to share a 7.

A way is its steps, six bits each and the first lowest. A step is the pawn that takes it, plus `ROUND` if that pawn
keeps to the track where it could turn in.
"""

from random import Random
from typing import Final

from tablee.games.toc.rules.track import EMPTY, PAWNS, RESERVE, Track

STEPS: Final = 7
STEP_BITS: Final = 6
ROUND: Final = 32
_ROW: Final = 128
_FRESH: Final = _ROW - 1  # past any progress
_ALL: Final = 100_000


def _marks() -> list[int]:
    rng = Random(7)
    return [rng.getrandbits(56) for _ in range(6 * _ROW)]


# A random mark for each colour at each progress: their sum names an outcome, whichever pawn of a colour stands where.
_MARKS: Final = _marks()


def _mark(track: Track, pawn: int) -> int:
    return _MARKS[(pawn >> 2) * _ROW + (_FRESH if track.is_fresh(pawn) else track.pawns[pawn])]


def can_take(track: Track, step: int, count: int) -> bool:
    pawn = step & ~ROUND
    if track.pawns[pawn] == RESERVE:
        return False
    return track.can_go_round(pawn, count) if step & ROUND else track.reach(pawn, count) == count


def end_of(track: Track, step: int, count: int) -> int:
    return track.along(step & ~ROUND, count) if step & ROUND else track.ahead(step, count)


class _SingleSteps:
    """For a 7 that eats whatever it steps on."""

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
        colour = self.track.colour_played_by(self.seat)
        for offset in range(PAWNS):
            pawn = colour * PAWNS + ((last + offset) & 3)  # going on with the same pawn first keeps the way simple
            if can_take(self.track, pawn, 1):
                self._try(pawn, left, way, shift, outcome)
            if can_take(self.track, pawn | ROUND, 1):
                self._try(pawn | ROUND, left, way, shift, outcome)

    def _try(self, step: int, left: int, way: int, shift: int, outcome: int) -> None:
        track = self.track
        pawn = step & ~ROUND
        start = track.pawns[pawn]
        fresh = track.fresh
        end = end_of(track, step, 1)
        eaten = track.pawn_at(pawn >> 2, end)
        eaten_at = RESERVE if eaten == EMPTY else track.pawns[eaten]
        outcome -= _mark(track, pawn) + (0 if eaten == EMPTY else _mark(track, eaten))
        track.move(pawn, end)
        self.walk(left - 1, way | step << shift, shift + STEP_BITS, outcome + _mark(track, pawn), pawn)
        track.move(pawn, start)
        if eaten != EMPTY:
            track.move(eaten, eaten_at)
        track.fresh = fresh


def _advances(track: Track, seat: int, count: int, moved: int) -> list[int]:
    """The ways for one pawn to take all these steps, other than the pawn that has moved."""
    first = track.colour_played_by(seat) * PAWNS
    ways: list[int] = []
    for pawn in range(first, first + PAWNS):
        if pawn != moved and can_take(track, pawn, count):
            ways.append(_repeated(pawn, count))
        if pawn != moved and can_take(track, pawn | ROUND, count):
            ways.append(_repeated(pawn | ROUND, count))
    return ways


def _followed(track: Track, seat: int, way: int, count: int) -> list[int]:
    """One pawn's steps, with each way for another to take the rest."""
    after = track.copy()
    take_steps(after, way, count)
    return [way | rest << STEP_BITS * count for rest in _advances(after, seat, STEPS - count, way & ROUND - 1)]


def _splits(track: Track, seat: int) -> list[int]:
    """For a 7 that eats only where it lands: one advance, or two."""
    ways = _advances(track, seat, STEPS, EMPTY)
    for count in range(STEPS - 1, 0, -1):
        for first in _advances(track, seat, count, EMPTY):
            ways += _followed(track, seat, first, count)
    return ways


def all_ways(track: Track, seat: int) -> list[int]:
    """One way for each distinct outcome."""
    if track.terms.seven_eats:
        return _single_steps(track, seat, STEPS, _ALL)
    by_outcome: dict[tuple[int, ...], int] = {}
    for way in _splits(track, seat):
        after = track.copy()
        take_steps(after, way, STEPS)
        by_outcome.setdefault(after.outcome(), way)
    return list(by_outcome.values())


def _single_steps(track: Track, seat: int, count: int, enough: int) -> list[int]:
    search = _SingleSteps(track, seat, enough)
    search.walk(count, 0, 0, 0, 0)
    return search.ways


def can_finish(track: Track, seat: int, left: int, moved: int) -> bool:
    """Whether the steps that are left can be taken, after that pawn's."""
    return bool(_single_steps(track, seat, left, 1) if track.terms.seven_eats else _advances(track, seat, left, moved))


def plain_ways(track: Track, seat: int) -> list[int]:
    """For playouts: each pawn goes as far as it can, and one other takes the rest. Empty only if there is no way."""
    first = track.colour_played_by(seat) * PAWNS
    ways: list[int] = []
    for pawn in range(first, first + PAWNS):
        count = 0 if track.pawns[pawn] == RESERVE else track.reach(pawn, STEPS)
        if count == STEPS:
            ways.append(_repeated(pawn, STEPS))
        elif count > track.to_mouth(pawn):
            ways += _followed(track, seat, _repeated(pawn, count), count)
    if ways:
        return ways
    return _single_steps(track, seat, STEPS, 1) if track.terms.seven_eats else _splits(track, seat)[:1]


def _repeated(step: int, count: int) -> int:
    way = 0
    for _ in range(count):
        way = way << STEP_BITS | step
    return way


def take_steps(track: Track, way: int, count: int) -> None:
    gathered = 0
    for taken in range(1, count + 1):
        step = way & 63
        way >>= STEP_BITS
        gathered += 1
        if track.terms.seven_eats or taken == count or way & 63 != step:
            track.move(step & ~ROUND, end_of(track, step, gathered))
            gathered = 0
