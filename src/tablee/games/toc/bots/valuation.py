"""What a position is worth to a team, in squares, and playouts guided by that."""

from typing import Final

from tablee.games.toc.rules.engine import FOLD, JACK, NO_RANK, NOBODY, Engine
from tablee.games.toc.rules.sevens import take_steps
from tablee.games.toc.rules.track import ARM, EMPTY, RESERVE, Track
from tablee.rules.dice import Dice

ENTERED: Final = 30
ON_BASE: Final = 8  # safe, and a 4 away from the garage's door
PARKED: Final = 25
PER_DEPTH: Final = 6
VICTORY: Final = 400
# What a card is worth keeping, by its number: none, A, 2… K, joker.
KEEPING: Final = [0, 12, 8, 9, 10, 1, 1, 9, 1, 1, 2, 8, 2, 11, 22]


def pawn_worth(progress: int, ring: int) -> int:
    if progress == RESERVE:
        return 0
    if progress >= ring:
        return ENTERED + ring + PARKED + PER_DEPTH * (progress - ring)
    return ENTERED + (progress or ON_BASE)


def _share(track: Track, seat: int, owner: int) -> int:
    """A team's own pawns count double at 6 players, where each rival team is only half the danger."""
    half = track.players >> 1
    return half - 1 if (owner - seat) % half == 0 else -1


def worth(track: Track, seat: int) -> int:
    total = 0
    for pawn in range(len(track.pawns)):
        total += _share(track, seat, pawn >> 2) * pawn_worth(track.pawns[pawn], track.ring)
    for team in range(track.players >> 1):
        if track.has_won(team):
            total += _share(track, seat, team) * VICTORY
    return total


def exposure(track: Track, seat: int) -> int:
    """What the team stands to lose to rivals just behind its pawns, in the units of `worth`."""
    risk = 0
    for pawn in range(len(track.pawns)):
        share = _share(track, seat, pawn >> 2)
        if share > 0 and track.can_swap(pawn):
            square = track.cell(pawn >> 2, track.pawns[pawn])
            threats = 3 if square % ARM == 0 and _share(track, seat, square // ARM) < 0 else 0
            for behind in range(1, 14):
                rival = track.cells[(square - behind) % track.ring]
                if rival != EMPTY and _share(track, seat, rival >> 2) < 0 and track.pawns[rival] + behind < track.ring:
                    threats += 3 if behind <= 7 else 2
            risk += share * threats * pawn_worth(track.pawns[pawn], track.ring)
    return risk // 16


def gain(engine: Engine, move: int) -> int:
    """How much a move changes `worth`, less what its card was worth keeping."""
    track = engine.track
    seat = engine.turn
    ring = track.ring
    rank = move >> 4 & 15
    pawn = move >> 8 & 31
    own = _share(track, seat, seat)
    change = -own * KEEPING[move & 15]
    if rank == NO_RANK or rank == FOLD:  # noqa: SIM109 - plain comparisons compile best
        return change
    if rank == 7:
        after = track.copy()
        take_steps(after, move >> 8)
        return change + worth(after, seat) - worth(track, seat)
    end = move >> 13
    if rank == JACK:
        other = end
        end = track.progress_on(pawn >> 2, track.cell(other >> 2, track.pawns[other]))
        others_end = track.progress_on(other >> 2, track.cell(pawn >> 2, track.pawns[pawn]))
    else:
        other = track.pawn_at(pawn >> 2, end)
        others_end = RESERVE
    if other != EMPTY:
        change += _share(track, seat, other >> 2) * (
            pawn_worth(others_end, ring) - pawn_worth(track.pawns[other], ring)
        )
    return change + own * (pawn_worth(end, ring) - pawn_worth(track.pawns[pawn], ring))


def play_out(engine: Engine, seat: int, dice: Dice) -> int:
    """Everyone plays the hand out greedily. Returns how the seat's team then stands."""
    while engine.turn != NOBODY:
        best = 0
        best_gain = -1_000_000
        for move in engine.legal(False):
            move_gain = gain(engine, move) + dice.below(4)
            if move_gain > best_gain:
                best = move
                best_gain = move_gain
        engine.play(best)
    return worth(engine.track, seat) - exposure(engine.track, seat)
