"""The partners' swap."""

from tablee.games.toc.bots.valuation import keeping
from tablee.games.toc.rules.engine import ACE, JOKER, KING, Engine


def gift(engine: Engine, seat: int) -> int:
    """A spare entry card for a partner with no pawn out, a 4 for one on their base, or else the dullest card."""
    track = engine.track
    partner = track.terms.partner(seat)
    hand = sorted(engine.hands[seat])
    entries = [card for card in hand if card == ACE or card == KING or card == JOKER]  # noqa: SIM109
    if not track.has_pawn_out(partner) and len(entries) > (0 if track.has_pawn_out(seat) else 1):
        return KING if KING in entries else entries[0]
    if 4 in hand and track.is_barred(partner, 0) and not track.is_barred(seat, 0) and not entries:
        return 4
    dullest = hand[0]
    for card in hand:
        if keeping(track.terms, card) < keeping(track.terms, dullest):
            dullest = card
    return dullest


def swapped(world: Engine, seat: int, card: int, leader: int) -> Engine:
    """The hand as it starts, if the seat gives this card and the others give as usual."""
    engine = world.copy()
    engine.turn = leader
    for giver in range(len(engine.hands)):
        given = card if giver == seat else gift(world, giver)
        engine.hands[giver].remove(given)
        engine.hands[engine.track.terms.partner(giver)].append(given)
    return engine
