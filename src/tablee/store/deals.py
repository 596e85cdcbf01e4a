"""What this computer has made of a deal of the day."""

from datetime import date
from pathlib import Path

from attrs import Factory, frozen

from tablee.match.daily import Showing
from tablee.store.library import Library
from tablee.store.storage import read_file, write_file

FORMAT = "tablee-deal"
VERSION = 1


@frozen
class Deal:
    first_tries: dict[str, str] = Factory(dict)  # the id of a game, for each player who has begun one
    expert: Showing | None = None


def read_deal(library: Library, game: str, day: date) -> Deal:
    """Raises `OSError`, or `Unreadable` with the cause."""
    try:
        return read_file(deal_file(library, game, day), FORMAT, VERSION, Deal)
    except (FileNotFoundError, NotADirectoryError):
        return Deal()


def write_deal(library: Library, game: str, day: date, deal: Deal) -> None:
    write_file(deal_file(library, game, day), FORMAT, VERSION, deal)


def deal_file(library: Library, game: str, day: date) -> Path:
    return library.folder / "deals" / f"{game}-{day}.json"
