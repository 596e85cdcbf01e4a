"""Between the game's words and the engine's numbers."""

from itertools import groupby

from tablee.games.toc.rules.box import card_of, place_at, value_of
from tablee.games.toc.rules.engine import FOLD, JACK, NO_PAWN, NO_RANK, Engine
from tablee.games.toc.rules.hops import take_hops
from tablee.games.toc.rules.moves import Discard, Fold, Force, Hop, Play
from tablee.games.toc.rules.sevens import ROUND, STEP_BITS, STEPS, take_steps
from tablee.games.toc.rules.track import PAWNS, Track
from tablee.rules.contract import Move


def decode(engine: Engine, code: int) -> Move:
    track = engine.track
    rank = code >> 4 & 15
    pawn = code >> 8 & 31
    end = code >> 13
    if rank == FOLD:
        return Fold()
    card = card_of(code & 15)
    if rank == NO_RANK:
        return Discard(card)
    if rank == 7:
        return Play(card, "7", _hops_of_seven(track.copy(), code >> 8))
    if pawn == NO_PAWN:
        return Force(card)
    if rank == JACK:
        end = track.progress_on(pawn // PAWNS, track.cell(end // PAWNS, track.pawns[end]))
    return Play(card, card_of(rank), (_hop(track, pawn, track.pawns[pawn], end),))


def _hop(track: Track, pawn: int, start: int, end: int) -> Hop:
    owner = pawn // PAWNS
    return Hop(owner, place_at(start, owner, track.terms), place_at(end, owner, track.terms))


def _hops_of_seven(track: Track, way: int) -> tuple[Hop, ...]:
    steps = [way >> STEP_BITS * number & 63 for number in range(STEPS)]
    hops = []
    for pawn, run in groupby(steps, key=lambda step: step & ~ROUND):
        count = len(list(run))
        start = track.pawns[pawn]
        take_steps(track, way, count)
        way >>= STEP_BITS * count
        hops.append(_hop(track, pawn, start, track.pawns[pawn]))
    return tuple(hops)


def encode(engine: Engine, move: Move) -> int:
    """The engine lists one way to each outcome, and a 7 may have been shared in another order."""
    if isinstance(move, Force):
        return value_of(move.card) | 10 << 4 | NO_PAWN << 8
    if not isinstance(move, Play):
        return value_of(move.card) if isinstance(move, Discard) else FOLD << 4
    wanted = engine.track.copy()
    take_hops(wanted, engine.turn, move)

    def does_the_same(code: int) -> bool:
        after = engine.copy()
        after.play(code)
        return after.track.outcome() == wanted.outcome()

    use = value_of(move.card) | value_of(move.rank or move.card) << 4
    return next(code for code in engine.legal() if code & 255 == use and does_the_same(code))
