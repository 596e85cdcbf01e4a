"""A match being played, with all that its record notes besides the moves: who plays, drafts, and undos."""

import secrets
from collections.abc import Collection, Sequence
from typing import Self

from attrs import evolve

from tablee.match.match import Match
from tablee.match.record import Record, move_line, weaker
from tablee.match.stars import known_in, with_star
from tablee.rules.contract import EVERYTHING, Move, Refusal, Viewer


class LiveMatch:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.setup = match.setup
        self.levels = [seat.level for seat in match.setup.seats]  # a person's seat has one while a bot stands in
        self.turns = [self.match.moves_made_by(seat) for seat in range(len(self.levels))]
        self.drafts: dict[int, Move] = {}
        self.practice = False
        self.resigned: list[int] = []
        self.day = ""
        self._weakest = self.levels.copy()
        self._stand_ins: list[int] = []
        self._standing_bids: list[int] = []
        self._undone: list[Record] = []
        self.id = secrets.token_hex(8) if match.setup.people else ""

    @classmethod
    def resumed(cls, record: Record) -> Self:
        """Raises `Unreadable` if the record is no legal game."""
        live = cls(Match.replayed(record))
        live._read_notes(record)
        live.levels = list(record.levels_now())
        live.practice = record.practice
        live.resigned = list(record.resigned)
        live._weakest = list(record.weakest_levels())
        live.id = record.id
        live.day = record.day
        return live

    def record(self) -> Record:
        return evolve(
            self.match.record(),
            drafts=tuple(move_line(seat, draft) for seat, draft in self.drafts.items()),
            levels=tuple(self.levels),
            stand_ins=tuple(self._stand_ins),
            standing_bids=tuple(self._standing_bids),
            weakest=tuple(self._weakest),
            practice=self.practice,
            id=self.id,
            resigned=tuple(self.resigned),
            day=self.day,
        )

    @property
    def is_begun(self) -> bool:
        """Whether any person has done anything yet. To see the deal of the day is to have begun it."""
        has_moved = any(seat in self.setup.people for seat, _move in self.match.played)
        return has_moved or self.practice or bool(self.drafts or self.resigned or self.day)

    @property
    def is_given_up(self) -> bool:
        return self.setup.is_left_to_bots_by(self.resigned)

    def play(self, seat: int, move: Move, by_standing_bid: bool = False) -> Refusal | None:
        number = len(self.match.played)
        if refusal := self.match.play(seat, move):
            return refusal
        self.turns[seat] += 1
        self.drafts.pop(seat, None)
        if by_standing_bid:
            self._standing_bids.append(number)
        if by_standing_bid or (self.levels[seat] and seat in self.setup.people):
            self._stand_ins.append(number)
        if self.levels[seat] is None:
            self._undone.clear()
        return None

    def give_star(self, giver: int, to: int | None) -> bool:
        """With nobody to give it to, it is taken back. Says whether that may be done now."""
        view = self.match.state.view(giver)
        rivals = set(range(len(self.levels))) - {giver}
        is_allowed = view.judging().is_open and giver in view.actors and (to is None or to in rivals)
        if is_allowed:
            self.match.stars = with_star(self.match.stars, view, giver, to)
        return is_allowed

    def hand_over(self, seat: int, level: str | None) -> None:
        self.levels[seat] = level
        self._weakest[seat] = weaker(self._weakest[seat], level)

    def resign(self, seat: int) -> None:
        self.resigned.append(seat)
        self.drafts.pop(seat, None)
        self._undone.clear()

    def turn_of(self, viewer: Viewer) -> int:
        return self.turns[viewer] if isinstance(viewer, int) else 0

    def turn_offsets(self) -> tuple[int, ...]:
        """What must be saved, beside the moves, for every turn to outlive a restart. No move changes it."""
        return tuple(turn - self.match.moves_made_by(seat) for seat, turn in enumerate(self.turns))

    def set_turn_offsets(self, offsets: Sequence[int]) -> None:
        self.turns = [offset + self.match.moves_made_by(seat) for seat, offset in enumerate(offsets)]

    # Going back

    def last_decision(self, seats: Collection[int]) -> int | None:
        """The number of the last move made for one of these seats, unless a bot has it now."""
        for number in reversed(range(len(self.match.played) if seats else 0)):
            seat, _move = self.match.played[number]
            if seat in seats and self.levels[seat] is None:
                return number
        return None

    def is_spoilt_by_undoing(self, number: int) -> bool:
        return not self.practice and self.match.revealed_since(number)

    def undo(self, number: int) -> None:
        """Takes back that move, and all those after it."""
        taken_back = self.match.played[number:]
        self._undone.append(self.record())
        self.practice = self.practice or self.is_spoilt_by_undoing(number)
        self._jump_to(self.match.rewound(number))
        self.match.stars = known_in(self.match.state.view(EVERYTHING), self.match.stars)
        self._stand_ins = [each for each in self._stand_ins if each < number]
        self._standing_bids = [each for each in self._standing_bids if each < number]
        self._keep_what_is_in_hand(taken_back)

    def _keep_what_is_in_hand(self, taken_back: Sequence[tuple[int, Move]]) -> None:
        """Where people act together, one's undo must not cost the others their work."""
        state = self.match.state
        in_hand: dict[int, Move | None] = dict(self.drafts)
        for seat, move in reversed(taken_back):
            in_hand[seat] = state.draft_after_undo(move) if self.levels[seat] is None else None
        self.drafts = {
            seat: draft for seat, draft in in_hand.items() if draft and state.check_draft(seat, draft) is None
        }

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        record = self._undone.pop()
        self._jump_to(Match.replayed(record))
        self._read_notes(record)

    def _jump_to(self, match: Match) -> None:
        self.match = match
        self.turns = [turn + 1 for turn in self.turns]

    def _read_notes(self, record: Record) -> None:
        self.drafts = self.match.read_drafts(record)
        self._stand_ins = list(record.stand_ins)
        self._standing_bids = list(record.standing_bid_numbers())
