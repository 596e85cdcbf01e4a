"""A record as a `.tablee` file."""

from pathlib import Path

from tablee.bots.contract import ALL_LEVELS
from tablee.match.record import Record
from tablee.match.setup import check_setup
from tablee.rules.validation import is_a_day, require, require_one_each
from tablee.store.storage import read_file, write_file

FORMAT = "tablee-game"
VERSION = 1


def write_record(path: Path, record: Record) -> None:
    write_file(path, FORMAT, VERSION, record)


def read_record(path: Path) -> Record:
    record = read_file(path, FORMAT, VERSION, Record)
    check_record(record)
    return record


def check_record(record: Record) -> None:
    """Raises `Unreadable`. Its moves are checked by replaying them."""
    check_setup(record.setup)
    require_one_each(len(record.setup.seats), levels=record.levels or None, weakest=record.weakest or None)
    for seat, level in zip(record.setup.seats, record.levels_now(), strict=True):
        require(level in ALL_LEVELS or (level is None and seat.level is None), f"a seat cannot go to {level!r:.40}")
    require(all(level in (None, *ALL_LEVELS) for level in record.weakest), "weakest holds an unknown level")
    require(all(0 <= number < len(record.moves) for number in record.stand_ins), "stand_ins names a move never made")
    require(not record.day or is_a_day(record.day), "day is no date in ISO 8601")
    are_bots_now = all(seat in record.setup.people and record.levels_now()[seat] for seat in record.resigned)
    require(are_bots_now, "resigned names a seat that no person left to a bot")
