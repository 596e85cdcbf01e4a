"""What a discard gives away: whoever made it held no card that could be played."""

from random import Random

from tablee.games.toc.rules.box import value_of
from tablee.games.toc.rules.engine import ACE, JOKER, Engine
from tablee.games.toc.rules.events import Discarded, Laid, Played
from tablee.games.toc.rules.sampling import sample
from tablee.games.toc.rules.view import TocView


def cards_ruled_out(view: TocView) -> dict[int, set[int]]:
    ruled_out: dict[int, set[int]] = {}
    leg = None
    for number, event in enumerate(view.history):
        if isinstance(event, Played):
            leg = event.legs[-1]
        elif leg and number >= view.hand_began and event.seat != view.seat and _was_stuck(event):
            # With nothing to copy, a 3 has fewer uses than it may have had, so this never rules out too much.
            then = Engine(view.after(leg).track(), hands=[], turn=event.seat)
            for card in range(ACE, JOKER + 1):
                uses: list[int] = []
                then.add_plays(card, every_seven=False, moves=uses)
                if uses:
                    ruled_out.setdefault(event.seat, set()).add(card)
    return ruled_out


def _was_stuck(event: Laid) -> bool:
    return isinstance(event, Discarded) and not event.forced


def likely_deal(view: TocView, ruled_out: dict[int, set[int]], rng: Random) -> Engine:
    state = sample(view, rng)
    hands = state.engine.hands
    pack = [value_of(card) for card in state.pack]
    for seat, impossible in ruled_out.items():
        # The cards that the viewer knows of come first in a sampled hand, and must stay where they are.
        others = [(pack, index) for index in range(len(pack))]
        for other, hand in enumerate(hands):
            if other not in ruled_out:
                others += [(hand, index) for index in range(len(view.hands[other]), len(hand))]
        for index in range(len(view.hands[seat]), len(hands[seat])):
            spares = [(cards, place) for cards, place in others if cards[place] not in impossible]
            if hands[seat][index] in impossible and spares:
                cards, place = rng.choice(spares)
                cards[place], hands[seat][index] = hands[seat][index], cards[place]
    return state.engine
