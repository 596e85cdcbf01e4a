"""One seat that this screen plays: what it knows, and what its person is in the middle of."""

from collections.abc import Callable
from typing import Any

from attrs import define

from tablee.protocol.match import Draft, ForMatch, HintAsked, HintGiven, Outlook, Play, StarGiven, Step, Sync
from tablee.registry import game_named
from tablee.rules.contract import Move, State

StandingBid = Callable[[Any], Move | None]  # plays for a person from their view, and lapses once it gives no move


@define(eq=False)
class Hint:
    move: Move | None = None  # None while the expert thinks


def _own_star(outlook: Outlook) -> int | None:
    rounds_done = outlook.view.judging().rounds_done
    return next((star.to for star in outlook.stars if star.round > rounds_done), None)


class HeldSeat:
    def __init__(self, sync: Sync, send: Callable[[ForMatch], None]) -> None:
        self.number = sync.view.seat
        self.view = sync.view
        self.hint: Hint | None = None
        self.is_waiting = False  # for the host to take its move
        self.has_played_by_hand = False  # the move just heard of, or the one on its way
        self.last_play: tuple[Move, bool] | None = None  # and whether the person chose it themselves
        self._game = game_named(sync.setup.game)
        self._send = send
        self._turn = sync.turn
        self._sample: State | None = None
        self._earlier_drafts: list[Move | None] = []
        self.standing_bid: StandingBid | None = None
        self._has_seen_view = False  # whether the standing bid was left on this very view
        self.draft = self._parsed(sync.draft)
        self.star = _own_star(sync)  # whom it goes to, this round

    def carry_on_from(self, earlier: "HeldSeat") -> bool:
        """On coming back to the same decision, its draft is newer than the host's. Says whether a move was lost."""
        if earlier._turn != self._turn:
            return False
        self._earlier_drafts = earlier._earlier_drafts
        self.standing_bid = earlier.standing_bid
        is_possible = earlier.draft is None or self.sample.check_draft(self.number, earlier.draft) is None
        if earlier.draft != self.draft and is_possible:
            self._put_draft(earlier.draft)
        if earlier.star != self.star:
            self.give_star(earlier.star)
        return earlier.is_waiting

    def hear(self, step: Step) -> None:
        self.view = step.view
        self._sample = None
        self._has_seen_view = False
        if step.turn != self._turn or not step.view.judging().is_open:
            self.star = _own_star(step)
        if step.turn != self._turn:
            self._turn = step.turn
            self.has_played_by_hand = self.has_played_by_hand and self.is_waiting
            self.is_waiting = False
            self.draft = None
            self.hint = None
            self._earlier_drafts.clear()

    def hear_refusal(self) -> None:
        """Whatever it was waiting for will not come."""
        self.is_waiting = False
        if self.hint and self.hint.move is None:
            self.hint = None

    @property
    def sample(self) -> State:
        """Checks a drop at once, with no word to the host: what a seat may do never turns on what it cannot see."""
        if self._sample is None:
            self._sample = self._game.stand_in(self.view)
        return self._sample

    def needs_secret(self) -> bool:
        """A hint tells of the seat's secrets too."""
        return self.hint is not None or self.sample.needs_secret(self.number, self.draft)

    def play(self, move: Move, by_hand: bool = True) -> None:
        self.is_waiting = True
        self.has_played_by_hand = by_hand
        is_standing = not by_hand and not self._has_seen_view
        self.last_play = move, not is_standing
        self._send(Play(seat=self.number, turn=self._turn, move=str(move), standing=is_standing))

    # Drafts

    def set_draft(self, draft: Move | None) -> None:
        if draft != self.draft:
            self._earlier_drafts.append(self.draft)
            self._put_draft(draft)

    @property
    def can_undo_draft(self) -> bool:
        return bool(self._earlier_drafts)

    def undo_draft(self) -> None:
        """Takes back the last change to the half-made move."""
        self._put_draft(self._earlier_drafts.pop())

    def _put_draft(self, draft: Move | None) -> None:
        self.draft = draft
        self._send(Draft(seat=self.number, turn=self._turn, move=None if draft is None else str(draft)))

    def give_star(self, to: int | None) -> None:
        self.star = to
        self._send(StarGiven(seat=self.number, turn=self._turn, to=to))

    # Hints

    def ask_for_hint(self) -> None:
        self.hint = Hint()
        self._send(HintAsked(seat=self.number, turn=self._turn))

    def hear_hint(self, given: HintGiven) -> None:
        if self.hint is None or given.turn != self._turn:
            return
        self.hint.move = self._parsed(given.move)
        if self.hint.move is None:
            self.hint = None

    # Standing bids

    def leave_standing_bid(self, standing_bid: StandingBid) -> None:
        self.standing_bid = standing_bid
        self._has_seen_view = True

    def standing_move(self) -> Move | None:
        """For a seat that is due."""
        move = self.standing_bid(self.view) if self.standing_bid else None
        if move and self.sample.allows(self.number, move):
            return move
        self.standing_bid = None
        return None

    def _parsed(self, text: str | None) -> Move | None:
        move = None if text is None else self._game.parse_move(text)
        return move if isinstance(move, Move) else None
