"""An evening's door: it lets guests in or turns them away, and answers whatever they ask that is no move."""

import logging
from random import Random

from attrs import evolve

from tablee.host import refusals
from tablee.host.evening import Evening
from tablee.host.guests import Guest
from tablee.host.party_host import PartyHost
from tablee.host.screen import Screen
from tablee.host.telling import made_up_position, record_to_share
from tablee.match.seating import refilled
from tablee.match.setup import REGULARS, Seat
from tablee.protocol.evening import (
    HOST,
    Answer,
    Claim,
    Closed,
    FaceChosen,
    FromClient,
    Hello,
    Leave,
    Line,
    Matter,
    PositionAsked,
    RecordAsked,
    Rematch,
    Restart,
)
from tablee.protocol.match import Refused, Undo

log = logging.getLogger(__name__)

CLAIM_AGAIN_SECONDS = 30


class Reception:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._guests = evening.guests

    def hear(self, line: Line, message: FromClient) -> None:
        guest = self._guests.on_line(line)
        if guest is None:
            closed = self._greet(line, message) if isinstance(message, Hello) else refusals.NO_HELLO
            if closed:
                line.turn_away(closed)
        elif refused := self._answer(guest, message):
            line.send(refused)
        self._rematch_if_agreed()  # whoever it waited for may have come, asked or left

    def welcome_again(self, line: Line) -> None:
        if guest := self._guests.on_line(line):
            self._evening.welcome(guest)

    def is_a_players(self, line: Line) -> bool:
        return self._is_player(self._guests.on_line(line))

    def has_seat_for(self, token: str) -> bool:
        return self._is_player(self._guests.with_token(token))

    def _is_player(self, guest: Guest | None) -> bool:
        return guest is not None and (guest.number == HOST or bool(self._evening.seats_of(guest)))

    def lose(self, line: Line) -> None:
        if guest := self._guests.on_line(line):
            log.info("guest %d is away", guest.number)
            self._evening.hang_up(guest)
            self._evening.tell_of_change()
            self._rematch_if_agreed()

    def _greet(self, line: Line, hello: Hello) -> Closed | None:
        evening = self._evening
        if evening.is_closed:
            return refusals.HOST_LEFT
        if closed := refusals.wrong_version(hello):
            return closed
        guest = self._guests.with_token(hello.token) if hello.token else None
        if guest is None and evening.is_locked:
            return refusals.LOCKED
        if guest is None:
            guest = evening.admit(hello)
            self._give_empty_seat(guest)
        evening.hang_up(guest, refusals.REPLACED)
        guest.line = line
        guest.hello = hello
        evening.welcome(guest)
        return None

    def _give_empty_seat(self, guest: Guest) -> None:
        """With no host to arrange it, a seat that belongs to nobody goes to the next who comes to play."""
        host = self._evening.host
        if host is None or host.is_over or guest.ticket.watches or self._guests.numbered(HOST):
            return
        setup = host.live.setup
        places = (setup.seats[setup.holder_of(seat)] for seat in setup.people)
        if empty := next((place for place in places if self._guests.numbered(place.guest) is None), None):
            guest.ticket = evolve(guest.ticket, number=empty.guest)

    def _answer(self, guest: Guest, message: FromClient) -> Refused | None:
        host = self._evening.host
        match message:
            case Hello():
                return refusals.SAID_HELLO
            case Leave():
                self._let_go(guest)
            case FaceChosen(face=face):
                return self._change_face(guest, face)
            case Answer():
                self._evening.polls.hear(guest.number, message)
            case _ if host is None or guest.screen is None:
                return refusals.NO_GAME
            case Undo() if not guest.is_tablee:
                return refusals.NEEDS_CONSENT
            case Rematch():
                return self._ask_for_rematch(guest, host)
            case Restart():
                return self._ask_to_restart(guest.screen, host)
            case Claim(seat=seat):
                return self._claim(guest, host, seat)
            case PositionAsked():
                guest.tell(made_up_position(host.live, guest.screen.viewers[-1], Random()))
            case RecordAsked():
                return self._give_record(guest, host)
            case _:
                host.hear(guest.screen, message)
        return None

    def _change_face(self, guest: Guest, face: str) -> Refused | None:
        """A seat keeps the one that it began its game with."""
        if face not in REGULARS or any(other.ticket.face == face for other in self._guests if other is not guest):
            return refusals.FACE_IS_TAKEN
        guest.ticket = evolve(guest.ticket, face=face)
        self._evening.tell_of_change()
        return None

    def _let_go(self, guest: Guest) -> None:
        """A seat waits even for someone who has said goodbye, until the next game."""
        evening = self._evening
        evening.hang_up(guest, refusals.LEFT)
        guest.wants_rematch = False
        if guest.number != HOST and evening.seats_of(guest):
            guest.ticket = evolve(guest.ticket, has_left=True)
        elif guest.number != HOST:
            self._guests.forget(guest)
        evening.tell_of_change()

    # Another game

    def _ask_for_rematch(self, guest: Guest, host: PartyHost) -> Refused | None:
        if not host.is_over:
            return refusals.NOT_OVER
        guest.wants_rematch = True
        self._evening.tell_company()
        return None

    def _ask_to_restart(self, screen: Screen, host: PartyHost) -> Refused | None:
        evening = self._evening

        def restart() -> None:
            staying = [guest.ticket for guest in evening.staying()]
            evening.start(refilled(host.live.setup, staying, waiting=()), host.allows_hints)

        if not screen.seats:
            return refusals.NOT_YOUR_SEAT
        if host.is_over:
            return refusals.OVER
        host.propose_restart(screen, restart)
        return None

    def _rematch_if_agreed(self) -> None:
        evening = self._evening
        host = evening.host
        asking = {guest.number for guest in self._guests if guest.wants_rematch}
        if host is None or not (asking or evening.is_deserted()):
            return
        if not host.is_over:  # an encore or an undo came first
            for guest in self._guests:
                guest.wants_rematch = False
            evening.tell_company()
            return
        staying = [guest.ticket for guest in evening.staying()]
        unseated = (guest for guest in self._guests.here() if not evening.seats_of(guest) and guest.number != HOST)
        waiting = [guest.ticket for guest in unseated if not guest.ticket.watches]
        if evening.most_guests is not None:
            del waiting[max(0, evening.most_guests - len(staying)) :]
        all_ask = all(ticket.number in asking for ticket in staying) if staying else len(waiting) == evening.most_guests
        if all_ask or HOST in asking:
            evening.start(refilled(host.live.setup, staying, waiting), host.allows_hints)

    def _give_record(self, guest: Guest, host: PartyHost) -> Refused | None:
        """A player who asks for it declines the encore by asking."""
        if not host.is_over:
            return refusals.NOT_OVER
        polls = self._evening.polls
        is_being_asked = polls.current is not None and polls.current.matter in (Matter.UNDO, Matter.ENCORE)
        may_be_asked = host.live.match.state.encore() and not (host.is_encore_declined or host.is_sealed)
        if (is_being_asked or may_be_asked) and self._evening.staying() and not self._is_player(guest):
            return refusals.MAY_GO_ON
        if not host.is_sealed:
            host.is_sealed = True
            if is_being_asked:
                polls.settle(is_agreed=False)
            self._evening.tell_of_change()
        guest.tell(record_to_share(host.live))
        return None

    # A lost token

    def _claim(self, guest: Guest, host: PartyHost, seat: int) -> Refused | None:
        """The host confirms or, where there is none, all who play."""
        polls = self._evening.polls
        voters = [HOST] if self._guests.numbered(HOST) else host.voters(but_for=guest.number)

        def is_open() -> bool:
            is_a_guests = seat in host.away() and host.live.setup.seats[seat].guest != HOST
            return is_a_guests and guest.number != HOST and not self._evening.seats_of(guest)

        def conclude(is_agreed: bool) -> None:
            if is_agreed and is_open() and guest.line:
                self._take_over(guest, host.live.setup.seats[seat])
            else:
                guest.tell(refusals.DECLINED)
                guest.may_claim = False  # or they could keep the table answering all evening
                self._evening.clock.call_later(CLAIM_AGAIN_SECONDS, lambda: setattr(guest, "may_claim", True))

        if not is_open():
            return refusals.SEAT_IS_TAKEN
        if not voters:
            return refusals.NOBODY_TO_ASK
        if polls.current or not guest.may_claim:
            return refusals.BUSY
        polls.ask(Matter.CLAIM, asker=guest.number, seat=seat, voters=voters, outcome=conclude)
        return None

    def _take_over(self, guest: Guest, place: Seat) -> None:
        """They become that seat's guest, and its old token is worth nothing."""
        if former := self._guests.numbered(place.guest):
            self._guests.forget(former)
        guest.ticket = evolve(guest.ticket, number=place.guest, name=place.name, face=place.face, watches=False)
        self._evening.welcome(guest)
