"""The partners' swap."""

from tablee.bots.toc.judgement import KEEPING
from tablee.rules.toc.engine import ACE, JOKER, KING, Engine
from tablee.rules.toc.track import PAWNS, Track


def _has_pawn_out(track: Track, seat: int) -> bool:
    first = track.colour_played_by(seat) * PAWNS
    for pawn in range(first, first + PAWNS):  # noqa: SIM110 - a plain loop compiles best
        if 0 <= track.pawns[pawn] < track.ring:
            return True
    return False


def gift(engine: Engine, seat: int) -> int:
    """A spare entry card for a partner with no pawn out, a 4 for one on their base, or else the dullest card."""
    track = engine.track
    partner = track.partner(seat)
    hand = sorted(engine.hands[seat])
    entries = [card for card in hand if card == ACE or card == KING or card == JOKER]  # noqa: SIM109
    if not _has_pawn_out(track, partner) and len(entries) > (0 if _has_pawn_out(track, seat) else 1):
        return KING if KING in entries else entries[0]
    if 4 in hand and track.is_barred(partner, 0) and not track.is_barred(seat, 0) and not entries:
        return 4
    dullest = hand[0]
    for card in hand:
        if KEEPING[card] < KEEPING[dullest]:
            dullest = card
    return dullest
