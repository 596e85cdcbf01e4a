"""One hand of cards being played out, in whole numbers for speed. It trusts its moves: `checks` is the authority.

A move is `card | rank << 4 | detail << 8`. The detail is a way to share a 7, or else `pawn | end << 5`, where the end
is the pawn's new progress or, for a jack, the other pawn. A 10 that forces a discard has `NO_PAWN`.
"""

from __future__ import annotations

from typing import Final

from tablee.games.toc.rules.sevens import STEPS, all_ways, plain_ways, take_steps
from tablee.games.toc.rules.track import PAWNS, RESERVE, Track

NO_RANK: Final = 0  # also the rank of a discard
ACE: Final = 1
JACK: Final = 11
KING: Final = 13
JOKER: Final = 14
FOLD: Final = 15
NO_PAWN: Final = 31
NOBODY: Final = -1  # the turn once the hand is played out, or the game won


class Engine:
    def __init__(
        self,
        track: Track,
        hands: list[list[int]],
        turn: int,
        last_rank: int = NO_RANK,
        last_entered: bool = False,
        is_forced: bool = False,
    ) -> None:
        self.track = track
        self.hands = hands
        self.turn = turn
        self.last_rank = last_rank
        self.last_entered = last_entered
        self.is_forced = is_forced  # to spend this turn discarding

    def copy(self) -> Engine:
        hands = [hand[:] for hand in self.hands]
        return Engine(self.track.copy(), hands, self.turn, self.last_rank, self.last_entered, self.is_forced)

    def legal(self, every_seven: bool = True) -> list[int]:
        hand = self.hands[self.turn]
        if self.is_forced:
            return sorted(set(hand))
        moves: list[int] = []
        tried = 0
        for card in hand:
            if not tried >> card & 1:
                tried |= 1 << card
                self.add_plays(card, every_seven, moves)
        if moves:
            return moves
        return [FOLD << 4] if self._must_fold() else sorted(set(hand))

    def _must_fold(self) -> bool:
        terms = self.track.terms
        if terms.always_folds:
            return True
        if terms.never_folds or self.track.has_pawn_out(self.turn):
            return False
        hand = self.hands[self.turn]
        return not (ACE in hand or KING in hand or JOKER in hand or (terms.three_copies and 3 in hand))

    def add_plays(self, card: int, every_seven: bool, moves: list[int]) -> None:
        if card == JOKER:
            for rank in range(ACE, KING + 1):
                self.add_uses(card, rank, True, every_seven, moves)
            return
        self.add_uses(card, card, True, every_seven, moves)
        if card == 3 and self.track.terms.three_copies and self.last_rank != NO_RANK and self.last_rank != 3:
            self.add_uses(card, self.last_rank, self.last_entered, every_seven, moves)

    def add_uses(self, card: int, rank: int, may_enter: bool, every_seven: bool, moves: list[int]) -> None:
        track = self.track
        use = card | rank << 4
        if rank == 7:
            for way in all_ways(track, self.turn) if every_seven else plain_ways(track, self.turn):
                moves.append(use | way << 8)
            return
        colour = track.colour_played_by(self.turn)
        may_enter = may_enter and (rank == ACE or rank == KING) and not track.is_barred(colour, 0)  # noqa: SIM109
        for pawn in range(colour * PAWNS, (colour + 1) * PAWNS):
            start = track.pawns[pawn]
            if start >= track.ring and rank >= PAWNS:
                continue  # no garage is so deep
            if start != RESERVE:
                _add_moves_of(track, pawn, use, moves)
            elif may_enter:
                moves.append(use | pawn << 8)
                may_enter = False  # pawns in reserve are all alike
        if rank == 5 and track.terms.five_pushes:
            _add_pushes(track, colour, use, moves)
        if rank == 10 and track.terms.ten_forces and self.next_to_force() != NOBODY:
            moves.append(use | NO_PAWN << 8)

    def next_to_force(self) -> int:
        following = self.next_with_cards(self.turn)
        return NOBODY if following == self.turn else following

    def play(self, move: int) -> None:
        rank = move >> 4 & 15
        pawn = move >> 8 & 31
        entered = False
        if rank == 7:
            take_steps(self.track, move >> 8, STEPS)
        elif rank == JACK:
            self.track.swap(pawn, move >> 13)
        elif pawn == NO_PAWN:
            self.force(move & 15)
            return
        elif NO_RANK < rank < FOLD:
            entered = self.track.pawns[pawn] == RESERVE
            if entered:
                self.track.enter(pawn)
            else:
                self.track.move(pawn, move >> 13)
        self.end_turn(move & 15, rank, entered)

    def force(self, card: int) -> None:
        self.end_turn(card, 10, False)
        self.is_forced = True

    def end_turn(self, card: int, rank: int, entered: bool) -> None:
        if rank == FOLD:
            self.hands[self.turn] = []
        else:
            self.hands[self.turn].remove(card)
        self.last_rank = NO_RANK if rank == FOLD else rank
        self.last_entered = entered
        self.is_forced = False
        self.turn = NOBODY if self.track.has_won(self.turn) else self.next_with_cards(self.turn)
        if rank == 10 and self.track.terms.ten_skips and self.turn != NOBODY:
            self.turn = self.next_with_cards(self.turn)  # which is the same player, if no other holds cards

    def next_with_cards(self, seat: int) -> int:
        players = len(self.hands)
        for offset in range(1, players + 1):
            if self.hands[(seat + offset) % players]:
                return (seat + offset) % players
        return NOBODY


def _add_moves_of(track: Track, pawn: int, use: int, moves: list[int]) -> None:
    """For a pawn in play, of the colour that is being played."""
    terms = track.terms
    rank = use >> 4
    start = track.pawns[pawn]
    moving = use | pawn << 8
    if rank == JACK:
        for other in range(len(track.pawns) if track.is_exposed(pawn) else 0):
            if other >> 2 != pawn >> 2 and track.is_exposed(other):
                moves.append(moving | other << 13)
    elif rank == 4:
        if track.can_go_back(pawn, 4):
            moves.append(moving | (start - 4) % track.ring << 13)
        if terms.four_advances:
            _add_advances(track, pawn, 4, moving, moves)
    elif rank != KING or terms.king_advances:
        _add_advances(track, pawn, rank, moving, moves)
        if rank == ACE and terms.ace_goes_eleven:
            _add_advances(track, pawn, 11, moving, moves)
        if rank == 2 and terms.two_jumps and start < track.ring:
            opposite = track.along(pawn, track.ring >> 1)
            if not track.is_barred(pawn >> 2, opposite):
                moves.append(moving | opposite << 13)


def _add_advances(track: Track, pawn: int, steps: int, moving: int, moves: list[int]) -> None:
    if track.reach(pawn, steps) == steps:
        moves.append(moving | track.ahead(pawn, steps) << 13)
    if track.can_go_round(pawn, steps):
        moves.append(moving | track.along(pawn, steps) << 13)


def _add_pushes(track: Track, colour: int, use: int, moves: list[int]) -> None:
    for pawn in range(len(track.pawns)):
        if pawn >> 2 != colour and track.is_exposed(pawn) and track.reach_along(pawn, 5) == 5:
            moves.append(use | pawn << 8 | track.along(pawn, 5) << 13)
