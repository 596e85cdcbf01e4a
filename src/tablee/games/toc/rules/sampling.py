"""Deals a full state that fits a view."""

from random import Random

from tablee.games.toc.rules.box import value_of
from tablee.games.toc.rules.engine import NO_RANK, NOBODY, Engine
from tablee.games.toc.rules.state import TocState
from tablee.games.toc.rules.view import TocView


def sample(view: TocView, rng: Random) -> TocState:
    unseen = view.unseen_cards()
    rng.shuffle(unseen)
    hands = [
        [*known, *(unseen.pop() for _ in range(size - len(known)))]
        for known, size in zip(view.hands, view.hand_sizes, strict=True)
    ]
    chosen = [view.swapping and seat not in view.actors for seat in range(view.players)]
    gifts = [gift or (rng.choice(hands[seat]) if chosen[seat] else None) for seat, gift in enumerate(view.gifts)]
    numbered = [[value_of(card) for card in hand] for hand in hands]
    last_rank = value_of(view.last_rank) if view.last_rank else NO_RANK
    engine = Engine(view.track(), numbered, next(iter(view.actors), NOBODY), last_rank, view.last_entered)
    return TocState(
        engine, tuple(unseen[: view.pack_size]), view.dealer, view.swapping, gifts, view.history, view.hand_began
    )
