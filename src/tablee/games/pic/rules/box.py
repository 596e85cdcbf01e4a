"""What the box holds, and the board's squares."""

from collections.abc import Iterable

from attrs import frozen

WAITERS = (2, 3, 4)
SIZES = (4, 5, 6)
COLOURS = "RGBYP"
WASH = "w"
BROKEN = "x"
TILES = COLOURS + WASH + BROKEN
BOX = dict.fromkeys(COLOURS, 15) | {WASH: 2, BROKEN: 2}
Board = tuple[tuple[str, ...], ...]  # rows of piles, each written bottom first


@frozen(order=True)
class Square:
    row: int
    column: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    def pile_on(self, board: Board) -> str:
        return board[self.row][self.column]


def squares_of(size: int) -> list[Square]:
    return [Square(row, column) for row in range(size) for column in range(size)]


def line_between(start: Square, end: Square) -> tuple[Square, ...] | None:
    """Every square from one to the other, if they share a row, a column or a diagonal."""
    down, across = end.row - start.row, end.column - start.column
    steps = max(abs(down), abs(across))
    if down and across and abs(down) != abs(across):
        return None
    ahead = (Square(start.row + down * n // steps, start.column + across * n // steps) for n in range(1, steps + 1))
    return (start, *ahead)


def in_order(tiles: Iterable[str]) -> str:
    return "".join(sorted(tiles, key=TILES.index))
