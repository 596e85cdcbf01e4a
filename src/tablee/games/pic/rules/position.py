"""Reads the referee's notation for a position."""

from attrs import Factory, frozen

from tablee.games.pic.rules.box import BOX, COLOURS, SIZES, WAITERS
from tablee.games.pic.rules.encoding import build_engine
from tablee.games.pic.rules.engine import HAND
from tablee.games.pic.rules.state import PicState
from tablee.rules.contract import Position
from tablee.rules.options import check_options
from tablee.rules.strict_json import structure
from tablee.rules.validation import require, require_in_box, require_one_each, require_seat


@frozen
class _Written:
    board: tuple[tuple[str, ...], ...]
    waiters: str
    hands: list[str]
    market: str
    bag: str
    turn: int | None
    phase: str = "lay"
    passed: int | None = None
    rules: dict[str, int | str] = Factory(dict)


def read_position(position: Position) -> PicState:
    written = structure(position, _Written)
    check_options(written.rules, offered=())
    board = written.board
    players = len(written.waiters)
    piles = [pile for row in board for pile in row]
    require(len(board) in SIZES and all(len(row) == len(board) for row in board), "board must be 4×4, 5×5 or 6×6")
    require(all(len(pile) <= HAND and set(pile) <= set(COLOURS) for pile in piles), "a pile holds up to 5 plates")
    require(players in WAITERS, "waiters must name a colour for each of 2 to 4 seats")
    require_in_box(written.waiters, dict.fromkeys(COLOURS, 1), "waiter")
    require_one_each(players, hands=written.hands)
    require(max(map(len, [*written.hands, written.market])) <= HAND, "a hand or the market holds up to 5 tiles")
    require_in_box("".join([*piles, *written.hands, written.market, written.bag]), BOX, "tile")
    require_seat("turn", written.turn, players)
    require_seat("passed", written.passed, players)
    require(written.turn != written.passed or written.turn is None, "the seat that passed first has no further turn")
    require(written.phase in ("lay", "take"), "phase must be lay or take")
    engine = build_engine(
        board, written.waiters, written.hands, written.market, written.bag, written.turn, written.passed
    )
    if written.phase == "take":
        require(written.turn is not None and written.passed is None, "nobody takes once a seat has passed")
        engine.to_take = engine.shortfall()
        require(engine.to_take, "phase is take, but there is nothing to take")
    return PicState(engine)
