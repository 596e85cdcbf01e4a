from collections import Counter
from itertools import chain

from tablee.games.toc.rules.box import card_of, value_of
from tablee.games.toc.rules.moves import Fold, Give


def census(state):
    position = state.position()
    laid = (event.cards for event in state.history)
    on_board = sorted(pawn for pawn in state.engine.track.cells if pawn >= 0)
    out_of_reserve = [pawn for pawn, progress in enumerate(state.engine.track.pawns) if progress >= 0]
    return Counter(chain(position["pack"], *position["hands"], *laid)), on_board == out_of_reserve


def scramble(state, viewer, rng):
    if rng.random() < 0.25:  # the pack alone, so that a rival's last card can still be played, and bring a deal
        state.pack = tuple(rng.sample(state.pack, len(state.pack)))
        return
    hands = state.engine.hands
    pool = [value_of(card) for card in state.pack]
    kept = {}
    for seat in (seat for seat in range(state.players) if seat != viewer):
        given = state.gifts[viewer] if viewer == state.terms.partner(seat) and not state.swapping else None
        kept[seat] = [value_of(given)] if given and value_of(given) in hands[seat] else []
        pool += (Counter(hands[seat]) - Counter(kept[seat])).elements()
    rng.shuffle(pool)
    for seat, known in kept.items():
        hands[seat] = known + [pool.pop() for _ in hands[seat][len(known) :]]
        if state.swapping and state.gifts[seat]:
            state.gifts[seat] = card_of(hands[seat][0])
    state.pack = tuple(map(card_of, pool))


def secretly_varied(state, seat, move, rng):
    return rng.choice(state.moves(seat)) if isinstance(move, Give) else move


def uncovered(before, seat, move, after, viewer):
    """A fold shows the hand. A deal shows each player their cards, and the swap their partner's gift."""
    folded = before.hand(seat) if isinstance(move, Fold) else None
    return folded, after.hand(viewer) if isinstance(viewer, int) else None
