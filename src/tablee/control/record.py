"""The saved form of a game: its set-up, its moves and the outcome of each shuffle."""

from pathlib import Path

from attrs import frozen

from tablee.bots.contract import ALL_LEVELS
from tablee.control.setup import Setup, check_setup
from tablee.control.storage import read_file, write_file
from tablee.rules.contract import Game, Move, Refusal, UnreadableMove
from tablee.rules.reading import require, require_one_each, whole_number

FORMAT = "tablee-game"
VERSION = 1


@frozen
class Record:
    setup: Setup
    seed: int  # for the bots, and for shuffles still to come
    moves: tuple[str, ...] = ()
    shuffles: tuple[tuple[str, ...], ...] = ()
    drafts: tuple[str, ...] = ()  # written as moves
    levels: tuple[str | None, ...] = ()  # who plays each seat now, if any was handed over
    # The numbers, from 0, of the moves that a bot or a standing order played for a person.
    stand_ins: tuple[int, ...] = ()
    practice: bool = False
    id: str = ""  # tells one game from another in the statistics

    def levels_now(self) -> tuple[str | None, ...]:
        return self.levels or tuple(seat.level for seat in self.setup.seats)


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
    require_one_each(len(record.setup.seats), levels=record.levels or None)
    for seat, level in zip(record.setup.seats, record.levels_now(), strict=True):
        require(level in ALL_LEVELS or (level is None and seat.level is None), f"a seat cannot go to {level!r:.40}")
    return record
