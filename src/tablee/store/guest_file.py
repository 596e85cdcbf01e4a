"""The private file beside a saved game that guests play: all that brings back the same address and seats."""

from pathlib import Path

from attrs import field, frozen

from tablee.match.seating import Visitor
from tablee.match.setup import MAX_NAME, REGULARS
from tablee.rules.validation import plain_text, require
from tablee.store.library import guest_file_of
from tablee.store.storage import read_file, write_file

FORMAT = "tablee-guests"
VERSION = 1
HIGHEST_PORT = 65535


@frozen(kw_only=True)
class Ticket(Visitor):
    token: str = field(repr=False)
    watches: bool = False
    has_left: bool = False  # they said goodbye, and are remembered only because they have a seat


@frozen(kw_only=True)
class GuestFile:
    code: str = field(repr=False)
    port: int
    tickets: tuple[Ticket, ...] = ()
    is_open: bool = True  # until the host closes the table, so a crash leaves it true
    is_locked: bool = False
    allows_hints: bool = False
    # Of the game beside it:
    game_number: int = 0
    game_id: str = ""  # by which it is found once it is among the finished
    turn_offsets: tuple[int, ...] = ()
    lent: tuple[int, ...] = ()  # the seats that a bot plays until their guests return
    is_sealed: bool = False


def write_guests(save: Path, guests: GuestFile) -> None:
    write_file(guest_file_of(save), FORMAT, VERSION, guests, is_private=True)


def read_guests(save: Path) -> GuestFile | None:
    """None if there is no such file. Raises `OSError`, or `Unreadable` with the cause."""
    try:
        guests = read_file(guest_file_of(save), FORMAT, VERSION, GuestFile)
    except FileNotFoundError:
        return None
    require(guests.code.isascii() and guests.code.isalnum(), "code must be letters and digits")
    require(0 < guests.port <= HIGHEST_PORT, f"port goes from 1 to {HIGHEST_PORT}")
    require(len({ticket.number for ticket in guests.tickets}) == len(guests.tickets), "two guests have one number")
    for ticket in guests.tickets:
        require(ticket.token and ticket.token.isascii(), "a token cannot be read")
        require(ticket.face in ("", *REGULARS), f"unknown face {ticket.face!r:.40}")
        require(len(ticket.name) <= MAX_NAME and ticket.name == plain_text(ticket.name), "a name cannot be shown")
    return guests
