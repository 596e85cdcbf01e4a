"""Between the game's words and the engine's numbers."""

from collections.abc import Sequence

from tablee.games.pic.rules import engine as numbers
from tablee.games.pic.rules.box import COLOURS, TILES, Board, Square
from tablee.games.pic.rules.engine import KINDS, LINES, NOBODY, Engine
from tablee.games.pic.rules.moves import Lay, Pass, PicMove, Special, Take


def counted(tiles: str) -> list[int]:
    return [tiles.count(tile) for tile in TILES]


def spelled(counts: Sequence[int]) -> str:
    return "".join(tile * count for tile, count in zip(TILES, counts, strict=True))


def build_engine(
    board: Board, waiters: str, hands: Sequence[str], market: str, bag: str, turn: int | None, passed: int | None
) -> Engine:
    piles = [pile for row in board for pile in row]
    engine = Engine(
        LINES[len(board)],
        [int("0" + "".join(str(TILES.index(plate)) for plate in pile), 8) for pile in piles],
        [len(pile) for pile in piles],
        [COLOURS.index(waiter) for waiter in waiters],
        [count for hand in hands for count in counted(hand)],
        counted(market),
        [TILES.index(tile) for tile in reversed(bag)],
    )
    engine.turn = NOBODY if turn is None else turn
    engine.passed = NOBODY if passed is None else passed
    return engine


def board_of(engine: Engine) -> Board:
    size = engine.lines.size
    piles = [
        "".join(TILES[pile >> 3 * depth & 7] for depth in reversed(range(height)))
        for pile, height in zip(engine.piles, engine.heights, strict=True)
    ]
    return tuple(tuple(piles[row * size : (row + 1) * size]) for row in range(size))


def hand_of(engine: Engine, seat: int) -> str:
    return spelled(engine.hands[seat * KINDS : (seat + 1) * KINDS])


def encode(engine: Engine, move: PicMove) -> int:
    def number(square: Square) -> int:
        return square.row * engine.lines.size + square.column

    match move:
        case Lay(plates, squares):
            return engine.lines.squares.index(sorted(map(number, squares))) * 8 + TILES.index(plates[0])
        case Special(tile, square):
            return number(square) * 8 + TILES.index(tile)
        case Take(tiles):
            return sum(1 << 3 * TILES.index(tile) for tile in tiles)
    return numbers.PASS


def decode(engine: Engine, code: int) -> PicMove:
    if engine.to_take:
        return Take(spelled([code >> 3 * tile & 7 for tile in range(KINDS)]))
    if code == numbers.PASS:
        return Pass()
    tile = TILES[code & 7]
    squares = tuple(Square(*divmod(square, engine.lines.size)) for square in engine.lines.squares[code >> 3])
    return Lay(tile * len(squares), squares) if tile in COLOURS else Special(tile, squares[0])
