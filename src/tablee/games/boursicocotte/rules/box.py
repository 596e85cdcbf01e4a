"""The animals and the money."""

from collections.abc import Iterable, Sequence

from tablee.games.boursicocotte.rules.engine import FAMILY, VALUES
from tablee.games.boursicocotte.rules.purse import BITS, NOTES, count_of

FARMERS = (3, 4, 5)
ENDINGS = ("pile", "families")
ANIMALS = ("hen", "goose", "cat", "dog", "sheep", "goat", "donkey", "pig", "cow", "horse")
WORTH = dict(zip(ANIMALS, VALUES, strict=True))
MONEY = dict(zip(NOTES, (10, 20, 10, 5, 5, 5), strict=True))
STARTING_PURSE = (0, 0, 10, 10, 10, 10, 50)
Notes = tuple[int, ...]  # money cards, the smallest first


def in_order(notes: Iterable[int]) -> Notes:
    return tuple(sorted(notes))


def packed(notes: Iterable[int]) -> int:
    return sum(1 << BITS * NOTES.index(note) for note in notes)


def unpacked(purse: int) -> Notes:
    return tuple(note for kind, note in enumerate(NOTES) for _ in range(count_of(purse, kind)))


def families_in(farm: Sequence[int]) -> list[str]:
    return [animal for animal, count in zip(ANIMALS, farm, strict=True) if count == FAMILY]


def score_of(farm: Sequence[int]) -> int:
    families = families_in(farm)
    return sum(WORTH[animal] for animal in families) * len(families)
