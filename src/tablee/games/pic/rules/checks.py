"""One rule a function. An unfinished move is checked for what it could still become."""

from tablee.games.pic.rules import refusals
from tablee.games.pic.rules.box import Board, Square, line_between
from tablee.games.pic.rules.engine import HAND
from tablee.games.pic.rules.moves import Lay, Special
from tablee.rules.contract import Refusal


def check_lay(board: Board, hand: str, lay: Lay, *, finished: bool) -> Refusal | None:
    if len(set(lay.plates)) != 1:
        return refusals.MixedColours()
    if refusal := _check_on_board(board, lay.squares) or check_shape(lay.squares):
        return refusal
    held = hand.count(lay.plates[0])
    if held < len(lay.squares):
        return refusals.NotInHand(lay.plates[0], held, needed=len(lay.squares))
    return _check_heights(board, lay.squares, laid=len(lay.squares) if finished else held)


def check_special(board: Board, hand: str, special: Special) -> Refusal | None:
    if special.tile not in hand:
        return refusals.NotInHand(special.tile, held=0, needed=1)
    if refusal := _check_on_board(board, (special.square,)):
        return refusal
    return None if special.square.pile_on(board) else refusals.NothingThere(special.tile)


def check_take(market: str, due: int, tiles: str, *, finished: bool) -> Refusal | None:
    for tile in dict.fromkeys(tiles):
        if tiles.count(tile) > market.count(tile):
            return refusals.NotInMarket(tile)
    if len(tiles) > due or (finished and len(tiles) < due):
        return refusals.WrongTakeCount(due, taken=len(tiles))
    return None


def _check_on_board(board: Board, squares: tuple[Square, ...]) -> Refusal | None:
    for square in squares:
        if not (0 <= square.row < len(board) and 0 <= square.column < len(board)):
            return refusals.OffBoard(square)
    return None


def check_shape(squares: tuple[Square, ...]) -> Refusal | None:
    if len(set(squares)) < len(squares):
        return refusals.SquareTwice()
    line = line_between(min(squares), max(squares))
    if line is None or not set(squares) <= set(line):
        return refusals.NotStraight()
    return refusals.GapInLine() if len(line) > len(squares) else None


def _check_heights(board: Board, squares: tuple[Square, ...], laid: int) -> Refusal | None:
    tallest = max(squares, key=lambda square: len(square.pile_on(board)))
    height = len(tallest.pile_on(board))
    if height >= HAND:
        return refusals.PileFull(tallest)
    return refusals.PileTooTall(tallest, height, laid) if height >= laid else None
