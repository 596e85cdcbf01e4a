"""host a table with no window, until stopped"""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from random import Random

from attrs import evolve

from tablee.bots.contract import ALL_LEVELS
from tablee.cli.arguments import Failure, UsageError, add_game_argument, seed
from tablee.cli.table import add_option_argument, table_setup
from tablee.host.archive import Archive, FileArchive
from tablee.host.live_match import LiveMatch
from tablee.match.setup import DEFAULT_LEVEL, Setup
from tablee.protocol.evening import HOST
from tablee.rules.chance import fresh_seed
from tablee.rules.validation import Unreadable
from tablee.serving.orders import READABLE_SECONDS
from tablee.store.causes import cannot_open, cannot_write
from tablee.store.game_file import read_record
from tablee.store.guest_file import HIGHEST_PORT, GuestFile, Ticket, read_guests, write_guests
from tablee.store.library import guest_file_of

SLOWEST_PACE = 60


def add_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--players", type=int, metavar="N", help="how many sit at the table")
    parser.add_argument("--guests", type=int, metavar="K", help="how many of them are guests (default: all)")
    parser.add_argument("--level", choices=ALL_LEVELS, default=DEFAULT_LEVEL, help="how well the bots play")
    add_option_argument(parser)
    parser.add_argument("--seed", type=seed, default=fresh_seed(), metavar="S", help="repeats the first game")
    parser.add_argument("--bind", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 opens it to the network")
    parser.add_argument("--port", type=_port, metavar="P", help="0 takes a free one")
    parser.add_argument(
        "--pace", type=_pace, default=READABLE_SECONDS, metavar="SECONDS", help="that bots wait before a move"
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help="the autosave, from which it resumes")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= HIGHEST_PORT):
        raise ArgumentTypeError(f"a port goes from 0 to {HIGHEST_PORT}")
    return int(text)


def _pace(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= SLOWEST_PACE:
        raise ArgumentTypeError(f"a pace goes from 0 to {SLOWEST_PACE} seconds")
    return seconds


def run(arguments: Namespace) -> int:
    # The bots' faces owe nothing to the seed, since every guest sees them.
    setup = table_setup(arguments, arguments.level, people=0, rng=Random(0))
    guests = len(setup.seats) if arguments.guests is None else arguments.guests
    if not 0 <= guests <= len(setup.seats):
        raise UsageError(f"--guests goes from 0 to {len(setup.seats)} at this table")
    resumed, before = _read_save(arguments.save, setup) if arguments.save else (None, None)

    # Only now, since no other command should wait for these to load.
    import asyncio

    from tablee.net.address import USUAL_PORT, address_at, new_code, own_hosts
    from tablee.serving.headless import Plan, serve
    from tablee.serving.venue import listen_on_one_of

    ports = [USUAL_PORT, 0] if arguments.port is None else [arguments.port]
    if before and not arguments.port:
        ports = [before.port]  # and no other, since the same table may be running there
    try:
        listener = listen_on_one_of(arguments.bind, ports)
    except (OSError, TypeError) as error:  # the second, for a name that no host could have
        raise Failure(f"cannot listen on {arguments.bind}, port {ports[-1]}: {_reason(error)}") from None
    port = listener.getsockname()[1]
    saved = evolve(before, port=port) if before else GuestFile(code=new_code(), port=port)
    archive = _archive(arguments.save, saved) if arguments.save else Archive()
    addresses = [str(address_at(host, port, saved.code)) for host in own_hosts(arguments.bind)]
    plan = Plan(setup=setup, guests=guests, seed=arguments.seed, pace=arguments.pace, resumed=resumed)

    def opened() -> None:
        _announce(addresses)
        if before and before.port != port:
            _say(f"The port is no longer {before.port}, so guests need the new address.")

    asyncio.run(serve(listener, saved, archive, plan, opened, _say))
    return 0


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", error)).partition(" (while")[0]


def _read_save(path: Path, setup: Setup) -> tuple[LiveMatch | None, GuestFile | None]:
    try:
        before = read_guests(path)
    except (OSError, Unreadable) as error:
        raise Failure(cannot_open(guest_file_of(path), error)) from None
    if before:  # if a window wrote it, that host is no longer there
        before = evolve(before, tickets=tuple(ticket for ticket in before.tickets if ticket.number != HOST))
    try:
        record = read_record(path)
        if (record.setup.game, len(record.setup.seats)) != (setup.game, len(setup.seats)):
            raise Failure(f"{path} holds a game of {record.setup.game} for {len(record.setup.seats)}, not this one")
        return LiveMatch.resumed(
            evolve(record, setup=_all_guests(record.setup, before.tickets if before else ()))
        ), before
    except FileNotFoundError:
        return None, before
    except (OSError, Unreadable) as error:
        raise Failure(cannot_open(path, error)) from None


def _all_guests(setup: Setup, tickets: tuple[Ticket, ...]) -> Setup:
    """The seats of a game that was begun in a window go to guests too."""
    highest = max([*(seat.guest for seat in setup.seats), *(ticket.number for ticket in tickets)])
    for number, seat in enumerate(setup.own_seats_of(HOST), highest + 1):
        setup = setup.with_seat(seat, evolve(setup.seats[seat], guest=number))
    return setup


def _archive(path: Path, saved: GuestFile) -> Archive:
    try:
        write_guests(path, saved)
    except OSError as error:
        raise Failure(cannot_write(guest_file_of(path), error)) from None
    return FileArchive(path, lambda error: _say(cannot_write(path, error)))


def _announce(addresses: list[str]) -> None:
    import segno

    first, *others = addresses
    print(first, flush=True)
    if sys.stderr.encoding.lower().startswith("utf"):  # on Windows, a file's encoding has no blocks
        segno.make_qr(first).terminal(out=sys.stderr, compact=True)
    _say(f"To take a seat: tablee join {first}")
    for address in others:
        _say(f"On another network: {address}")


def _say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
