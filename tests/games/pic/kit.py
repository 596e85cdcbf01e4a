from collections import Counter

from tablee.games.pic.rules.encoding import build_engine
from tablee.games.pic.rules.events import Struck
from tablee.games.pic.rules.moves import Pass
from tablee.games.pic.rules.view import tiles_seen_in_hands


def census(state):
    position = state.position()
    gone = [event.tile + event.removed for event in state.history if isinstance(event, Struck)]
    piles = [pile for row in position["board"] for pile in row]
    return Counter("".join([*piles, *position["hands"], position["market"], position["bag"], *gone]))


def scramble(state, viewer, rng):
    old = state.position()
    to_take = state.engine.to_take
    seen = tiles_seen_in_hands(state.history, state.players)
    known = [hand if seat == viewer else seen[seat] for seat, hand in enumerate(old["hands"])]
    pool = list((Counter("".join(old["hands"]) + old["bag"]) - Counter("".join(known))).elements())
    rng.shuffle(pool)
    hands = [
        kept + "".join(pool.pop() for _ in hand[len(kept) :]) for kept, hand in zip(known, old["hands"], strict=True)
    ]
    own = old["waiters"][viewer] if isinstance(viewer, int) else ""
    spare = rng.sample("RGBYP".replace(own, ""), 4)
    waiters = "".join(own if seat == viewer else spare.pop() for seat in range(state.players))
    state.engine = build_engine(old["board"], waiters, hands, old["market"], "".join(pool), old["turn"], old["passed"])
    state.engine.to_take = to_take


def secretly_varied(_state, _seat, move, _rng):
    return move


def uncovered(before, seat, move, after, _viewer):
    """The market is refilled from the bag, a pass shows the hand, and the end turns the waiters over."""
    shown_hand = before.position()["hands"][seat] if isinstance(move, Pass) else None
    return after.position()["market"], shown_hand, after.waiters if after.result() else None
