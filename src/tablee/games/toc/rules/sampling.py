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
    gifts = list(view.gifts)
    for seat, hand in enumerate(hands):
        has_chosen = view.swapping and seat not in view.actors
        if has_chosen and not gifts[seat]:
            gifts[seat] = rng.choice(hand)
    numbered = [[value_of(card) for card in hand] for hand in hands]
    last_rank = value_of(view.last_rank) if view.last_rank else NO_RANK
    turn = next(iter(view.actors), NOBODY)
    engine = Engine(view.track(), numbered, turn, last_rank, view.last_entered, view.is_forced)
    pack = tuple(unseen[: view.pack_size])
    return TocState(engine, pack, view.dealer, view.swapping, gifts, view.dealt, view.history, view.hand_began)
