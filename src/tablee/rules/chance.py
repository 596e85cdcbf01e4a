"""The only source of luck in a game."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from random import Random

from tablee.rules.validation import Unreadable

SEED_BITS = 62
Arranger = Callable[[list[str], Random], list[str]]


def fresh_seed() -> int:
    """Too many to search through, for someone who has seen part of a deal."""
    return secrets.randbits(SEED_BITS)


class Chance:
    """Shuffles, and remembers each outcome, so that a record replays without today's shuffling code."""

    def __init__(self, seed: int, recorded: Iterable[Iterable[str]] = (), seen_lately: Sequence[str] = ()) -> None:
        self.seen_lately = seen_lately  # in earlier games, the latest last
        self._seed = seed
        self._recorded = [tuple(outcome) for outcome in recorded]
        self._foreseen: list[tuple[str, ...]] = []
        self.outcomes: list[tuple[str, ...]] = []

    def copy(self) -> "Chance":
        twin = Chance(self._seed, self._recorded, self.seen_lately)
        twin._foreseen = self._foreseen
        twin.outcomes = self.outcomes.copy()
        return twin

    def foresee(self, earlier: "Chance") -> None:
        """After an undo, the same pieces come out as they did before."""
        self._foreseen = [*earlier.outcomes, *earlier._foreseen[len(earlier.outcomes) :]]

    def shuffled(self, pieces: Iterable[str], arranged: Arranger | None = None) -> list[str]:
        """A new outcome may be `arranged` after its shuffle. The record keeps the result, and needs no reason."""
        # Sorted first, so that the outcome gives away nothing of the order they came in.
        order = sorted(pieces)
        number = len(self.outcomes)
        if number < len(self._foreseen) and sorted(self._foreseen[number]) == order:
            order = list(self._foreseen[number])
        elif number >= len(self._recorded):
            rng = Random(f"{self._seed}/{number}")
            rng.shuffle(order)
            order = arranged(order, rng) if arranged else order
        elif sorted(self._recorded[number]) == order:
            order = list(self._recorded[number])
        else:
            raise Unreadable(f"shuffle {number + 1} does not hold the pieces that were shuffled")
        self.outcomes.append(tuple(order))
        return order
