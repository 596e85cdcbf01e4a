from collections import Counter

from attrs import evolve, frozen

from tablee.games.toc.rules.box import Place, pack_for, progress_at, value_of
from tablee.games.toc.rules.checks import ranks_of
from tablee.games.toc.rules.encoding import decode
from tablee.games.toc.rules.engine import NO_RANK, Engine
from tablee.games.toc.rules.events import Discarded, Played
from tablee.games.toc.rules.hops import Leg, Pawns, natural_ends, take_hops
from tablee.games.toc.rules.moves import Play
from tablee.games.toc.rules.track import ARM, PAWNS, Track, track_with
from tablee.rules.contract import View


@frozen
class TocView(View):
    pawns: Pawns
    hands: tuple[tuple[str, ...], ...]  # only the cards that the viewer knows of
    hand_sizes: tuple[int, ...]
    pack_size: int
    dealer: int
    swapping: bool
    gifts: tuple[str | None, ...]  # what each seat gives in this hand's swap, if the viewer knows
    last_rank: str | None  # what a 3 would copy
    last_entered: bool
    history: tuple[Played | Discarded, ...]  # since the last shuffle
    hand_began: int  # where in the history this hand starts

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def ring(self) -> int:
        return self.players * ARM

    def track(self) -> Track:
        return track_with([progress_at(place, pawn // PAWNS, self.ring) for pawn, place in enumerate(self.pawns)])

    def with_pawns(self, pawns: Pawns) -> "TocView":
        return evolve(self, pawns=pawns)

    def parked(self, seat: int) -> int:
        return sum(progress >= self.ring for progress in self.track().pawns[seat * PAWNS : (seat + 1) * PAWNS])

    def ranks_of(self, card: str) -> tuple[str, ...]:
        return ranks_of(card, self.last_rank)

    def legs_of(self, play: Play) -> tuple[Leg, ...]:
        """What an accepted move or draft does to the pawns."""
        return take_hops(self.track(), play)

    def plays_with(self, card: str, seat: int) -> list[Play]:
        """What that seat could do with the card if nothing moved first, with nothing to copy."""
        engine = Engine(self.track(), hands=[], turn=seat, last_rank=NO_RANK, last_entered=False)
        codes: list[int] = []
        engine.add_plays(value_of(card), every_seven=True, moves=codes)
        moves = (decode(engine, code) for code in codes)
        return [move for move in moves if isinstance(move, Play)]

    def natural_ends(self, pawn: int, rank: str) -> list[Place]:
        return natural_ends(self.track(), pawn, rank)

    def unseen_cards(self) -> list[str]:
        unseen = Counter(pack_for(self.players))
        for cards in (*self.hands, *(event.cards for event in self.history)):
            unseen.subtract(cards)
        return list(unseen.elements())
