"""Takes each client's messages, checks them, moves the bots, and tells every screen what it may know."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial

from tablee.bots.contract import ALL_LEVELS
from tablee.bots.thinker import Thinker
from tablee.host.bot_turn import BotTurn
from tablee.host.live_match import LiveMatch
from tablee.host.screen import Screen
from tablee.protocol import (
    CaughtUp,
    Draft,
    ForSeat,
    FromClient,
    HandOver,
    HintAsked,
    HintGiven,
    Paused,
    Play,
    Redo,
    Refused,
    Undo,
)
from tablee.rules.contract import Move, Refusal
from tablee.text.wording import refusal_for_programs

log = logging.getLogger(__name__)


class Host:
    def __init__(self, live: LiveMatch, thinker: Thinker) -> None:
        self.live = live
        self.on_change: Callable[[], None] = lambda: None  # called before any screen hears, so that it can save
        self._thinker = thinker
        self._screens: list[Screen] = []
        self._bot: BotTurn | None = None
        self._tasks: deque[Callable[[], None]] = deque()
        self._is_working = False

    def admit(self, screen: Screen) -> None:
        self._do(partial(self._admit, screen))

    def dismiss(self, screen: Screen) -> None:
        self._do(partial(self._dismiss, screen))

    def hear(self, screen: Screen, message: FromClient) -> None:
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
        self._screens.append(screen)
        screen.tell_all(self.live)

    def _dismiss(self, screen: Screen) -> None:
        log.info("the screen for seats %s leaves", list(screen.seats))
        self._screens.remove(screen)

    def _answer(self, screen: Screen, message: FromClient) -> None:
        # Never the message itself: a move or a draft may be a secret.
        log.debug("%s from the screen for seats %s", type(message).__name__, list(screen.seats))
        refused = None
        match message:
            case CaughtUp(played=played):
                screen.caught_up_to = played
            case Paused():
                screen.caught_up_to = None
            case HandOver():
                refused = self._hand_over(screen, message)
            case Undo() | Redo():
                refused = self._go_back_or_on(screen, message)
            case _:
                refused = self._decide(screen, message)
        if refused:
            log.info("%s from the screen for seats %s is refused", type(message).__name__, list(screen.seats))
            screen.receive(refused)

    # A seat's decision

    def _decide(self, screen: Screen, message: ForSeat) -> Refused | None:
        seat = screen.seats[0] if message.seat is None and len(screen.seats) == 1 else message.seat
        if seat is None or seat not in screen.seats:
            return Refused(code="not-your-seat", message="This screen does not hold that seat.")
        if message.turn != self.live.turns[seat]:
            return Refused(code="stale-turn", message="That decision is not the seat's next one.", seat=seat)
        if self.live.levels[seat] and self.live.match.state.actors():
            return Refused(code="seat-is-lent", message="A bot is playing this seat.", seat=seat)
        refusal = None
        match message:
            case Play(move=text, standing=standing):
                move = self.live.match.game.parse_move(text)
                refusal = move if isinstance(move, Refusal) else self._play(seat, move, standing)
            case Draft(move=text):
                refusal = self._note_draft(seat, text)
            case HintAsked():
                refusal = self._find_hint(screen, seat)
        return self._in_words(refusal, seat) if refusal else None

    def _play(self, seat: int, move: Move, by_standing_bid: bool = False) -> Refusal | None:
        if refusal := self.live.play(seat, move, by_standing_bid):
            return refusal
        log.debug("seat %d makes move %d", seat, len(self.live.match.played))
        self._ask_a_bot()  # first, so that it thinks while the game is saved
        self.on_change()
        for screen in self._screens:
            screen.tell_move(self.live)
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
        """The expert gets the seat's own view."""
        if refusal := self.live.match.state.check_seat(seat):
            return refusal
        turn = self.live.turns[seat]

        def give(move: Move | None) -> None:
            if screen in self._screens:
                screen.receive(HintGiven(seat=seat, turn=turn, move=None if move is None else str(move)))

        self._thinker.ask(self.live.question(seat, "expert"), give)
        return None

    def _in_words(self, refusal: Refusal, seat: int) -> Refused:
        """For a program. A client with a table checks its moves first, and words its own refusals."""
        words = refusal_for_programs(self.live.setup.game, refusal, len(self.live.levels))
        return Refused(code=refusal.code, message=words, seat=seat)

    # The whole table's business

    def _hand_over(self, screen: Screen, request: HandOver) -> Refused | None:
        live = self.live
        seats = range(len(live.levels)) if screen.holds_everyone(live) else screen.seats
        if request.seat not in seats:
            return Refused(code="not-your-seat", message="This screen does not hold that seat.")
        if request.level is None and request.seat not in live.setup.people:
            return Refused(code="always-a-bot", message="That seat has always been a bot's, and holds its secrets.")
        if request.level not in (None, *ALL_LEVELS):
            return Refused(code="no-such-level", message=f"The levels are {', '.join(ALL_LEVELS)}.")
        live.hand_over(request.seat, request.level)
        if self._bot and self._bot.seat == request.seat:
            self._bot = None
        self.on_change()
        for each in self._screens:
            each.tell_status(live)
        return None

    def _go_back_or_on(self, screen: Screen, request: Undo | Redo) -> Refused | None:
        live = self.live
        if not screen.holds_everyone(live):
            return Refused(code="needs-consent", message="Other people, at other screens, would have to agree.")
        if request.played != len(live.match.played):
            return Refused(code="stale-turn", message="The game has moved on since that was asked.")
        number = live.last_decision()
        if isinstance(request, Undo) and number is not None:
            live.undo(number)
        elif isinstance(request, Redo) and live.can_redo:
            live.redo()
        else:
            return Refused(code="no-such-move", message="There is no move to take back, or to play again.")
        self._bot = None
        self.on_change()
        for each in self._screens:
            each.tell_all(live)
        return None

    # Bots

    def _move_a_bot(self) -> bool:
        """Says whether one moved. None does with nobody there, nor ahead of a screen that is awaited."""
        if not self._screens:
            return False
        self._ask_a_bot()
        bot = self._bot
        if bot is None or bot.move is None or any(screen.is_behind(self.live) for screen in self._screens):
            return False
        self._bot = None
        if self._play(bot.seat, bot.move):
            self._play(bot.seat, bot.any_move())
        return True

    def _ask_a_bot(self) -> None:
        for seat in self.live.match.state.actors():
            level = self.live.levels[seat]
            if level and self._bot is None:
                self._bot = BotTurn(self.live.question(seat, level), self._thinker, answered=self._do)
