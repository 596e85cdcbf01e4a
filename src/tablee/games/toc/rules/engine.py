"""One hand of cards being played out, in whole numbers for speed. It trusts its moves: `checks` is the authority.

A move is `card | rank << 4 | detail << 8`. The detail is a way to share a 7, or else `pawn | end << 5`, where the end
is the pawn's new progress or, for a jack, the other pawn.
"""

from __future__ import annotations

from typing import Final

from tablee.games.toc.rules.sevens import all_ways, plain_ways, take_steps
from tablee.games.toc.rules.track import PAWNS, RESERVE, Track

NO_RANK: Final = 0  # also the rank of a discard
ACE: Final = 1
JACK: Final = 11
KING: Final = 13
JOKER: Final = 14
FOLD: Final = 15
NOBODY: Final = -1  # the turn once the hand is played out, or the game won


class Engine:
    def __init__(self, track: Track, hands: list[list[int]], turn: int, last_rank: int, last_entered: bool) -> None:
        self.track = track
        self.hands = hands
        self.turn = turn
        self.last_rank = last_rank
        self.last_entered = last_entered

    def copy(self) -> Engine:
        return Engine(self.track.copy(), [hand[:] for hand in self.hands], self.turn, self.last_rank, self.last_entered)

    def legal(self, every_seven: bool = True) -> list[int]:
        hand = self.hands[self.turn]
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
        if self.track.has_pawn_out(self.turn):
            return False
        hand = self.hands[self.turn]
        return not (ACE in hand or KING in hand or 3 in hand or JOKER in hand)

    def add_plays(self, card: int, every_seven: bool, moves: list[int]) -> None:
        if card == JOKER:
            for rank in range(ACE, KING + 1):
                self.add_uses(card, rank, True, every_seven, moves)
            return
        self.add_uses(card, card, True, every_seven, moves)
        if card == 3 and self.last_rank != NO_RANK and self.last_rank != 3:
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
            moving = use | pawn << 8
            if start == RESERVE:
                if may_enter:
                    moves.append(moving)
                    may_enter = False  # pawns in reserve are all alike
            elif rank == JACK:
                for other in range(len(track.pawns) if track.can_swap(pawn) else 0):
                    if other >> 2 != colour and track.can_swap(other):
                        moves.append(moving | other << 13)
            elif rank == 4:
                if track.can_go_back(pawn, 4):
                    moves.append(moving | (start - 4) % track.ring << 13)
            else:
                if track.reach(pawn, rank) == rank:
                    moves.append(moving | (start + rank) << 13)
                if rank == 2 and start < track.ring:
                    opposite = (start + (track.ring >> 1)) % track.ring
                    if not track.is_barred(colour, opposite):
                        moves.append(moving | opposite << 13)

    def play(self, move: int) -> None:
        rank = move >> 4 & 15
        pawn = move >> 8 & 31
        entered = False
        if rank == 7:
            take_steps(self.track, move >> 8)
        elif rank == JACK:
            self.track.swap(pawn, move >> 13)
        elif NO_RANK < rank < FOLD:
            entered = self.track.pawns[pawn] == RESERVE
            self.track.move(pawn, move >> 13)
        self.end_turn(move & 15, rank, entered)

    def end_turn(self, card: int, rank: int, entered: bool) -> None:
        if rank == FOLD:
            self.hands[self.turn] = []
        else:
            self.hands[self.turn].remove(card)
        self.last_rank = NO_RANK if rank == FOLD else rank
        self.last_entered = entered
        following = NOBODY if self.track.has_won(self.turn) else self.next_with_cards(self.turn)
        # With one player left holding cards, the skip comes round to that same player.
        self.turn = self.next_with_cards(following) if rank == 10 and following != NOBODY else following

    def next_with_cards(self, seat: int) -> int:
        players = len(self.hands)
        for offset in range(1, players + 1):
            if self.hands[(seat + offset) % players]:
                return (seat + offset) % players
        return NOBODY
