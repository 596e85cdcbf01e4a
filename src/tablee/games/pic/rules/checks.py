"""One rule a function. An unfinished move is judged by what it could still become."""

from tablee.games.pic.rules import refusals
from tablee.games.pic.rules.box import Board, Square, line_between
from tablee.games.pic.rules.engine import HAND
from tablee.games.pic.rules.moves import Lay, Special
from tablee.rules.contract import Refusal


def check_lay(board: Board, hand: str, lay: Lay, finished: bool) -> Refusal | None:
    if len(set(lay.plates)) != 1:
        return refusals.MixedColours()
    held = hand.count(lay.plates[0])
    return (
        _check_on_board(board, lay.squares)
        or _check_shape(lay.squares)
        or (refusals.NotInHand(lay.plates[0], held, len(lay.squares)) if held < len(lay.squares) else None)
        or _check_heights(board, lay.squares, len(lay.squares) if finished else held)
    )


def check_special(board: Board, hand: str, special: Special) -> Refusal | None:
    if special.tile not in hand:
        return refusals.NotInHand(special.tile, held=0, needed=1)
    if refusal := _check_on_board(board, (special.square,)):
        return refusal
    return None if special.square.pile_on(board) else refusals.NothingThere(special.tile)


def check_take(market: str, due: int, tiles: str, finished: bool) -> Refusal | None:
    for tile in dict.fromkeys(tiles):
        if tiles.count(tile) > market.count(tile):
            return refusals.NotInMarket(tile)
    return refusals.WrongTakeCount(due, len(tiles)) if len(tiles) > due or (finished and len(tiles) < due) else None


def _check_on_board(board: Board, squares: tuple[Square, ...]) -> Refusal | None:
    outside = (each for each in squares if not (0 <= each.row < len(board) and 0 <= each.column < len(board)))
    return next(map(refusals.OffBoard, outside), None)


def _check_shape(squares: tuple[Square, ...]) -> Refusal | None:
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
