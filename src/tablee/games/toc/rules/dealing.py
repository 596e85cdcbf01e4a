"""How many cards each hand has, and when the pack is shuffled."""

from typing import Final

from tablee.games.toc.rules.engine import ACE, JOKER, KING
from tablee.games.toc.rules.terms import Terms

FIRST_HAND: Final = 5
LATER_HAND: Final = 4
LARGEST_HAND: Final = 6  # of a countdown
SMALLEST_HAND: Final = 2


def whole_pack(terms: Terms) -> list[int]:
    return list(range(ACE, KING + 1)) * 4 * terms.packs + [JOKER] * terms.jokers


def needs_shuffle(terms: Terms, last_size: int, cards_left: int) -> bool:
    return cards_left < terms.players * hand_size(terms, last_size, False)


def hand_size(terms: Terms, last_size: int, is_shuffled: bool) -> int:
    if terms.counts_down:
        return last_size - 1 if last_size > SMALLEST_HAND else LARGEST_HAND
    serves_two_hands = 52 + terms.jokers >= terms.players * (FIRST_HAND + LATER_HAND)
    return FIRST_HAND if is_shuffled and serves_two_hands else LATER_HAND


def passes_the_deal(terms: Terms, is_shuffled: bool) -> bool:
    return is_shuffled or terms.counts_down
