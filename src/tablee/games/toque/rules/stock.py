from attrs import Factory, define

from tablee.rules.chance import Chance


@define
class Stock:
    """The bag or the deck, with the discards that refill it."""

    pieces: list[str]
    discards: list[str] = Factory(list)

    def draw(self, count: int, chance: Chance) -> list[str]:
        if len(self.pieces) < count:
            self.pieces += chance.shuffled(self.discards)
            self.discards = []
        drawn = self.pieces[:count]
        self.pieces = self.pieces[count:]
        return drawn

    def copy(self) -> "Stock":
        return Stock(self.pieces.copy(), self.discards.copy())
