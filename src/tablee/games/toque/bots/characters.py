"""The regulars: what each has learnt, likes to cook with, and likes to say."""

from attrs import frozen

from tablee.games.toque.bots.notions import SCHOOLS, Schooling


@frozen
class Character:
    name: str
    schools: tuple[int, int]  # of thought, the main one first
    palate: tuple[str, ...]  # tags
    plots: tuple[str, ...]

    @property
    def schooling(self) -> Schooling:
        shares = dict(zip(self.schools, (0.7, 0.3), strict=True))
        return tuple(shares.get(school, 0) for school in range(SCHOOLS))


CHARACTERS = (
    Character("Basile", (0, 1), ("hearty", "homely"), ("and-with-that", "in-my-soup", "and-the")),
    Character("Madeleine", (1, 2), ("luxurious", "floral"), ("before-after", "scene", "whereabouts")),
    Character("Romarin", (2, 3), ("vegetable", "wild"), ("instead", "underneath", "either-or")),
    Character("Clémentine", (3, 0), ("sweet", "childish"), ("on-top", "for-my-pet", "last-word")),
    Character("Anis", (0, 2), ("creature", "spooky"), ("yours", "underneath", "gone-missing")),
    Character("Olive", (2, 1), ("mediterranean", "spicy"), ("with-or-without", "but", "never")),
    Character("Colin", (1, 3), ("sea", "sharp"), ("in-my-soup", "whereabouts", "and-then")),
    Character("Prune", (3, 2), ("dark", "fruit"), ("or-else", "but", "before-after")),
    Character("Marius", (0, 3), ("fire", "alcohol"), ("afterwards", "and-then", "sad-fate")),
    Character("Cerise", (1, 0), ("festive", "romantic"), ("scene", "either-or", "on-top")),
    Character("Amandine", (2, 0), ("soft", "magic"), ("for-the-guest", "for-my-pet", "and-with-that")),
    Character("Sésame", (3, 1), ("asian", "science"), ("last-word", "instead", "with-or-without")),
)


def character_of(face: str, seat: int) -> Character:
    """A bot with no face, such as the referee's, is the regular of its seat."""
    return next((character for character in CHARACTERS if character.name == face), CHARACTERS[seat])
