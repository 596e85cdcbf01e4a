"""Stands between a table and its link: the table gets views and refusals, and the host gets messages."""

import logging
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from tablee.bots.appraisal import Decision
from tablee.client.curtain import Curtain, PeopleDue
from tablee.client.held_seat import HeldSeat, Hint
from tablee.client.moments import Moments
from tablee.client.pacing import Pacing
from tablee.client.steps import ShownStep, StepQueue
from tablee.match.setup import Setup
from tablee.match.stars import Star
from tablee.protocol.match import (
    AboutMatch,
    CaughtUp,
    ForMatch,
    HintGiven,
    Link,
    Paused,
    Redo,
    Refused,
    Resumed,
    Status,
    Step,
    Sync,
    Undo,
)
from tablee.registry import game_named
from tablee.rules.contract import Move, NotYourTurn, Refusal, State, View, Viewer
from tablee.text.lettering import Lettering

log = logging.getLogger(__name__)

MOVE_LOST = "move-lost"
V = TypeVar("V", bound=View)


class Client:
    """It can be shown once `syncs` is 1, which over a link within the process is at once."""

    setup: Setup
    status: Status
    pacing: Pacing
    anchor: int  # the seat drawn nearest
    _own_view: View  # the screen's own: its one seat's, or else the public view

    def __init__(self, link: Link, lettering: Lettering) -> None:
        self.lettering = lettering
        self.on_news: Callable[[], None] = lambda: None
        self.on_refusal: Callable[[str], None] = lambda _code: None
        self.on_decision: Callable[[Decision, bool], None] = lambda _decision, _is_own: None
        self.is_connected = True  # if not, nobody may act until the next sync
        self.seats: dict[int, HeldSeat] = {}
        self.curtain = Curtain()
        self.steps = StepQueue()
        self.syncs = 0  # at each, whatever was being shown is out of date
        self.decisions_made = 0
        self.played = 0  # as the host last said
        self.stars: tuple[Star, ...] = ()
        self._link = link
        self._caught_up_to: int | None = None  # as the host was last told
        self._moments = Moments()
        link.open(self._receive)

    def send(self, message: ForMatch) -> None:
        self._link.send(message)

    def undo(self) -> None:
        self.send(Undo(played=self.played))

    def redo(self) -> None:
        self.send(Redo(played=self.played))

    def lose_connection(self) -> None:
        self.is_connected = False
        self._moments.forget()
        self.on_news()

    def close(self) -> None:
        self.on_news = lambda: None
        self._link.close()

    # What the screen may show

    @property
    def view(self) -> View:
        onlooker = self.curtain.onlooker
        return self._own_view if onlooker is None else self.seats[onlooker].view

    @property
    def has_several_seats(self) -> bool:
        return len(self.seats) > 1

    @property
    def is_shared(self) -> bool:
        """By several people. One person may hold two seats, and has no secret from themselves."""
        return self.has_several_seats and len(set(map(self.setup.holder_of, self.seats))) > 1

    def other_view(self, shown: V, seat: int) -> V | None:
        """That seat's latest view, if it is the other seat of the person whose view is shown."""
        is_other_seat = seat != shown.viewer and seat in self._seats_with(shown.viewer)
        return cast(V, self.seats[seat].view) if is_other_seat else None

    def _seats_with(self, viewer: Viewer) -> list[int]:
        """All those of the person who plays that one."""
        if not isinstance(viewer, int) or viewer not in self.seats:
            return []
        return [seat for seat in self.setup.seats_with(viewer) if seat in self.seats]

    @property
    def holds_everyone(self) -> bool:
        """No person plays at another screen, so a pause here stops the game."""
        return set(self.setup.people) <= set(self.seats)

    def seats_that_may_resign(self) -> list[int]:
        """One for each person at this screen."""
        if self.view.result or not self.is_connected:
            return []
        own = (seat for seat in self.seats if seat in self.setup.people and seat == self.setup.holder_of(seat))
        return [seat for seat in own if seat not in self.status.resigned]

    @property
    def first_seat(self) -> int:
        """For a table that does not turn with the curtain. A watcher sits beside the first person."""
        return next(iter(self.seats or self.setup.people), 0)

    @property
    def curtain_for(self) -> int | None:
        return self.curtain.waits_for(self._people_due())

    def lift_curtain(self) -> None:
        if (seat := self.curtain_for) is not None:
            self.curtain.holder = seat
            self.anchor = seat

    def drop_curtain(self) -> bool:
        """Says whether a secret was on show that others must not see."""
        was_lifted = self.curtain.drop()
        self._follow_the_person()
        return was_lifted and self.is_shared

    def turn_to(self, seat: int) -> None:
        """For someone who plays two, when both are due."""
        if self.has_several_seats:
            self.anchor = seat
            self.curtain.holder = seat

    def _follow_the_person(self) -> None:
        """Someone who plays two seats passes from one to the other with no curtain."""
        is_alone = self.has_several_seats and not self.is_shared
        holder = self.anchor if is_alone else self.curtain.holder
        if holder is None:
            return
        own = self._seats_with(holder)
        due = [seat for seat in self._people_due() if seat in own]
        self.anchor = holder if holder in due or not due else due[0]
        self.curtain.holder = self.anchor

    def next_step(self) -> ShownStep[View] | None:
        """The next move to show. With none left, a standing bid plays, or else the host hears that we are ready."""
        for seat in self.seats_due():
            if not self.steps and (move := seat.standing_move()):
                seat.play(move, by_hand=False)
        if not self.steps and self._caught_up_to != self.played:
            self._caught_up_to = self.played
            self.send(CaughtUp(played=self.played))
        return self.steps.take()

    def pause(self) -> None:
        """Until the next call of `next_step`."""
        self._caught_up_to = None
        self.send(Paused())

    def resume(self) -> None:
        if self.status.room:
            self.send(Resumed())

    # What the person at the screen may do

    @property
    def actor(self) -> int | None:
        return self.curtain.actor(self._people_due())

    @property
    def acting(self) -> HeldSeat | None:
        actor = self.actor
        return None if actor is None else self.seats[actor]

    @property
    def is_waiting(self) -> bool:
        """For the host to take a move that was just made by hand."""
        return self.is_connected and any(seat.is_waiting and seat.has_played_by_hand for seat in self.seats.values())

    @property
    def draft(self) -> Move | None:
        return seat.draft if (seat := self.acting) else None

    @property
    def hint(self) -> Hint | None:
        return seat.hint if (seat := self.acting) else None

    def moves(self) -> Sequence[Move]:
        return seat.sample.moves(seat.number) if (seat := self.acting) else ()

    def check(self, move: Move) -> Refusal | None:
        return seat.sample.check(seat.number, move) if (seat := self.acting) else self._not_yet()

    def check_draft(self, draft: Move) -> Refusal | None:
        return seat.sample.check_draft(seat.number, draft) if (seat := self.acting) else self._not_yet()

    def allows(self, move: Move) -> bool:
        return self.check(move) is None

    def allows_draft(self, draft: Move) -> bool:
        return self.check_draft(draft) is None

    def play(self, move: Move) -> Refusal | None:
        refusal = self.check(move)
        if refusal is None and (seat := self.acting):
            seat.play(move)
        return refusal

    def set_draft(self, draft: Move) -> Refusal | None:
        refusal = self.check_draft(draft)
        if refusal is None and (seat := self.acting):
            seat.set_draft(draft)
        return refusal

    def drop_draft(self) -> None:
        if seat := self.acting:
            seat.set_draft(None)

    def drop_hint(self) -> None:
        if seat := self.acting:
            seat.hint = None

    @property
    def encore(self) -> Move | None:
        """The move that would prolong a finished game, if this screen has a seat to make it."""
        can_ask = self.seats and self.is_connected
        return self.seats[self.anchor].sample.encore() if can_ask and self._own_view.result else None

    def prolong(self) -> None:
        if encore := self.encore:
            self.seats[self.anchor].play(encore)

    def seats_due(self) -> list[HeldSeat]:
        actors = self._own_view.actors if self.is_connected else ()
        held = (self.seats[seat] for seat in actors if seat in self.seats)
        return [seat for seat in held if self.status.levels[seat.number] is None and not seat.is_waiting]

    def _people_due(self) -> PeopleDue:
        by_hand = (seat for seat in self.seats_due() if seat.standing_move() is None)
        return {seat.number: self.is_shared and seat.needs_secret() for seat in by_hand}

    def _not_yet(self) -> Refusal:
        return self._any_sample().check_seat(self.anchor) or NotYourTurn(self._own_view.actors)

    def _any_sample(self) -> State:
        if self.seats:
            return self.seats[self.anchor].sample
        return game_named(self.setup.game).stand_in(self._own_view)

    # What the host says

    def _receive(self, message: AboutMatch) -> None:
        if self._moments.holds_back(message, has_several_seats=self.has_several_seats):
            return
        match message:
            case Sync():
                self._hear_sync(message, self._moments.completed_by(message))
            case Step():
                self._hear_step(message, self._moments.completed_by(message))
            case Status():
                self._hear_status(message)
            case HintGiven():
                self.seats[message.seat].hear_hint(message)
            case Refused(seat=seat, code=code):
                log.info("the host refused something for seat %s", seat)
                if seat is not None:
                    self.seats[seat].hear_refusal()
                self.on_refusal(code)
        if self.has_several_seats:
            self._follow_the_person()
        self.on_news()

    def _hear_sync(self, sync: Sync, by_seat: dict[int, Sync]) -> None:
        earlier = {} if self.is_connected else self.seats
        self.is_connected = True
        self.seats = {seat: HeldSeat(by_seat[seat], self.send) for seat in sync.seats}
        for number in earlier.keys() & self.seats.keys():
            if self.seats[number].carry_on_from(earlier[number]):
                self.on_refusal(MOVE_LOST)
        self.setup = sync.setup
        self.status = sync.status
        self.steps = StepQueue(sync.events)
        self.pacing = Pacing(self, sync.seats)
        self.curtain.drop()
        if not (self.syncs and self.anchor in self.seats):
            self.anchor = self.first_seat if sync.seat is None else sync.seat
        self._own_view = sync.view
        self.played = sync.played
        self.stars = sync.stars
        self._caught_up_to = None
        self.syncs += 1

    def _hear_step(self, step: Step, by_seat: dict[int, Step]) -> None:
        own_view_before = self._own_view
        views_before = {number: seat.view for number, seat in self.seats.items()}
        for number, seat in self.seats.items():
            seat.hear(by_seat[number])
        self._own_view = step.view
        self.played = step.played
        self.stars = step.stars
        self.status = step.status
        mover = self.seats.get(step.mover)
        if mover:
            self._note_own_move(mover, views_before[mover.number])
        holder = self.curtain.holder
        before = own_view_before if holder is None else views_before[holder]
        seen = step if holder is None else by_seat[holder]
        by_hand = mover is not None and mover.has_played_by_hand
        self.steps.add(ShownStep(step.mover, before, seen.view, seen.events, by_hand), for_log=step.events)

    def _note_own_move(self, mover: HeldSeat, before: View) -> None:
        if self.status.levels[mover.number] is None:
            self.decisions_made += 1
            if mover.last_play:
                move, is_own = mover.last_play
                self.on_decision(Decision(self.setup.game, before, move), is_own)
        if self.is_shared and not self._keeps_the_screen(mover):
            self.curtain.release(mover.number)

    def _keeps_the_screen(self, mover: HeldSeat) -> bool:
        """The same person is to go on with a secret, in this seat or in their other one."""
        if mover.view.actors == (mover.number,):
            return mover.needs_secret()
        others = set(self._seats_with(mover.number)) - {mover.number}
        return any(seat in mover.view.actors and self.status.levels[seat] is None for seat in others)

    def _hear_status(self, status: Status) -> None:
        self.status = status
        for seat in self.seats:
            if status.levels[seat]:
                self.curtain.release(seat)
