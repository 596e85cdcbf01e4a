"""One screen's evening at a table: who is there, whether it is connected, and the client of the current game."""

from collections.abc import Callable

from tablee.client.client import Client
from tablee.match.record import Record
from tablee.match.variant import Variant
from tablee.protocol.evening import (
    HOST,
    Closed,
    Company,
    FromClient,
    FromHost,
    Interrupted,
    Member,
    PositionGiven,
    RecordGiven,
    Welcome,
)
from tablee.protocol.match import AboutMatch, CaughtUp, ForMatch, Paused, Receiver, Refused, Resumed, Sync
from tablee.text.lettering import Lettering


class _GameLink:
    """It outlives any page, so the game is followed even while the screen shows something else."""

    def __init__(self, first: Sync, send: Callable[[ForMatch], None]) -> None:
        self.first = first
        self.receive: Receiver = lambda _message: None
        self._send = send

    def open(self, receive: Receiver) -> None:
        self.receive = receive
        receive(self.first)

    def send(self, message: ForMatch) -> None:
        self._send(message)

    def close(self) -> None:
        pass


class Visit:
    def __init__(self, send: Callable[[FromClient], None], lettering: Lettering) -> None:
        self.send = send
        self.on_refusal: Callable[[str], None] = lambda _code: None
        self.welcome: Welcome | None = None
        self.company = Company()
        self.trouble: Interrupted | Closed | None = None
        self.record: Record | None = None  # of the finished game, once it has been asked for
        self._lettering = lettering
        self._game: tuple[Client, _GameLink] | None = None

    @property
    def client(self) -> Client | None:
        """A new one for each game. None until it can be shown."""
        return self._game[0] if self._game and self._game[0].syncs else None

    @property
    def number(self) -> int | None:
        return self.welcome.guest if self.welcome else None

    @property
    def is_host(self) -> bool:
        return self.number == HOST

    def member(self, number: int | None) -> Member | None:
        return next((member for member in self.company.members if member.number == number), None)

    def players(self) -> list[Member]:
        """The guests who would like a seat."""
        return [member for member in self.company.members if member.number != HOST and not member.watches]

    def variant(self) -> Variant | None:
        """The game that is being set up, or else the one that is being played."""
        client = self.client
        return self.company.next_game or (client.setup.variant() if client and not client.view.result else None)

    def seats_to_lend(self) -> tuple[int, ...]:
        """Those of absent guests, for the host or, where there is none, for anyone who plays."""
        client = self.client
        may_lend = client and (self.is_host or (client.seats and self.member(HOST) is None))
        return client.status.away if client and may_lend else ()

    def seats_to_claim(self) -> list[int]:
        client = self.client
        if client is None or client.seats or self.is_host:
            return []
        return [seat for seat in client.status.away if client.setup.seats[seat].guest != HOST]

    def hear(self, message: FromHost | Interrupted) -> None:
        match message:
            case Welcome():
                self.welcome = message
                self.trouble = None
            case Company():
                self.company = message
            case Interrupted() | Closed():
                self._hear_trouble(message)
            case RecordGiven(record=record):
                self.record = record
            case PositionGiven():
                pass
            case _:
                self._hear_of_match(message)

    def _hear_trouble(self, trouble: Interrupted | Closed) -> None:
        has_host_left = self.trouble == Interrupted(code="host-left")
        if isinstance(trouble, Closed) or not has_host_left:  # which says more than each failure to call again
            self.trouble = trouble
        self.company = Company(members=self.company.members)
        if self._game:
            self._game[0].lose_connection()

    def _hear_of_match(self, message: AboutMatch) -> None:
        if isinstance(message, Sync):
            self.record = None
            if self._is_another_table(message):
                link = _GameLink(message, self._send_for_match)
                self._game = Client(link, self._lettering), link
                self._game[0].on_refusal = lambda code: self.on_refusal(code)
                return
        if self._game:
            self._game[1].receive(message)
        elif isinstance(message, Refused):
            self.on_refusal(message.code)

    def _is_another_table(self, sync: Sync) -> bool:
        if self._game is None:
            return True
        first = self._game[1].first
        return (sync.game_number, sync.setup, sync.seats) != (first.game_number, first.setup, first.seats)

    def _send_for_match(self, message: ForMatch) -> None:
        if self.is_host or not isinstance(message, CaughtUp | Paused | Resumed):  # no other screen is ever awaited
            self.send(message)
