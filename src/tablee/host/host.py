"""Takes each client's messages, checks them, moves the bots, and tells every screen what it may know."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from attrs import evolve

from tablee.bots.contract import ALL_LEVELS
from tablee.bots.thinker import Thinker
from tablee.host import refusals
from tablee.host.audience import Audience
from tablee.host.bot_turn import BotTurn
from tablee.host.hints import Hints
from tablee.host.live_match import LiveMatch
from tablee.host.screen import Screen
from tablee.protocol.match import (
    CaughtUp,
    Cue,
    Draft,
    ForMatch,
    ForSeat,
    HandOver,
    HintAsked,
    MoveOn,
    Paused,
    Play,
    Redo,
    Refused,
    Resign,
    Resumed,
    Role,
    Room,
    StarGiven,
    Status,
    Undo,
)
from tablee.rules.contract import PUBLIC, Move, Refusal

log = logging.getLogger(__name__)


class Host:
    def __init__(self, live: LiveMatch, thinker: Thinker) -> None:
        self.live = live
        self.on_change: Callable[[], None] = lambda: None  # called before any screen hears, so that it can save
        self._thinker = thinker
        self._audience = Audience(live, self._status)
        self._hints = Hints(live, thinker, self._audience)
        self._cue = Cue()
        self._bot: BotTurn | None = None
        self._is_bot_thinking = False  # even about a question that has been dropped
        self._tasks: deque[Callable[[], None]] = deque()
        self._is_working = False

    def admit(self, screen: Screen) -> None:
        self._do(partial(self._admit, screen))

    def dismiss(self, screen: Screen) -> None:
        self._do(partial(self._dismiss, screen))

    def hear(self, screen: Screen, message: ForMatch) -> None:
        self._do(partial(self._answer, screen, message))

    def _do(self, *tasks: Callable[[], None]) -> None:
        """One thing at a time: a client or a bot may answer while the other screens are still being told."""
        self._tasks.extend(tasks)
        if self._is_working:
            return
        self._is_working = True
        try:
            while self._tasks or self._move_a_bot():
                if self._tasks:
                    self._tasks.popleft()()
        finally:
            self._is_working = False

    def _admit(self, screen: Screen) -> None:
        log.info("a screen joins %s, for seats %s", self.live.setup.game, list(screen.seats))
        self._audience.screens.append(screen)
        self._audience.tell_all(screen)

    def _dismiss(self, screen: Screen) -> None:
        log.info("the screen for seats %s leaves", list(screen.seats))
        self._audience.screens.remove(screen)

    def _answer(self, screen: Screen, message: ForMatch) -> None:
        # Never the message itself: a move or a draft may be a secret.
        log.debug("%s from the screen for seats %s", type(message).__name__, list(screen.seats))
        refused = None
        match message:
            case CaughtUp(played=played):
                screen.caught_up_to = played
                self._note_showing(screen, is_on_show=True)
            case Paused():
                screen.caught_up_to = None
                self._note_showing(screen, is_on_show=False)
            case Resumed():
                self._note_showing(screen, is_on_show=True)
            case MoveOn(cue=cue):
                self._move_on(screen, cue)
            case HandOver():
                refused = self._answer_hand_over(screen, message)
            case Resign(seat=seat):
                refused = self._resign(screen, seat)
            case Undo() | Redo():
                refused = self._go_back_or_on(screen, message)
            case _:
                refused = self._decide(screen, message)
        if refused:
            log.info("%s from the screen for seats %s is refused", type(message).__name__, list(screen.seats))
            screen.receive(refused)

    def _status(self, screen: Screen) -> Status:
        live = self.live
        number = self._move_to_undo(screen)
        return Status(
            levels=tuple(live.levels),
            practice=live.practice,
            resigned=tuple(live.resigned),
            undo_seat=None if number is None else live.match.played[number][0],
            undo_makes_practice=number is not None and live.is_spoilt_by_undoing(number),
            can_redo=screen.holds_everyone(live) and live.can_redo,
            room=self._room(screen) if live.match.game.has_scenes else None,
        )

    # Scenes

    def _room(self, screen: Screen) -> Room:
        return Room(cue=self._cue, role=Role.FREE, readers=self._readers(self._audience), is_hosts=False)

    def _readers(self, screens: Iterable[Screen]) -> tuple[int, ...]:
        people = self.live.setup.people
        present = {seat for screen in screens for seat in screen.seats if self.live.levels[seat] is None}
        return tuple(sorted(present)) if len(people) > 1 else ()

    def _note_showing(self, screen: Screen, *, is_on_show: bool) -> None:
        if screen.is_on_show != is_on_show:
            screen.is_on_show = is_on_show
            self._audience.tell_status()

    def _move_on(self, screen: Screen, cue: Cue) -> None:
        """A cue that comes too late, or from a mere watcher, is passed over in silence."""
        has_a_say = bool(screen.seats) or self._room(screen).is_hosts
        if has_a_say and cue > self._cue and cue.scene <= self.live.match.state.view(PUBLIC).scene():
            self._cue = cue
            self._audience.tell_status()

    # A seat's decision

    def _decide(self, screen: Screen, message: ForSeat) -> Refused | None:
        seat = screen.seats[0] if len(screen.seats) == 1 else message.seat
        if seat is None or seat not in screen.seats:
            return refusals.NOT_YOUR_SEAT
        if message.turn != self.live.turns[seat]:
            return evolve(refusals.STALE_TURN, seat=seat)
        if message.seat not in (None, seat):
            return refusals.NOT_YOUR_SEAT
        if isinstance(message, Play | Draft) and len(message.move or "") > refusals.LONGEST_MOVE:
            return evolve(refusals.MOVE_TOO_LONG, seat=seat)
        if self.live.levels[seat] and self.live.match.state.actors():
            return evolve(refusals.SEAT_IS_LENT, seat=seat)
        if isinstance(message, StarGiven):
            return self._give_star(seat, message.to)
        refusal = None
        match message:
            case Play(move=text, standing=standing):
                move = self.live.match.game.parse_move(text)
                refusal = move if isinstance(move, Refusal) else self._answer_move(screen, seat, move, standing)
            case Draft(move=text):
                refusal = self._note_draft(seat, text)
            case HintAsked():
                refusal = self._find_hint(screen, seat)
        return refusals.in_words(refusal, self.live.setup, seat) if refusal else None

    def _answer_move(self, screen: Screen, seat: int, move: Move, by_standing_bid: bool) -> Refusal | None:
        return self._play(seat, move, by_standing_bid)

    def _play(self, seat: int, move: Move, by_standing_bid: bool = False) -> Refusal | None:
        if refusal := self.live.play(seat, move, by_standing_bid):
            return refusal
        log.debug("seat %d makes move %d", seat, len(self.live.match.played))
        self._ask_a_bot()  # first, so that it thinks while the game is saved
        self.on_change()
        self._tell_move()
        return None

    def _tell_move(self) -> None:
        self._audience.tell_move()

    def _give_star(self, seat: int, to: int | None) -> Refused | None:
        if not self.live.give_star(seat, to):
            return evolve(refusals.NO_SUCH_STAR, seat=seat)
        self.on_change()
        return None

    def _note_draft(self, seat: int, text: str | None) -> Refusal | None:
        if text is None:
            self.live.drafts.pop(seat, None)
        else:
            draft = self.live.match.game.parse_move(text)
            if isinstance(draft, Refusal):
                return draft
            if refusal := self.live.match.state.check_draft(seat, draft):
                return refusal
            self.live.drafts[seat] = draft
        self.on_change()
        return None

    def _find_hint(self, screen: Screen, seat: int) -> Refusal | None:
        refusal = self.live.match.state.check_seat(seat)
        if refusal is None:
            self._hints.seek(seat)
        return refusal

    # The whole table's business

    def _answer_hand_over(self, screen: Screen, request: HandOver) -> Refused | None:
        seats = range(len(self.live.levels)) if screen.holds_everyone(self.live) else screen.seats
        if request.seat not in seats:
            return refusals.NOT_YOUR_SEAT
        refused = self._check_level(request)
        if refused is None:
            self._hand_over(request.seat, request.level)
        return refused

    def _check_level(self, request: HandOver) -> Refused | None:
        if request.level is None and request.seat not in self.live.setup.people:
            return refusals.ALWAYS_A_BOT
        if request.level is None and request.seat in self.live.resigned:
            return refusals.RESIGNED
        return None if request.level in (None, *ALL_LEVELS) else refusals.NO_SUCH_LEVEL

    def _hand_over(self, seat: int, level: str | None) -> None:
        self.live.hand_over(seat, level)
        if self._bot and self._bot.seat == seat:
            self._bot = None
        self.on_change()
        self._audience.tell_status()

    def _resign(self, screen: Screen, seat: int) -> Refused | None:
        live = self.live
        if seat not in screen.seats or seat not in live.setup.people:
            return refusals.NOT_YOUR_SEAT
        if live.match.state.result():
            return refusals.OVER
        if seat in live.resigned:
            return refusals.RESIGNED
        for each in live.setup.seats_with(seat):
            live.resign(each)
            self._hand_over(each, live.levels[each] or live.setup.usual_level)
        return None

    def _move_to_undo(self, screen: Screen) -> int | None:
        return self.live.last_decision(screen.seats) if screen.holds_everyone(self.live) else None

    def _go_back_or_on(self, screen: Screen, request: Undo | Redo) -> Refused | None:
        live = self.live
        if not screen.holds_everyone(live):
            return refusals.NEEDS_CONSENT
        if request.played != len(live.match.played):
            return refusals.MOVED_ON
        number = self._move_to_undo(screen)
        if isinstance(request, Undo) and number is not None:
            live.undo(number)
        elif isinstance(request, Redo) and live.can_redo:
            live.redo()
        else:
            return refusals.NO_SUCH_MOVE
        self._start_afresh()
        return None

    def _start_afresh(self) -> None:
        """The match has jumped to another moment."""
        self._bot = None
        self._cue = Cue()
        self.on_change()
        for screen in self._audience:
            self._audience.tell_all(screen)

    # Bots

    def _move_a_bot(self) -> bool:
        """Says whether one moved."""
        if not self._has_company():
            return False
        self._ask_a_bot()
        bot = self._bot
        if bot is None or bot.move is None or self._must_wait():
            return False
        self._bot = None
        if self._play(bot.seat, bot.move):
            self._play(bot.seat, bot.any_move())
        return True

    def _has_company(self) -> bool:
        return bool(self._audience.screens) and not self.live.is_given_up

    def _must_wait(self) -> bool:
        return self._audience.is_behind()

    def _ask_a_bot(self) -> None:
        for seat in self.live.match.state.actors():
            level = self.live.levels[seat]
            if level and self._bot is None and not self._is_bot_thinking:
                self._is_bot_thinking = True
                self._bot = BotTurn(self.live.match.question(seat, level), self._thinker, answered=self._hear_a_bot)

    def _hear_a_bot(self) -> None:
        self._is_bot_thinking = False
        self._do()
