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
    standing_bids: tuple[int, ...] | None = None  # those of them that were a standing order's; None in older files
    weakest: tuple[str | None, ...] = ()  # the weakest level that each seat has had
    practice: bool = False
    id: str = ""  # tells one game from another in the statistics

    def levels_now(self) -> tuple[str | None, ...]:
        return self.levels or tuple(seat.level for seat in self.setup.seats)

    def weakest_levels(self) -> tuple[str | None, ...]:
        """None for a seat that began as a person's."""
        first_and_last = zip(self.setup.seats, self.levels_now(), strict=True)
        return self.weakest or tuple(weaker(seat.level, level) for seat, level in first_and_last)

    def standing_bid_numbers(self) -> tuple[int, ...]:
        """An older file does not tell them from a bot's moves, so there every bid or pass is taken for one."""
        if self.standing_bids is not None:
            return self.standing_bids
        if self.setup.game != "boursicocotte":
            return ()
        return tuple(number for number in self.stand_ins if self.moves[number].split()[1] in ("bid", "pass"))

    def seats_stood_in_for(self) -> set[int]:
        by_bots = set(self.stand_ins) - set(self.standing_bid_numbers())
        return {int(self.moves[number].split()[0]) for number in by_bots}


def weaker(level: str | None, other: str | None) -> str | None:
    return min(level, other, key=ALL_LEVELS.index) if level and other else None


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
    require_one_each(len(record.setup.seats), levels=record.levels or None, weakest=record.weakest or None)
    for seat, level in zip(record.setup.seats, record.levels_now(), strict=True):
        require(level in ALL_LEVELS or (level is None and seat.level is None), f"a seat cannot go to {level!r:.40}")
    require(all(level in (None, *ALL_LEVELS) for level in record.weakest), "weakest holds an unknown level")
    require(all(0 <= number < len(record.moves) for number in record.stand_ins), "stand_ins names a move never made")
    return record
