"""The host of a match that is played on several screens. What concerns everyone is first put to everyone."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from tablee.bots.thinker import Thinker
from tablee.host import refusals
from tablee.host.clock import Alarm, Clock
from tablee.host.guests import Guests
from tablee.host.host import Host
from tablee.host.live_match import LiveMatch
from tablee.host.polls import Polls
from tablee.host.screen import Screen
from tablee.match.setup import DEFAULT_LEVEL
from tablee.protocol.evening import HOST, Matter
from tablee.protocol.match import HandOver, Redo, Refused, Role, Room, Status, Undo
from tablee.rules.contract import Move, Refusal


class PartyHost(Host):
    def __init__(
        self, live: LiveMatch, thinker: Thinker, *, guests: Guests, polls: Polls, clock: Clock, pace: float
    ) -> None:
        """Bots leave `pace` seconds after any move."""
        super().__init__(live, thinker)
        self.allows_hints = False
        self.is_sealed = False  # the record has been given out, so the game can neither go back nor go on
        self.is_encore_declined = False
        self.lent: set[int] = set()  # the seats that a bot plays until their guests return
        self._guests = guests
        self._polls = polls
        self._clock = clock
        self._pace = pace
        self._rest: Alarm | None = None
        self._is_closed = False
        self._begin_rest()

    def close(self) -> None:
        self._is_closed = True
        self._polls.settle(is_agreed=False)
        self._audience.screens.clear()
        if self._rest:
            self._rest.cancel()

    @property
    def is_over(self) -> bool:
        return self.live.match.state.result() is not None

    def away(self) -> tuple[int, ...]:
        here = {guest.number for guest in self._guests.here()}
        return tuple(seat for seat in self.live.setup.people if self.live.setup.guest_at(seat) not in here)

    def voters(self, but_for: int) -> list[int]:
        """Every other person present who still plays, and has a screen that can ask them."""
        people = (guest for guest in self._guests.here() if guest.is_tablee and guest.number != but_for)
        return [guest.number for guest in people if self.still_plays(guest.number)]

    def still_plays(self, guest: int) -> bool:
        return any(seat not in self.live.resigned for seat in self.live.setup.seats_of(guest))

    def refresh(self) -> None:
        """Tells every screen of a change that was no move."""
        self._do(self._audience.tell_status)

    def lend(self, seat: int, level: str | None = DEFAULT_LEVEL) -> None:
        """With no level, it gives the seat back."""
        self._do(partial(self._hand_over, seat, level))

    def propose_restart(self, screen: Screen, restart: Callable[[], None]) -> None:
        self._do(partial(self._propose, screen, Matter.RESTART, screen.seats[0], restart))

    def _admit(self, screen: Screen) -> None:
        super()._admit(screen)
        self._audience.tell_status()  # there may be another reader
        # The host's window shares this computer, and its painting would hold up the telling of the others.
        self._audience.screens.sort(key=lambda each: each.is_awaited)

    def _status(self, screen: Screen) -> Status:
        status = super()._status(screen)
        return evolve(status, can_redo=False, away=self.away(), allows_hints=self.allows_hints)

    def _room(self, screen: Screen) -> Room:
        """The host's screen leads while it shows the table to everyone. A program is never waited for."""
        host = self._guests.numbered(HOST)
        hosts_screen = host.screen if host else None
        is_led = hosts_screen is not None and hosts_screen.is_on_show and not hosts_screen.seats
        role = Role.LEADER if screen is hosts_screen else Role.FOLLOWER
        tablees = (guest.screen for guest in self._guests.here() if guest.is_tablee and guest.screen)
        return Room(
            cue=self._cue,
            role=role if is_led else Role.FREE,
            readers=self._readers(tablees),
            is_hosts=screen is hosts_screen,
        )

    def _find_hint(self, screen: Screen, seat: int) -> Refusal | None:
        if self.allows_hints:
            return super()._find_hint(screen, seat)
        screen.receive(evolve(refusals.NO_HINTS, seat=seat))
        return None

    # What needs consent

    def _propose(self, screen: Screen, matter: Matter, seat: int, deed: Callable[[], object]) -> None:
        def refuse(refused: Refused) -> None:
            if screen in self._audience:
                screen.receive(evolve(refused, seat=seat if seat in screen.seats else None))

        def conclude(is_agreed: bool) -> None:
            if self.is_sealed and matter is not Matter.LOAN:
                refuse(refusals.SEALED)
            elif is_agreed:
                deed()
            else:
                self.is_encore_declined = self.is_encore_declined or matter is Matter.ENCORE
                refuse(refusals.DECLINED)

        if self._polls.current:
            refuse(refusals.BUSY)
            return
        asker = self.live.setup.guest_at(screen.seats[0])
        voters = self.voters(but_for=asker)
        self._polls.ask(
            matter, asker=asker, seat=seat, voters=voters, outcome=lambda yes: self._do(partial(conclude, yes))
        )

    def _answer_move(self, screen: Screen, seat: int, move: Move, by_standing_bid: bool) -> Refusal | None:
        if move != self.live.match.state.encore():
            return self._play(seat, move, by_standing_bid)
        if self.is_sealed:
            screen.receive(evolve(refusals.SEALED, seat=seat))
        else:
            self._propose(screen, Matter.ENCORE, seat, partial(self._play, seat, move))
        return None

    def _move_to_undo(self, screen: Screen) -> int | None:
        return None if self.is_sealed else self.live.last_decision(screen.seats)

    def _go_back_or_on(self, screen: Screen, request: Undo | Redo) -> Refused | None:
        number = self._move_to_undo(screen)
        if isinstance(request, Redo) or number is None:
            return refusals.NO_SUCH_MOVE
        if number >= request.played:  # others may have played since, but the asker must not have
            return refusals.MOVED_ON
        seat, _move = self.live.match.played[number]
        self._propose(screen, Matter.UNDO, seat, partial(self._undo, number))
        return None

    def _undo(self, number: int) -> None:
        self.live.undo(number)
        self._begin_rest()
        self._start_afresh()

    def _answer_hand_over(self, screen: Screen, request: HandOver) -> Refused | None:
        """Anyone may hand over their own seat. The rest is for the host or, where there is none, for all who play."""
        seat = request.seat
        host = self._guests.numbered(HOST)
        is_hosts_screen = host is not None and host.screen is screen
        decides = seat in (range(len(self.live.levels)) if is_hosts_screen else screen.seats)
        proposes = host is None and bool(screen.seats) and seat in self.away()
        if not (decides or proposes):
            return refusals.NOT_YOUR_SEAT
        if refused := self._check_level(request):
            return refused
        if decides:
            self._hand_over(seat, request.level)
        else:
            self._propose(screen, Matter.LOAN, seat, partial(self._lend_if_still_away, seat, request.level))
        return None

    def _lend_if_still_away(self, seat: int, level: str | None) -> None:
        if seat in self.away():
            self._hand_over(seat, level)

    def _hand_over(self, seat: int, level: str | None) -> None:
        if level and seat in self.away() and seat not in self.live.resigned:
            self.lent.add(seat)
        else:
            self.lent.discard(seat)
        super()._hand_over(seat, level)
        if level is None:
            for screen in self._audience.holding(seat):
                self._audience.tell_all(screen)  # since it may now be due

    # The bots' pace

    def _tell_move(self) -> None:
        self.is_encore_declined = False
        self._begin_rest()
        super()._tell_move()

    def _begin_rest(self) -> None:
        if self._rest:
            self._rest.cancel()
        self._rest = self._clock.call_later(self._pace, self._end_rest)

    def _end_rest(self) -> None:
        self._rest = None
        self._do()

    def _has_company(self) -> bool:
        return not self._is_closed

    def _must_wait(self) -> bool:
        """A screen is awaited only while it is alone."""
        return self._rest is not None or (len(self._audience.screens) == 1 and super()._must_wait())
