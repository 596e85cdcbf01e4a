"""Cheap luck for playouts, which gives the same rolls compiled or not."""


class Dice:
    def __init__(self, seed: int) -> None:
        self.state = seed & 0x7FFFFFFF

    def below(self, limit: int) -> int:
        # A 31-bit generator keeps every product within a machine word; its low bits are poor, so they are dropped.
        self.state = (self.state * 1103515245 + 12345) & 0x7FFFFFFF
        return (self.state >> 8) * limit >> 23

    def happens(self, chance: float) -> bool:
        return self.below(1000) < chance * 1000.0

    def shuffle(self, pieces: list[int]) -> None:
        for index in range(len(pieces) - 1, 0, -1):
            other = self.below(index + 1)
            pieces[index], pieces[other] = pieces[other], pieces[index]
