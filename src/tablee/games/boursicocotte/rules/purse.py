"""Money cards packed into one number, six bits to each value, so that handing them over is a subtraction."""

from typing import Final

from tablee.rules.dice import Dice

NOTES: Final = [0, 10, 50, 100, 200, 500]
BITS: Final = 6
KINDS: Final = 6
NOT_ENOUGH: Final = -1


def count_of(purse: int, kind: int) -> int:
    return purse >> BITS * kind & 63


def total(purse: int) -> int:
    tens = (purse >> 6 & 63) + 5 * (purse >> 12 & 63) + 10 * (purse >> 18 & 63) + 20 * (purse >> 24 & 63)
    return 10 * tens + 500 * (purse >> 30)


def size(purse: int) -> int:
    cards = 0
    for kind in range(KINDS):
        cards += count_of(purse, kind)
    return cards


def common(purse: int, other: int) -> int:
    """The cards that are in both."""
    cards = 0
    for kind in range(KINDS):
        cards += min(count_of(purse, kind), count_of(other, kind)) << BITS * kind
    return cards


def drawn(purse: int, count: int, dice: Dice) -> int:
    """That many of its cards, at random."""
    cards = 0
    left = size(purse)
    for _ in range(min(count, left)):
        place = dice.below(left)
        kind = 0
        while place >= count_of(purse - cards, kind):
            place -= count_of(purse - cards, kind)
            kind += 1
        cards += 1 << BITS * kind
        left -= 1
    return cards


def smallest_card(purse: int) -> int:
    for kind in range(KINDS):
        if count_of(purse, kind):
            return 1 << BITS * kind
    return 0


def cheapest(purse: int, amount: int) -> int:
    """The cards that reach the amount with the least to spare, large ones first, or NOT_ENOUGH."""
    best = NOT_ENOUGH
    most = min(count_of(purse, KINDS - 1), (amount + 499) // 500)
    # Below the 500, each value divides the next, so only the number of 500s needs trying out.
    for five_hundreds in range(most, -1, -1):
        cards = five_hundreds << BITS * (KINDS - 1)
        owed = amount - 500 * five_hundreds
        for kind in range(KINDS - 2, 0, -1):
            if owed <= 0:
                break
            taken = min(count_of(purse, kind), owed // NOTES[kind])
            cards += taken << BITS * kind
            owed -= taken * NOTES[kind]
            if owed > 0 and taken < count_of(purse, kind):
                best = _cheaper(best, cards + (1 << BITS * kind))
        if owed <= 0:
            best = _cheaper(best, cards)
    return best


def _cheaper(best: int, cards: int) -> int:
    return cards if best == NOT_ENOUGH or total(cards) < total(best) else best
