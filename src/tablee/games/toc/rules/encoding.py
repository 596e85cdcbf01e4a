"""Between the game's words and the engine's numbers."""

from itertools import groupby

from tablee.games.toc.rules.box import card_of, place_at, value_of
from tablee.games.toc.rules.engine import FOLD, JACK, NO_RANK, Engine
from tablee.games.toc.rules.hops import take_hops
from tablee.games.toc.rules.moves import Discard, Fold, Hop, Play
from tablee.games.toc.rules.sevens import STEPS
from tablee.games.toc.rules.track import PAWNS
from tablee.rules.contract import Move


def decode(engine: Engine, code: int) -> Move:
    track = engine.track
    rank = code >> 4 & 15
    pawn = code >> 8 & 31
    end = code >> 13
    if rank == FOLD:
        return Fold()
    if rank == NO_RANK:
        return Discard(card_of(code))
    if rank == JACK:
        end = track.progress_on(pawn // PAWNS, track.cell(end // PAWNS, track.pawns[end]))
    progress = track.pawns.copy()
    hops = []
    steppers = [code >> 8 + 5 * step & 31 for step in range(STEPS)] if rank == 7 else [pawn]
    for pawn, steps in groupby(steppers):
        start = progress[pawn]
        owner = pawn // PAWNS
        progress[pawn] = start + len(list(steps)) if rank == 7 else end
        hops.append(Hop(owner, place_at(start, owner, track.ring), place_at(progress[pawn], owner, track.ring)))
    return Play(card_of(code & 15), card_of(rank), tuple(hops))


def encode(engine: Engine, move: Move) -> int:
    """The engine lists one way to each outcome, and a 7 may have been shared in another order."""
    if not isinstance(move, Play):
        return value_of(move.card) if isinstance(move, Discard) else FOLD << 4
    wanted = engine.track.copy()
    take_hops(wanted, move)

    def does_the_same(code: int) -> bool:
        after = engine.copy()
        after.play(code)
        return [pawn // PAWNS for pawn in after.track.cells] == [pawn // PAWNS for pawn in wanted.cells]

    use = value_of(move.card) | value_of(move.rank or move.card) << 4
    return next(code for code in engine.legal() if code & 255 == use and does_the_same(code))
