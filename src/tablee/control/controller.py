"""Stands between a table and its match: the table gets views and refusals, never the state."""

import secrets
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from attrs import evolve, frozen

from tablee.bots.contract import Question
from tablee.bots.thinker import Thinker
from tablee.control.asking import Answer, Asking
from tablee.control.screen import PeopleDue, Screen
from tablee.match.match import Match
from tablee.match.record import Record, move_line, weaker
from tablee.match.setup import Setup
from tablee.rules.contract import Event, Move, NotYourTurn, Refusal, Result, View

V = TypeVar("V", bound=View, covariant=True)
StandingOrder = Callable[[Any], Move | None]  # plays for a person from their view, and lapses once it gives no move


@frozen
class Step(Generic[V]):
    """One move, as the screen's viewer saw it."""

    seat: int
    before: V
    after: V
    events: tuple[Event, ...]
    by_hand: bool  # the person at the screen has just made it, so it needs little showing


class Controller:
    def __init__(self, match: Match, thinker: Thinker) -> None:
        self._match = match
        self._asking = Asking(thinker, lambda: self.on_answer())
        self._screen = Screen(match.setup.people)
        self._drafts: dict[int, Move] = {}
        self._orders: dict[int, StandingOrder] = {}
        self._order_left_at = 0  # the number of the move that the latest order was left for
        self._earlier_drafts: dict[int, list[Move | None]] = defaultdict(list)
        self._stand_ins: list[int] = []
        self._standing_bids: list[int] = []
        self._weakest = [seat.level for seat in match.setup.seats]
        self._peeker: int | None = None
        self._steps: deque[Step[View]] = deque()
        self._events_told = len(match.events)
        self._events_handed_out = len(match.events)
        self.setup = match.setup
        self.seed = match.seed
        self.levels = [seat.level for seat in match.setup.seats]  # a person's seat has one while a bot stands in
        self.practice = False
        self.decisions_made = 0
        self.on_answer: Callable[[], None] = lambda: None
        self.on_change: Callable[[], None] = lambda: None
        self._id = secrets.token_hex(8) if match.setup.people else ""

    @classmethod
    def new_game(cls, setup: Setup, seed: int, thinker: Thinker) -> "Controller":
        return cls(Match(setup, seed), thinker)

    @classmethod
    def resumed(cls, record: Record, thinker: Thinker) -> "Controller":
        """Raises `Unreadable` if the record is no legal game."""
        controller = cls(Match.replayed(record), thinker)
        controller._drafts = controller._match.read_drafts(record)
        controller.levels, controller.practice, controller._id = list(record.levels_now()), record.practice, record.id
        controller._stand_ins = list(record.stand_ins)
        controller._standing_bids = list(record.standing_bid_numbers())
        controller._weakest = list(record.weakest_levels())
        return controller

    def record(self) -> Record:
        drafts = tuple(move_line(seat, draft) for seat, draft in self._drafts.items())
        return evolve(
            self._match.record(),
            drafts=drafts,
            levels=tuple(self.levels),
            stand_ins=tuple(self._stand_ins),
            standing_bids=tuple(self._standing_bids),
            weakest=tuple(self._weakest),
            practice=self.practice,
            id=self._id,
        )

    @property
    def result(self) -> Result | None:
        return self._match.state.result()

    @property
    def is_begun(self) -> bool:
        return bool(self._drafts) or self.practice or any(seat in self.setup.people for seat, _ in self._match.played)

    # Going back

    def last_decision(self) -> int | None:
        """The number of the last move made by someone who is at the table."""
        played = self._match.played
        return next((number for number in reversed(range(len(played))) if self.levels[played[number][0]] is None), None)

    def last_decider(self) -> int | None:
        return None if (number := self.last_decision()) is None else self._match.played[number][0]

    def is_spoilt_by_rewinding(self, number: int) -> bool:
        return not self.practice and self._match.revealed_since(number)

    def rewind(self, number: int) -> None:
        seat, move = self._match.played[number]
        self.practice = self.practice or self.is_spoilt_by_rewinding(number)
        self._take_up(self._match.rewound(number))
        self._stand_ins = [each for each in self._stand_ins if each < number]
        self._standing_bids = [each for each in self._standing_bids if each < number]
        if draft := self._match.state.draft_after_undo(move):
            self._drafts[seat] = draft
        self.on_change()

    def restore(self, record: Record) -> None:
        self._take_up(Match.replayed(record))
        self._drafts, self._stand_ins = self._match.read_drafts(record), list(record.stand_ins)
        self._standing_bids = list(record.standing_bid_numbers())
        self.on_change()

    def _take_up(self, match: Match) -> None:
        """Forgets all that was under way, a bot's answer included."""
        self._match, self._drafts, self._orders, self._peeker = match, {}, {}, None
        self._earlier_drafts.clear()
        self._asking.forget()
        self._steps.clear()
        self._events_told = self._events_handed_out = len(match.events)
        self._screen.release_all()

    # What the screen may show

    def view(self) -> View:
        return self._match.state.view(self._screen.viewer if self._peeker is None else self._peeker)

    def log(self, start: int = 0) -> list[Event]:
        """The events that the table has finished showing, so that the log never runs ahead of it."""
        return [event.seen_by(self._screen.log_viewer) for event in self._match.events[start : self._events_told]]

    @property
    def is_shared(self) -> bool:
        return self._screen.is_shared

    @property
    def anchor(self) -> int:
        return self._screen.anchor

    @property
    def actor(self) -> int | None:
        return self._screen.actor(self._people_due())

    @property
    def curtain_for(self) -> int | None:
        return self._screen.curtain_for(self._people_due())

    def lift_curtain(self) -> None:
        if (seat := self.curtain_for) is not None:
            self._screen.give_to(seat)

    def drop_curtain(self) -> bool:
        """Takes a shared screen back from whoever has it, and says whether a secret was on show."""
        viewer = self.view().viewer
        self._screen.release_all()
        self._peeker = None
        return self.view().viewer != viewer

    def peek(self, seat: int | None) -> None:
        """Shows a person their own secrets on a shared screen, until called with None."""
        if seat is not None and seat not in self.setup.people:
            raise ValueError(f"seat {seat} is not a person's")
        self._peeker = seat

    def _people_due(self) -> PeopleDue:
        state = self._match.state
        people = (seat for seat in state.actors() if self.levels[seat] is None and not self._ordered_move(seat))
        return {seat: seat in self._asking.hints or state.needs_secret(seat, self._drafts.get(seat)) for seat in people}

    # What the person at the screen may do

    @property
    def draft(self) -> Move | None:
        return None if self.actor is None else self._drafts.get(self.actor)

    def moves(self) -> Sequence[Move]:
        return () if self.actor is None else self._match.state.moves(self.actor)

    def check(self, move: Move) -> Refusal | None:
        return self._not_yet() if self.actor is None else self._match.state.check(self.actor, move)

    def check_draft(self, draft: Move) -> Refusal | None:
        return self._not_yet() if self.actor is None else self._match.state.check_draft(self.actor, draft)

    def set_draft(self, draft: Move) -> Refusal | None:
        refusal = self.check_draft(draft)
        if refusal is None and self.actor is not None and draft != self.draft:
            self._earlier_drafts[self.actor].append(self.draft)
            self._put_draft(self.actor, draft)
        return refusal

    def drop_draft(self) -> None:
        if self.actor is not None and self.draft is not None:
            self._earlier_drafts[self.actor].append(self.draft)
            self._put_draft(self.actor, None)

    @property
    def can_undo_draft(self) -> bool:
        return self.actor is not None and bool(self._earlier_drafts[self.actor])

    def undo_draft(self) -> None:
        """Takes back the last change to the half-made move."""
        if self.actor is not None and self.can_undo_draft:
            self._put_draft(self.actor, self._earlier_drafts[self.actor].pop())

    def _put_draft(self, seat: int, draft: Move | None) -> None:
        if draft is None:
            self._drafts.pop(seat, None)
        else:
            self._drafts[seat] = draft
        self.on_change()

    def play(self, move: Move) -> Refusal | None:
        return self._not_yet() if self.actor is None else self._play(self.actor, move, by_hand=True)

    @property
    def hint(self) -> Answer | None:
        return None if self.actor is None else self._asking.hints.get(self.actor)

    def ask_for_hint(self) -> None:
        """The expert gets the seat's own view. A hint tells of that seat's secrets, so a shared screen is curtained."""
        if self.actor is not None:
            self._asking.ask_hint(self._question(self.actor, "expert"))

    def drop_hint(self) -> None:
        if self.actor is not None:
            self._asking.hints.pop(self.actor, None)

    def leave_order(self, order: StandingOrder) -> None:
        if self.actor is not None:
            self._orders[self.actor], self._order_left_at = order, len(self._match.played)

    def _ordered_move(self, seat: int) -> Move | None:
        move = self._orders[seat](self._match.state.view(seat)) if seat in self._orders else None
        if move and not self._match.state.check(seat, move):
            return move
        self._orders.pop(seat, None)
        return None

    @property
    def can_prolong(self) -> bool:
        return self._match.state.encore() is not None

    def prolong(self) -> None:
        if encore := self._match.state.encore():
            self._play(self.anchor, encore, by_hand=True)

    def _not_yet(self) -> Refusal:
        return self._match.state.check_seat(self.anchor) or NotYourTurn(self._match.state.actors())

    def _play(self, seat: int, move: Move, by_hand: bool = False) -> Refusal | None:
        match = self._match
        before, known = match.state.copy(), len(match.events)
        if refusal := match.play(seat, move):
            return refusal
        if self.levels[seat] and seat in self.setup.people:
            self._stand_ins.append(len(match.played) - 1)
        self._drafts.pop(seat, None)
        self._earlier_drafts.pop(seat, None)
        self._asking.hints.pop(seat, None)
        if match.state.actors() != (seat,) or not match.state.needs_secret(seat, None):
            self._screen.release(seat)
        viewer = self._screen.viewer
        events = tuple(event.seen_by(viewer) for event in match.events[known:])
        self._steps.append(Step(seat, before.view(viewer), match.state.view(viewer), events, by_hand))
        self.decisions_made += self.levels[seat] is None
        self._ask_a_bot()
        self.on_change()
        return None

    # Bots

    def hand_over(self, seat: int, level: str | None) -> None:
        """Changes who plays a seat. Only a seat that began as a person's can go back to one: the rest hold secrets."""
        if level is None and seat not in self.setup.people:
            raise ValueError(f"seat {seat} has always been a bot's")
        self.levels[seat] = level
        self._weakest[seat] = weaker(self._weakest[seat], level)
        if level is not None:
            self._screen.release(seat)
        if self._asking.bot and self._asking.bot.seat == seat:
            self._asking.bot = None
        self.on_change()

    def next_step(self) -> Step[View] | None:
        """The next move to show. A bot's is played only now, so bots never run ahead of the table or of a pause."""
        self._events_told = self._events_handed_out
        self._ask_a_bot()
        for seat in () if self._steps else self._match.state.actors():
            if self.levels[seat] is None and (ordered := self._ordered_move(seat)):
                if (number := len(self._match.played)) != self._order_left_at:
                    self._stand_ins.append(number)  # the person decided before seeing this view
                    self._standing_bids.append(number)
                self._play(seat, ordered)
                break
        if not self._steps and (answer := self._asking.bot) and answer.move:
            self._asking.bot = None
            if self._play(answer.seat, answer.move):
                self._play(answer.seat, self._match.state.moves(answer.seat)[0])
        if not self._steps:
            return None
        step = self._steps.popleft()
        self._events_handed_out += len(step.events)
        return step

    def _ask_a_bot(self) -> None:
        due = [(seat, level) for seat in self._match.state.actors() if (level := self.levels[seat])]
        if due and not self._asking.bot:
            self._asking.ask_bot(self._question(*due[0]))

    def _question(self, seat: int, level: str) -> Question:
        # Counting the seat's own moves keeps a seeded game the same in whatever order the others act.
        turn = sum(mover == seat for mover, _ in self._match.played)
        return Question(self.setup.game, level, self._match.state.view(seat), f"{self.seed}/{seat}/{turn}")
