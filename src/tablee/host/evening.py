"""An evening: who is here, and the game that they play. Guests stay from one game to the next."""

import logging
from collections.abc import Callable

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
from tablee.host.telling import with_moves
from tablee.match.match import Match
from tablee.match.seating import refilled, seat_name
from tablee.match.setup import Setup
from tablee.match.variant import Variant
from tablee.protocol.evening import HOST, Closed, Company, Hello, Welcome
from tablee.protocol.match import AboutMatch, Status, Step, Sync
from tablee.rules.contract import PUBLIC
from tablee.store.guest_file import GuestFile

log = logging.getLogger(__name__)


class Evening:
    """It does no input or output of its own: lines, a clock and an archive are handed to it."""

    def __init__(self, saved: GuestFile, archive: Archive, thinker: Thinker, clock: Clock, pace: float) -> None:
        self.guests = Guests(saved.tickets)
        self.polls = Polls(clock, changed=self.tell_company)
        self.host: PartyHost | None = None
        self.is_closed = False
        self.most_guests: int | None = None  # whom a rematch seats
        self.company_followers: list[Callable[[Company], None]] = []
        self.next_game: Variant | None = None
        self._seen: list[str] = []  # in this evening's earlier games
        self._saved = saved
        self._archive = archive
        self._thinker = thinker
        self.clock = clock
        self._pace = pace

    @property
    def live(self) -> LiveMatch | None:
        return self.host.live if self.host else None

    @property
    def is_locked(self) -> bool:
        return self._saved.is_locked

    def seats_of(self, guest: Guest) -> tuple[int, ...]:
        return self.live.setup.seats_of(guest.number) if self.live else ()

    def staying(self) -> list[Guest]:
        """The players, but for those who have left, or are away while a bot plays for them."""

        def stays(guest: Guest, levels: list[str | None]) -> bool:
            seats = self.seats_of(guest)
            is_missed = any(levels[seat] is None for seat in seats) and not guest.ticket.has_left
            return bool(seats) and (guest.line is not None or is_missed)

        return [guest for guest in self.guests if stays(guest, self.live.levels)] if self.live else []

    def is_deserted(self) -> bool:
        """A table with no host, whose game is over and whose players have all gone."""
        return bool(self.most_guests and self.host and self.host.is_over and not self.staying())

    def save(self) -> None:
        saved = evolve(self._saved, tickets=tuple(guest.ticket for guest in self.guests))
        if host := self.host:
            lent = tuple(sorted(host.lent))
            saved = evolve(
                saved, game_id=host.live.id, turn_offsets=host.live.turn_offsets(), lent=lent, is_sealed=host.is_sealed
            )
        self._archive.save(saved, self.live)

    # Games

    def announce(self, variant: Variant | None) -> None:
        self.next_game = variant
        self.tell_company()

    def resume(self, live: LiveMatch) -> None:
        saved = self._saved
        if len(saved.turn_offsets) == len(live.turns):
            live.set_turn_offsets(saved.turn_offsets)
        host = self._new_host(live)
        host.lent = set(saved.lent) & set(live.setup.people)
        host.is_sealed = saved.is_sealed
        self._begin(host)

    def start(self, setup: Setup, allows_hints: bool, seed: int | None = None) -> None:
        for guest in self.guests:
            if guest.ticket.has_left:
                self.guests.forget(guest)
        setup = refilled(setup, [guest.ticket for guest in self.guests], waiting=())
        if self.live:
            self._seen += self.live.match.state.view(PUBLIC).seen_pieces()
        live = LiveMatch(Match.begun(setup, seed, (*self._archive.seen_lately(setup.game), *self._seen)))
        if self.host:
            live.set_turn_offsets([1 + max(self.host.live.turns)] * len(live.turns))
            self.host.close()
        if (own := self.guests.numbered(HOST)) and (seats := setup.seats_of(HOST)):
            own.ticket = evolve(own.ticket, name=setup.seats[setup.holder_of(seats[0])].name)
        self._archive.put_away(self.live)
        self._saved = evolve(self._saved, allows_hints=allows_hints, game_number=self._saved.game_number + 1)
        self._begin(self._new_host(live))

    def _new_host(self, live: LiveMatch) -> PartyHost:
        host = PartyHost(live, self._thinker, guests=self.guests, polls=self.polls, clock=self.clock, pace=self._pace)
        host.allows_hints = self._saved.allows_hints
        host.on_change = self.save
        return host

    def _begin(self, host: PartyHost) -> None:
        self.host = host
        self.next_game = None
        self.save()
        for guest in self.guests:
            guest.wants_rematch = False
            guest.screen = None
        self.tell_company()
        for guest in self.guests.here():
            self._show_the_game(guest)

    # Coming and going

    def admit(self, hello: Hello) -> Guest:
        """Someone who has played here before has their name as it was written, and their face unless they chose one."""
        known = self._archive.player_called(hello.name) if seat_name(hello.name) else None
        if known:
            hello = evolve(hello, name=known.name, face=hello.face or known.face)
            own = self.guests.numbered(HOST)
            if own and own.ticket.name == known.name and not self.seats_of(own):  # the host, now on their phone
                own.ticket = evolve(own.ticket, name="", face="")
        return self.guests.add(hello, self.live.setup if self.live else None)

    def welcome(self, guest: Guest) -> None:
        """They have just come, or become someone with a seat."""
        assert guest.line
        log.info("guest %d is here", guest.number)
        self._hide_the_game(guest)
        guest.ticket = evolve(guest.ticket, has_left=False)
        self.save()
        guest.line.send(Welcome(token=guest.ticket.token, guest=guest.number, name=guest.ticket.name))
        if host := self.host:
            for seat in host.lent.intersection(self.seats_of(guest)):
                host.lend(seat, None)
        self.tell_of_change()
        is_early = self.is_deserted() and not guest.ticket.watches  # for the next game
        if guest.screen is None and not is_early:
            self._show_the_game(guest)

    def hang_up(self, guest: Guest, why: Closed | None = None) -> None:
        line = guest.line
        guest.line = None
        self._hide_the_game(guest)
        if line and why:
            line.turn_away(why)

    def lock(self, is_locked: bool) -> None:
        self._saved = evolve(self._saved, is_locked=is_locked)
        self.tell_of_change()

    def remove(self, number: int) -> None:
        """A bot takes their seat."""
        guest = self.guests.numbered(number)
        if guest is None or number == HOST:
            return
        self.hang_up(guest, refusals.REMOVED)
        self.guests.forget(guest)
        if self.host:
            for seat in self.seats_of(guest):
                self.host.lend(seat)
        self.tell_of_change()

    def close(self) -> None:
        self.is_closed = True
        if self.host:
            self.host.close()
        for guest in self.guests.here():
            guest.screen = None
            self.hang_up(guest, refusals.HOST_LEFT)
        self._archive.close(self.live)

    # Telling

    def tell_of_change(self) -> None:
        self.save()
        if self.host:
            self.host.refresh()
        self.tell_company()

    def tell_company(self) -> None:
        members = tuple(guest.member() for guest in self.guests if not guest.ticket.has_left)
        company = Company(members=members, is_locked=self.is_locked, poll=self.polls.current, next_game=self.next_game)
        for guest in self.guests:
            if guest.is_tablee:
                guest.tell(company)
        for follow in self.company_followers:
            follow(company)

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

        seats = self.seats_of(guest)
        if len(seats) > 1 and not guest.is_tablee:  # a program knows of one seat, so a bot takes the other
            own = self.host.live.setup.own_seats_of(guest.number)
            for seat in set(seats) - set(own):
                self.host.lend(seat)
            seats = own
        guest.screen = Screen(seats, is_awaited=guest.number == HOST, receive=relay)
        self.host.admit(guest.screen)

    def _hide_the_game(self, guest: Guest) -> None:
        screen = guest.screen
        guest.screen = None
        if self.host and screen:
            self.host.dismiss(screen)
