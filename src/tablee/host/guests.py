"""Everyone who has come to an evening, and how each is known again."""

import secrets
from collections.abc import Iterable, Iterator

from attrs import Factory, define

from tablee.host.screen import Screen
from tablee.match.seating import distinct_name
from tablee.match.setup import REGULARS, Setup
from tablee.protocol.evening import HOST, FromHost, Hello, Line, Member
from tablee.store.guest_file import Ticket

TOKEN_BYTES = 16
MOST_REMEMBERED = 64  # of those who are away and have no seat


@define(eq=False)
class Guest:
    ticket: Ticket
    line: Line | None = None  # None while they are away
    hello: Hello = Factory(Hello)
    screen: Screen | None = None
    wants_rematch: bool = False
    may_claim: bool = True

    @property
    def number(self) -> int:
        return self.ticket.number

    @property
    def is_tablee(self) -> bool:
        """A program that speaks only the core is sent nothing else, and is asked nothing."""
        return self.hello.edition is not None

    def tell(self, message: FromHost) -> None:
        if self.line:
            self.line.send(message)

    def member(self) -> Member:
        ticket = self.ticket
        return Member(
            number=ticket.number,
            name=ticket.name,
            face=ticket.face,
            watches=ticket.watches,
            is_here=self.line is not None,
            wants_rematch=self.wants_rematch,
        )


def new_token() -> str:
    return secrets.token_hex(TOKEN_BYTES)


class Guests:
    """In their order of arrival."""

    def __init__(self, tickets: Iterable[Ticket]) -> None:
        self._guests = [Guest(ticket) for ticket in tickets]

    def __iter__(self) -> Iterator[Guest]:
        return iter(self._guests.copy())

    def here(self) -> list[Guest]:
        return [guest for guest in self._guests if guest.line]

    def numbered(self, number: int) -> Guest | None:
        return next((guest for guest in self._guests if guest.number == number), None)

    def on_line(self, line: Line) -> Guest | None:
        return next((guest for guest in self._guests if guest.line is line), None)

    def with_token(self, token: str) -> Guest | None:
        shown = token.encode(errors="replace")
        return next((each for each in self._guests if secrets.compare_digest(each.ticket.token.encode(), shown)), None)

    def add(self, hello: Hello, setup: Setup | None) -> Guest:
        """With a name and, while they last, a face that nobody else has. With no name, they go by their face's."""
        seats = setup.seats if setup else ()
        self._forget_oldest({HOST, *(seat.guest for seat in seats)})
        tickets = [guest.ticket for guest in self._guests]
        faces_in_use = {ticket.face for ticket in tickets}
        free_faces = [face for face in REGULARS if face not in faces_in_use] or REGULARS
        face = hello.face if hello.face in free_faces else free_faces[0]
        names = [*(ticket.name for ticket in tickets), *(seat.name for seat in seats if seat.name)]
        name = distinct_name(distinct_name(hello.name, ()) or face, names)
        number = 1 + max([HOST, *(ticket.number for ticket in tickets), *(seat.guest for seat in seats)])
        guest = Guest(Ticket(number=number, name=name, face=face, token=new_token(), watches=hello.watch))
        self._guests.append(guest)
        return guest

    def forget(self, guest: Guest) -> None:
        self._guests.remove(guest)

    def _forget_oldest(self, seated: set[int]) -> None:
        strays = [guest for guest in self._guests if guest.line is None and guest.number not in seated]
        for guest in strays[: max(0, len(strays) + 1 - MOST_REMEMBERED)]:
            self.forget(guest)
