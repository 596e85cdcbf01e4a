"""What each trait means at TOC."""

from tablee.bots.traits import Trait
from tablee.games.toc.bots.valuation import KEEPING, exposure, keeping
from tablee.games.toc.rules.engine import Engine
from tablee.games.toc.rules.track import PAWNS, RESERVE, Track


def liking(trait: Trait, engine: Engine, move: int) -> float:
    """From -1 to 1: how much the move is in character."""
    if trait is Trait.NONE:
        return 0
    if trait is Trait.HOARDER:
        return -min(1, 2 * keeping(engine.track.terms, move & 15) / max(KEEPING))
    after = engine.copy()
    after.play(move)
    if trait is Trait.GLUTTON:
        return float(_rivals_waiting(after.track, engine.turn) > _rivals_waiting(engine.track, engine.turn))
    return float(exposure(after.track, engine.turn) > exposure(engine.track, engine.turn))


def _rivals_waiting(track: Track, seat: int) -> int:
    team = track.terms.team_of(seat)
    return sum(progress == RESERVE and pawn // PAWNS not in team for pawn, progress in enumerate(track.pawns))
