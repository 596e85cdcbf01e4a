"""The process that holds a window's evening. No painting holds up a guest's move there, nor a move the host's drag."""

import asyncio
import multiprocessing
import os
import socket
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from time import time

from attrs import evolve

from tablee.bots.child import follow_parent
from tablee.host.archive import LibraryArchive
from tablee.host.evening import Evening
from tablee.host.guests import new_token
from tablee.host.live_match import LiveMatch
from tablee.match.seating import distinct_name
from tablee.net.address import new_code
from tablee.net.server import listen
from tablee.protocol.evening import HOST
from tablee.rules.validation import Unreadable
from tablee.serving.orders import (
    Announce,
    Copy,
    CopyAsked,
    Lock,
    NotOpened,
    NotSaved,
    Opened,
    Opening,
    Order,
    Remove,
    Start,
)
from tablee.serving.venue import listen_on_one_of, open_evening
from tablee.store.filing import finished_copy
from tablee.store.game_file import read_record
from tablee.store.guest_file import GuestFile, Ticket, read_guests
from tablee.store.library import Library, discard, guest_file_of
from tablee.store.storage import NewerFile, set_aside

EVENING_SECONDS = 6 * 3600  # after which the guests of a host that died have gone home


def run(opening: Opening, pipe: Connection) -> None:
    follow_parent()
    multiprocessing.current_process().daemon = False  # or it could not start the bots' process
    with suppress(ConnectionError):
        asyncio.run(_hold_evening(opening, pipe))


async def _hold_evening(opening: Opening, pipe: Connection) -> None:
    library = Library(opening.folder)
    try:
        slot, before, listener = _find_place(opening, library)
        live = LiveMatch.resumed(read_record(slot)) if opening.slot else _interrupted_game(library, slot, before)
    except (OSError, Unreadable) as error:
        pipe.send(NotOpened(error if isinstance(error, OSError) else Unreadable(str(error))))
        return
    port = listener.getsockname()[1]
    saved = evolve(before, port=port, is_open=True) if before else GuestFile(code=new_code(), port=port)
    others = [ticket for ticket in saved.tickets if ticket.number != HOST]
    name = distinct_name(opening.name, (ticket.name for ticket in others))
    face = "" if any(ticket.face == opening.face for ticket in others) else opening.face
    own = Ticket(number=HOST, name=name, face=face, token=new_token())
    saved = evolve(saved, tickets=(own, *others))
    archive = LibraryArchive(library, slot, lambda error: pipe.send(NotSaved(error)))
    async with open_evening(listener, saved, archive, opening.pace, has_screen=True) as evening:
        if live:
            evening.resume(live)
        has_moved = before.port != port if before else live is not None
        pipe.send(Opened(port=port, code=saved.code, token=own.token, has_moved=has_moved))
        while order := await asyncio.to_thread(_next_order, pipe):
            _obey(order, evening, pipe)


def _find_place(opening: Opening, library: Library) -> tuple[Path, GuestFile | None, socket.socket]:
    """Where to save, who was there before, and where to listen."""
    if opening.slot:
        before = _read_or_set_aside(opening.slot)
        return opening.slot, before, listen_on_one_of(opening.bind, [before.port if before else opening.port, 0])
    for slot in library.evenings():
        with suppress(OSError, Unreadable):  # among others, another window may be on its port
            is_recent = guest_file_of(slot).stat().st_mtime > time() - EVENING_SECONDS
            if is_recent and (before := read_guests(slot)) and before.is_open:
                return slot, before, listen(opening.bind, before.port)
            if not is_recent and not slot.exists():
                discard(slot)
    return library.new_slot("together"), None, listen_on_one_of(opening.bind, [opening.port, 0])


def _interrupted_game(library: Library, slot: Path, before: GuestFile | None) -> LiveMatch | None:
    """Even a finished one, so that guests who were at its final scores can still review it, or play again."""
    if slot.exists():
        return LiveMatch.resumed(read_record(slot))
    path = finished_copy(library, before.game_id) if before and before.game_id else None
    with suppress(OSError, Unreadable):
        return LiveMatch.resumed(read_record(path)) if path else None
    return None


def _read_or_set_aside(slot: Path) -> GuestFile | None:
    """Without it the game still opens, at a new address, and each guest asks for their seat."""
    try:
        return read_guests(slot)
    except NewerFile:
        raise
    except Unreadable:
        set_aside(guest_file_of(slot))
        return None


def _next_order(pipe: Connection) -> Order:
    try:
        order: Order = pipe.recv()
    except (EOFError, OSError):
        os._exit(1)  # the window has died: all is left as it is, to be opened again
    return order


def _obey(order: Order, evening: Evening, pipe: Connection) -> None:
    match order:
        case Start():
            evening.start(order.setup, order.allows_hints, order.seed)
        case Announce(variant):
            evening.announce(variant)
        case Lock(is_locked):
            evening.lock(is_locked)
        case Remove(guest):
            evening.remove(guest)
        case CopyAsked() if evening.live:
            pipe.send(Copy(evening.live.record()))
