"""The saved form of a game: its set-up, its moves and the outcome of each shuffle."""

from pathlib import Path

from attrs import frozen

from tablee.control.setup import Setup, check_setup
from tablee.control.storage import read_file, write_file
from tablee.rules.contract import Game, Move, Refusal, UnreadableMove
from tablee.rules.reading import whole_number

FORMAT = "tablee-game"
VERSION = 1


@frozen
class Record:
    setup: Setup
    seed: int  # for the bots, and for shuffles still to come
    moves: tuple[str, ...] = ()
    shuffles: tuple[tuple[str, ...], ...] = ()


def move_line(seat: int, move: Move) -> str:
    return f"{seat} {move}"


def parse_move_line(game: Game, line: str) -> tuple[int, Move] | Refusal:
    words = line.split(maxsplit=1)
    if len(words) < 2 or (seat := whole_number(words[0])) is None:
        return UnreadableMove(line)
    move = game.parse_move(words[1])
    return move if isinstance(move, Refusal) else (seat, move)


def write_record(path: Path, record: Record) -> None:
    write_file(path, FORMAT, VERSION, record)


def read_record(path: Path) -> Record:
    record = read_file(path, FORMAT, VERSION, Record)
    check_setup(record.setup)
    return record
