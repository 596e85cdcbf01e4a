"""The pawns, in whole numbers for speed.

Pawn `p` belongs to seat `p // 4`. Its progress counts from its own base: the garage follows the last square of the
ring. A cell is a square as all seats see it: the ring's first, and then each garage's.
"""

from __future__ import annotations

from typing import Final

ARM: Final = 15
PAWNS: Final = 4
RESERVE: Final = -1
EMPTY: Final = -1


class Track:
    def __init__(self, players: int, pawns: list[int], cells: list[int]) -> None:
        self.players = players
        self.ring = players * ARM
        self.pawns = pawns  # each one's progress
        self.cells = cells  # the pawn on each

    def copy(self) -> Track:
        return Track(self.players, self.pawns[:], self.cells[:])

    def cell(self, seat: int, progress: int) -> int:
        if progress >= self.ring:
            return progress + seat * PAWNS
        square = progress + seat * ARM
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

    def partner(self, seat: int) -> int:
        return (seat + (self.players >> 1)) % self.players

    def colour_played_by(self, seat: int) -> int:
        return self.partner(seat) if self.is_parked(seat) else seat

    def has_pawn_out(self, seat: int) -> bool:
        """Of the colour that the seat plays."""
        first = self.colour_played_by(seat) * PAWNS
        for pawn in range(first, first + PAWNS):  # noqa: SIM110 - a plain loop compiles best
            if 0 <= self.pawns[pawn] < self.ring:
                return True
        return False

    def has_won(self, seat: int) -> bool:
        return self.is_parked(seat) and self.is_parked(self.partner(seat))

    def can_swap(self, pawn: int) -> bool:
        return 0 < self.pawns[pawn] < self.ring

    def is_barred(self, seat: int, progress: int) -> bool:
        """Whether a pawn stands there that can be neither eaten nor passed: on its own base, or in its garage."""
        pawn = self.pawn_at(seat, progress)
        return pawn != EMPTY and not self.can_swap(pawn)

    def reach(self, pawn: int, limit: int) -> int:
        """How many steps forward the pawn could take, up to the limit."""
        start = self.pawns[pawn]
        seat = pawn >> 2
        end = min(start + limit, self.ring + PAWNS - 1)
        progress = (start // ARM + 1) * ARM  # on the ring, only a base can be barred
        while progress <= end and progress < self.ring:
            if self.is_barred(seat, progress):
                return progress - start - 1
            progress += ARM
        for progress in range(max(start + 1, self.ring), end + 1):
            if self.pawn_at(seat, progress) != EMPTY:
                return progress - start - 1
        return end - start

    def can_go_back(self, pawn: int, steps: int) -> bool:
        start = self.pawns[pawn]
        base = (start - 1) // ARM * ARM
        return start < self.ring and (start - base > steps or not self.is_barred(pawn >> 2, base % self.ring))

    def move(self, pawn: int, progress: int) -> int:
        """Returns the pawn that is eaten, or EMPTY."""
        seat = pawn >> 2
        if self.pawns[pawn] != RESERVE:
            self.cells[self.cell(seat, self.pawns[pawn])] = EMPTY
        cell = self.cell(seat, progress)
        eaten = self.cells[cell]
        if eaten != EMPTY:
            self.pawns[eaten] = RESERVE
        self.cells[cell] = pawn
        self.pawns[pawn] = progress
        return eaten

    def progress_on(self, seat: int, square: int) -> int:
        return (square - seat * ARM) % self.ring

    def swap(self, pawn: int, other: int) -> None:
        here = self.cell(pawn >> 2, self.pawns[pawn])
        there = self.cell(other >> 2, self.pawns[other])
        self.cells[here] = other
        self.cells[there] = pawn
        self.pawns[pawn] = self.progress_on(pawn >> 2, there)
        self.pawns[other] = self.progress_on(other >> 2, here)


def track_with(pawns: list[int]) -> Track:
    players = len(pawns) // PAWNS
    track = Track(players, [RESERVE] * len(pawns), [EMPTY] * (players * (ARM + PAWNS)))
    for pawn, progress in enumerate(pawns):
        if progress != RESERVE:
            track.move(pawn, progress)
    return track
