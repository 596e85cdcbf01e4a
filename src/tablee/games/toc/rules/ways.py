"""The ways that a rank could take a pawn, if nothing stood in them."""

from enum import StrEnum

from attrs import frozen

from tablee.games.toc.rules.box import value_of
from tablee.games.toc.rules.sevens import STEPS
from tablee.games.toc.rules.terms import Terms
from tablee.games.toc.rules.track import PAWNS, RESERVE, Track


class Gait(StrEnum):
    ENTRY = "entry"
    ADVANCE = "advance"
    LAP = "lap"  # an advance past the mouth, by choice
    RETREAT = "retreat"
    JUMP = "jump"
    SWAP = "swap"
    PUSH = "push"


@frozen
class Way:
    gait: Gait
    squares: tuple[int, ...]  # as the pawn's progress, without the one that it leaves

    @property
    def end(self) -> int:
        return self.squares[-1]


def steps_forward(rank: str, terms: Terms) -> tuple[int, ...]:
    if rank == "7":
        return tuple(range(STEPS, 0, -1))
    if rank == "A" and terms.ace_goes_eleven:
        return (1, 11)
    if rank == "J" or (rank == "4" and not terms.four_advances) or (rank == "K" and not terms.king_advances):
        return ()
    return (value_of(rank),)


def homeward(track: Track, pawn: int, steps: int) -> Way:
    """It may run past the end of the garage."""
    return Way(Gait.ADVANCE, tuple(track.ahead(pawn, step) for step in range(1, steps + 1)))


def retreat(track: Track, pawn: int) -> Way:
    return Way(Gait.RETREAT, tuple((track.pawns[pawn] - step) % track.ring for step in range(1, 5)))


def _along(gait: Gait, track: Track, pawn: int, steps: int) -> Way:
    return Way(gait, tuple(track.along(pawn, step) for step in range(1, steps + 1)))


def ways_of(track: Track, seat: int, pawn: int, rank: str) -> list[Way]:
    """When that seat plays the rank."""
    terms = track.terms
    start = track.pawns[pawn]
    is_on_track = RESERVE < start < track.ring
    if start == RESERVE:
        return [Way(Gait.ENTRY, (0,))]
    if rank == "5" and terms.five_pushes and pawn // PAWNS != track.colour_played_by(seat):
        return [_along(Gait.PUSH, track, pawn, 5)] if is_on_track else []
    if rank == "J":
        return _swaps(track, pawn)
    ways = [retreat(track, pawn)] if rank == "4" and is_on_track else []
    for steps in steps_forward(rank, terms):
        if track.ahead(pawn, steps) < track.ring + PAWNS:
            ways.append(homeward(track, pawn, steps))
        if terms.laps_are_free and is_on_track and steps > track.to_mouth(pawn):
            ways.append(_along(Gait.LAP, track, pawn, steps))
    if rank == "2" and terms.two_jumps and is_on_track:
        ways.append(Way(Gait.JUMP, (track.along(pawn, track.ring // 2),)))
    return ways


def _swaps(track: Track, pawn: int) -> list[Way]:
    others = (other for other, progress in enumerate(track.pawns) if other != pawn and RESERVE < progress < track.ring)
    squares = (track.cell(other // PAWNS, track.pawns[other]) for other in others)
    return [Way(Gait.SWAP, (track.progress_on(pawn // PAWNS, square),)) for square in squares]
