"""The pawns, in whole numbers for speed.

Pawn `p` belongs to seat `p // 4`. Its progress counts from its own base: the garage follows the last square of the
ring, wherever its mouth is. A cell is a square as all seats see it: the ring's first, and then each garage's.
"""

from __future__ import annotations

from typing import Final

from tablee.games.toc.rules.terms import Terms

PAWNS: Final = 4
RESERVE: Final = -1
EMPTY: Final = -1


class Track:
    def __init__(self, terms: Terms, pawns: list[int], cells: list[int], fresh: int) -> None:
        self.terms = terms
        self.ring = terms.ring
        self.pawns = pawns  # each one's progress
        self.cells = cells  # the pawn on each
        self.fresh = fresh  # a bit for each seat whose pawn has not moved since it entered, where that matters

    def copy(self) -> Track:
        return Track(self.terms, self.pawns[:], self.cells[:], self.fresh)

    def cell(self, seat: int, progress: int) -> int:
        if progress >= self.ring:
            return progress + seat * PAWNS
        square = progress + seat * self.terms.spacing
        return square - self.ring if square >= self.ring else square

    def pawn_at(self, seat: int, progress: int) -> int:
        return self.cells[self.cell(seat, progress)]

    def is_parked(self, seat: int) -> bool:
        first = seat * PAWNS
        pawns = self.pawns
        ring = self.ring
        return (
            pawns[first] >= ring and pawns[first + 1] >= ring and pawns[first + 2] >= ring and pawns[first + 3] >= ring
        )

    def colour_played_by(self, seat: int) -> int:
        return self.terms.partner(seat) if self.is_parked(seat) else seat

    def has_pawn_out(self, seat: int) -> bool:
        """Of the colour that the seat plays."""
        first = self.colour_played_by(seat) * PAWNS
        for pawn in range(first, first + PAWNS):  # noqa: SIM110 - a plain loop compiles best
            if 0 <= self.pawns[pawn] < self.ring:
                return True
        return False

    def has_won(self, seat: int) -> bool:
        return self.is_parked(seat) and self.is_parked(self.terms.partner(seat))

    def is_fresh(self, pawn: int) -> bool:
        return self.fresh != 0 and self.pawns[pawn] == 0 and self.fresh >> (pawn >> 2) & 1 == 1

    def is_exposed(self, pawn: int) -> bool:
        """On the track and unguarded, so that it can be eaten, passed, swapped or pushed."""
        progress = self.pawns[pawn]
        if progress == 0:
            return self.terms.guards_only_fresh and not self.is_fresh(pawn)
        return 0 < progress < self.ring

    def is_barred(self, seat: int, progress: int) -> bool:
        """Whether a pawn stands there that can be neither eaten nor passed: guarded, or in its garage."""
        pawn = self.pawn_at(seat, progress)
        return pawn != EMPTY and not self.is_exposed(pawn)

    def to_mouth(self, pawn: int) -> int:
        """How many squares of track it has yet to cover before it can turn in."""
        start = self.pawns[pawn]
        if start >= self.ring:
            return 0
        steps = self.terms.mouth_progress - start
        return steps + self.ring if steps < 0 or (steps == 0 and self.is_fresh(pawn)) else steps

    def ahead(self, pawn: int, steps: int) -> int:
        """Its progress after these steps, turning in at its mouth, if nothing stood in its way."""
        start = self.pawns[pawn]
        if start >= self.ring:
            return start + steps
        inside = steps - self.to_mouth(pawn)
        return self.ring + inside - 1 if inside > 0 else self.along(pawn, steps)

    def along(self, pawn: int, steps: int) -> int:
        """Its progress after these steps, keeping to the track."""
        end = self.pawns[pawn] + steps
        return end - self.ring if end >= self.ring else end

    def reach_along(self, pawn: int, limit: int) -> int:
        """How many steps it could take along the track. Only a base can be barred, and no card passes two."""
        to_base = self.terms.side - self.pawns[pawn] % self.terms.side
        if to_base <= limit and self.is_barred(pawn >> 2, self.along(pawn, to_base)):
            return to_base - 1
        return limit

    def reach(self, pawn: int, limit: int) -> int:
        """How many steps it could take, turning in at its mouth, up to the limit."""
        steps = 0
        progress = self.pawns[pawn] + 1
        if progress <= self.ring:
            steps = min(limit, self.to_mouth(pawn))
            clear = self.reach_along(pawn, steps)
            if clear < steps or steps == limit:
                return clear
            progress = self.ring
        while steps < limit and progress < self.ring + PAWNS and self.pawn_at(pawn >> 2, progress) == EMPTY:
            steps += 1
            progress += 1
        return steps

    def can_go_round(self, pawn: int, steps: int) -> bool:
        """Whether these steps may take it past its mouth, on another lap."""
        if not self.terms.laps_are_free or self.pawns[pawn] >= self.ring:
            return False
        return steps > self.to_mouth(pawn) and self.reach_along(pawn, steps) == steps

    def can_go_back(self, pawn: int, steps: int) -> bool:
        start = self.pawns[pawn]
        base = (start - 1) // self.terms.side * self.terms.side
        return start < self.ring and (start - base > steps or not self.is_barred(pawn >> 2, base % self.ring))

    def move(self, pawn: int, progress: int) -> int:
        """Returns the pawn that is eaten, or EMPTY."""
        seat = pawn >> 2
        start = self.pawns[pawn]
        if start != RESERVE:
            self.cells[self.cell(seat, start)] = EMPTY
        if start == 0 and self.fresh:
            self.fresh &= ~(1 << seat)
        cell = self.cell(seat, progress)
        eaten = self.cells[cell]
        if eaten != EMPTY:
            self.pawns[eaten] = RESERVE
        self.cells[cell] = pawn
        self.pawns[pawn] = progress
        return eaten

    def enter(self, pawn: int) -> int:
        """Returns the pawn that is eaten, or EMPTY."""
        if self.terms.minds_freshness:
            self.fresh |= 1 << (pawn >> 2)
        return self.move(pawn, 0)

    def progress_on(self, seat: int, square: int) -> int:
        return (square - seat * self.terms.spacing) % self.ring

    def swap(self, pawn: int, other: int) -> None:
        here = self.cell(pawn >> 2, self.pawns[pawn])
        there = self.cell(other >> 2, self.pawns[other])
        self.cells[here] = other
        self.cells[there] = pawn
        self.pawns[pawn] = self.progress_on(pawn >> 2, there)
        self.pawns[other] = self.progress_on(other >> 2, here)

    def outcome(self) -> tuple[int, ...]:
        """The same for two tracks that differ only in which pawn of a colour stands where."""
        return (self.fresh, *[pawn >> 2 for pawn in self.cells])


def track_with(terms: Terms, pawns: list[int], fresh: tuple[int, ...] = ()) -> Track:
    track = Track(terms, [RESERVE] * len(pawns), [EMPTY] * (terms.ring + len(pawns)), 0)
    for pawn, progress in enumerate(pawns):
        if progress == 0 and pawn >> 2 in fresh:
            track.enter(pawn)
        elif progress != RESERVE:
            track.move(pawn, progress)
    return track
