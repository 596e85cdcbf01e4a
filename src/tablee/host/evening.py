"""An evening: guests come, go and come back, and stay from one game to the next."""

import logging
from collections.abc import Callable
from random import Random

from attrs import evolve

from tablee.bots.thinker import Thinker
from tablee.host import refusals
from tablee.host.archive import Archive
from tablee.host.clock import Clock
from tablee.host.guests import Guest, Guests
from tablee.host.live_match import LiveMatch
from tablee.host.party_host import PartyHost
from tablee.host.polls import Polls
from tablee.host.screen import Screen
from tablee.host.telling import made_up_position, record_to_share, with_moves
from tablee.match.match import Match
from tablee.match.seating import refilled
from tablee.match.setup import Setup
from tablee.protocol import (
    HOST,
    AboutMatch,
    Answer,
    Claim,
    Closed,
    Company,
    FromClient,
    Hello,
    Leave,
    Line,
    Matter,
    PositionAsked,
    RecordAsked,
    Refused,
    Rematch,
    Status,
    Step,
    Sync,
    Welcome,
)
from tablee.rules.chance import fresh_seed
from tablee.store.guest_file import GuestFile

log = logging.getLogger(__name__)


class Evening:
    """It does no input or output of its own: lines, a clock and an archive are handed to it."""

    def __init__(self, saved: GuestFile, archive: Archive, thinker: Thinker, clock: Clock, pace: float) -> None:
        self.guests = Guests(saved.tickets)
        self.host: PartyHost | None = None
        self.most_guests: int | None = None  # whom a rematch seats
        self.company_followers: list[Callable[[Company], None]] = []
        self._saved = saved
        self._archive = archive
        self._thinker = thinker
        self._clock = clock
        self._pace = pace
        self._polls = Polls(clock, changed=self._tell_company)
        self._is_closed = False

    # What the host may do

    def resume(self, live: LiveMatch) -> None:
        saved = self._saved
        if len(saved.turn_offsets) == len(live.turns):
            live.set_turn_offsets(saved.turn_offsets)
        host = self._new_host(live)
        host.lent = set(saved.lent) & set(live.setup.people)
        host.is_sealed = saved.is_sealed
        self._begin(host)

    def start(self, setup: Setup, allows_hints: bool, seed: int | None = None) -> None:
        setup = refilled(setup, [guest.ticket for guest in self.guests], waiting=())
        live = LiveMatch(Match(setup, fresh_seed() if seed is None else seed))
        if self.host:
            live.set_turn_offsets([1 + max(self.host.live.turns)] * len(live.turns))
            self.host.close()
        self._archive.put_away(self._live)
        self._saved = evolve(self._saved, allows_hints=allows_hints, game_number=self._saved.game_number + 1)
        self._begin(self._new_host(live))

    def lock(self, is_locked: bool) -> None:
        self._saved = evolve(self._saved, is_locked=is_locked)
        self.save()
        self._tell_company()

    def remove(self, number: int) -> None:
        """A bot takes their seat."""
        guest = self.guests.numbered(number)
        if guest is None or number == HOST:
            return
        self._hang_up(guest, refusals.REMOVED)
        self.guests.forget(guest)
        if self.host:
            for seat in self._seats_of(guest):
                self.host.lend(seat)
        self._tell_of_change()

    def close(self) -> None:
        self._is_closed = True
        if self.host:
            self.host.close()
        for guest in self.guests.here():
            guest.screen = None
            self._hang_up(guest, refusals.HOST_LEFT)
        self._archive.close(self._live)

    def save(self) -> None:
        saved = evolve(self._saved, tickets=tuple(guest.ticket for guest in self.guests))
        if host := self.host:
            lent = tuple(sorted(host.lent))
            saved = evolve(saved, turn_offsets=host.live.turn_offsets(), lent=lent, is_sealed=host.is_sealed)
        self._archive.save(saved, self._live)

    @property
    def _live(self) -> LiveMatch | None:
        return self.host.live if self.host else None

    def _new_host(self, live: LiveMatch) -> PartyHost:
        host = PartyHost(live, self._thinker, guests=self.guests, polls=self._polls, clock=self._clock, pace=self._pace)
        host.allows_hints = self._saved.allows_hints
        host.on_change = self.save
        return host

    def _begin(self, host: PartyHost) -> None:
        self.host = host
        self.save()
        for guest in self.guests:
            guest.wants_rematch = False
            guest.screen = None
        self._tell_company()
        for guest in self.guests.here():
            self._show_the_game(guest)

    # The door

    def hear(self, line: Line, message: FromClient) -> None:
        guest = self.guests.on_line(line)
        if guest is None:
            self._greet(line, message)
        elif refused := self._answer(guest, line, message):
            line.send(refused)

    def lose(self, line: Line) -> None:
        if guest := self.guests.on_line(line):
            log.info("guest %d is away", guest.number)
            self._hang_up(guest)
            self._tell_of_change()

    def _greet(self, line: Line, hello: FromClient) -> None:
        if not isinstance(hello, Hello):
            return _turn_away(line, refusals.NO_HELLO)
        if closed := refusals.HOST_LEFT if self._is_closed else refusals.wrong_version(hello):
            return _turn_away(line, closed)
        guest = self.guests.with_token(hello.token) if hello.token else None
        if guest is None and self._saved.is_locked:
            return _turn_away(line, refusals.LOCKED)
        if guest is None:
            guest = self.guests.add(hello, self.host.live.setup if self.host else None)
            self._give_empty_seat(guest)
        self._hang_up(guest, refusals.REPLACED)
        guest.line = line
        guest.hello = hello
        return self._welcome(guest, line)

    def _welcome(self, guest: Guest, line: Line) -> None:
        log.info("guest %d is here", guest.number)
        self.save()
        line.send(Welcome(token=guest.ticket.token, guest=guest.number, name=guest.ticket.name))
        if host := self.host:
            for seat in host.lent.intersection(self._seats_of(guest)):
                host.lend(seat, None)
        self._tell_of_change()
        if guest.screen is None:  # unless their arrival began the game
            self._show_the_game(guest)

    def _give_empty_seat(self, guest: Guest) -> None:
        """With no host to arrange it, a seat that belongs to nobody goes to the next who comes to play."""
        if self.host is None or guest.ticket.watches or self.guests.numbered(HOST) or self.host.is_over:
            return
        setup = self.host.live.setup
        for seat in setup.people:
            if self.guests.numbered(setup.seats[seat].guest) is None:
                guest.ticket = evolve(guest.ticket, number=setup.seats[seat].guest)
                return

    def _show_the_game(self, guest: Guest) -> None:
        if self.host is None:
            return
        game = self.host.live.match.game

        def relay(message: AboutMatch) -> None:
            if isinstance(message, Sync):
                message = evolve(message, game_number=self._saved.game_number)
            if isinstance(message, Sync | Step) and guest.hello.moves:
                message = with_moves(message, game)
            if guest.is_tablee or not isinstance(message, Status):
                guest.tell(message)

        guest.screen = Screen(self._seats_of(guest), is_awaited=guest.number == HOST, receive=relay)
        self.host.admit(guest.screen)

    def _hide_the_game(self, guest: Guest) -> None:
        screen = guest.screen
        guest.screen = None
        if self.host and screen:
            self.host.dismiss(screen)

    def _hang_up(self, guest: Guest, why: Closed | None = None) -> None:
        line = guest.line
        guest.line = None
        self._hide_the_game(guest)
        if line and why:
            _turn_away(line, why)

    def _seats_of(self, guest: Guest) -> tuple[int, ...]:
        return self.host.live.setup.seats_of(guest.number) if self.host else ()

    def _tell_of_change(self) -> None:
        self.save()
        if self.host:
            self.host.refresh()
        self._tell_company()

    def _tell_company(self) -> None:
        members = tuple(guest.member() for guest in self.guests)
        company = Company(members=members, is_locked=self._saved.is_locked, poll=self._polls.current)
        for guest in self.guests.here():
            if guest.line and guest.is_tablee:
                guest.line.send(company)
        for follow in self.company_followers:
            follow(company)

    # What a guest may ask

    def _answer(self, guest: Guest, line: Line, message: FromClient) -> Refused | None:
        host = self.host
        match message:
            case Hello():
                return refusals.SAID_HELLO
            case Leave():
                self._let_go(guest)
            case Answer():
                self._polls.hear(guest.number, message)
            case _ if host is None or guest.screen is None:
                return refusals.NO_GAME
            case Rematch():
                return self._ask_for_rematch(guest, host)
            case Claim(seat=seat):
                return self._claim(guest, host, seat)
            case PositionAsked():
                line.send(made_up_position(host.live, guest.screen.viewers[-1], Random()))
            case RecordAsked():
                return self._give_record(guest, line, host)
            case _:
                host.hear(guest.screen, message)
        return None

    def _let_go(self, guest: Guest) -> None:
        """A seat in an unfinished game waits even for someone who has said goodbye."""
        self._hang_up(guest, refusals.LEFT)
        is_needed = self.host and self._seats_of(guest) and not self.host.is_over
        if not is_needed and guest.number != HOST:
            self.guests.forget(guest)
        self._tell_of_change()
        if self.host:
            self._rematch_if_agreed(self.host)

    def _ask_for_rematch(self, guest: Guest, host: PartyHost) -> Refused | None:
        if not host.is_over:
            return refusals.NOT_OVER
        guest.wants_rematch = True
        self._tell_company()
        self._rematch_if_agreed(host)
        return None

    def _rematch_if_agreed(self, host: PartyHost) -> None:
        """The host's word is enough. Nobody waits for a guest whose seat has been lent."""
        asking = {guest.number for guest in self.guests if guest.wants_rematch}
        seated = [guest for guest in self.guests if self._seats_of(guest)]
        staying = [guest.ticket for guest in seated if host.lent.isdisjoint(self._seats_of(guest))]
        if not asking or not (HOST in asking or all(ticket.number in asking for ticket in staying)):
            return
        unseated = (guest for guest in self.guests.here() if guest not in seated and guest.number != HOST)
        waiting = [guest.ticket for guest in unseated if not guest.ticket.watches]
        if self.most_guests is not None:
            del waiting[max(0, self.most_guests - len(staying)) :]
        self.start(refilled(host.live.setup, staying, waiting), host.allows_hints)

    def _claim(self, guest: Guest, host: PartyHost, seat: int) -> Refused | None:
        """The host confirms or, where there is none, all who play."""
        voters = [HOST] if self.guests.numbered(HOST) else host.voters(but_for=guest.number)

        def is_open() -> bool:
            is_a_guests = seat in host.away() and host.live.setup.seats[seat].guest != HOST
            return is_a_guests and guest.number != HOST and not self._seats_of(guest)

        def conclude(is_agreed: bool) -> None:
            if is_agreed and is_open() and guest.line:
                self._take_over(guest, guest.line, host.live.setup, seat)
            else:
                guest.tell(refusals.DECLINED)

        if not is_open():
            return refusals.SEAT_IS_TAKEN
        if not voters:
            return refusals.NOBODY_TO_ASK
        if self._polls.current:
            return refusals.BUSY
        self._polls.ask(Matter.CLAIM, asker=guest.number, seat=seat, voters=voters, outcome=conclude)
        return None

    def _take_over(self, guest: Guest, line: Line, setup: Setup, seat: int) -> None:
        """They become that seat's guest, and its old token is worth nothing."""
        place = setup.seats[seat]
        if former := self.guests.numbered(place.guest):
            self.guests.forget(former)
        self._hide_the_game(guest)
        guest.ticket = evolve(guest.ticket, number=place.guest, name=place.name, face=place.face, watches=False)
        self._welcome(guest, line)

    def _give_record(self, guest: Guest, line: Line, host: PartyHost) -> Refused | None:
        """A player who asks for it declines the encore by asking."""
        if not host.is_over:
            return refusals.NOT_OVER
        has_a_say = self._seats_of(guest) or guest.number == HOST or not host.live.setup.people
        if host.live.match.state.encore() and not (has_a_say or host.is_encore_declined or host.is_sealed):
            return refusals.MAY_GO_ON
        if not host.is_sealed:
            host.is_sealed = True
            self._polls.settle(is_agreed=False)
            self._tell_of_change()
        line.send(record_to_share(host.live))
        return None


def _turn_away(line: Line, why: Closed) -> None:
    line.send(why)
    line.close()
