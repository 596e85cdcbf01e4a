from collections import Counter
from functools import cached_property

from attrs import evolve, frozen

from tablee.games.toc.rules.box import GARAGE, Place, pack_for, place_at, progress_at, value_of
from tablee.games.toc.rules.checks import ranks_of
from tablee.games.toc.rules.encoding import decode
from tablee.games.toc.rules.engine import Engine
from tablee.games.toc.rules.events import Laid
from tablee.games.toc.rules.hops import Leg, Pawns, take_hops
from tablee.games.toc.rules.house import HouseRules
from tablee.games.toc.rules.moves import Play
from tablee.games.toc.rules.terms import Terms, terms_for
from tablee.games.toc.rules.track import PAWNS, Track, track_with
from tablee.games.toc.rules.ways import ways_of
from tablee.rules.contract import View, clockwise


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
    history: tuple[Laid, ...]  # since the last shuffle
    hand_began: int  # where in the history this hand starts
    house: HouseRules
    fresh: tuple[int, ...]  # the seats with a pawn that has not moved since it entered, where that matters
    is_forced: bool  # the seat that is due has to discard
    dealt: int  # how many cards each seat had at the start of this hand

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def terms(self) -> Terms:
        return terms_for(self.house, self.players)

    @property
    def ring(self) -> int:
        return self.terms.ring

    def track(self) -> Track:
        terms = self.terms
        progress = [progress_at(place, pawn // PAWNS, terms) for pawn, place in enumerate(self.pawns)]
        return track_with(terms, progress, self.fresh)

    def with_pawns(self, pawns: Pawns) -> "TocView":
        return evolve(self, pawns=pawns)

    def after(self, leg: Leg) -> "TocView":
        return evolve(self, pawns=leg.pawns, fresh=leg.fresh)

    def pawns_of(self, seat: int) -> Pawns:
        return self.pawns[seat * PAWNS : (seat + 1) * PAWNS]

    def parked(self, seat: int) -> int:
        return sum(place in GARAGE for place in self.pawns_of(seat))

    def to_garage(self, pawn: int) -> int:
        """The steps that would take a pawn on the track into its garage."""
        return self._unmoved_track.to_mouth(pawn) + 1

    @cached_property
    def _unmoved_track(self) -> Track:
        """Every frame asks about every pawn."""
        return self.track()

    def next_with_cards(self, seat: int) -> int | None:
        return next((other for other in clockwise(seat, self.players)[1:] if self.hand_sizes[other]), None)

    def ranks_of(self, card: str) -> tuple[str, ...]:
        return ranks_of(card, self.last_rank, self.terms)

    def legs_of(self, play: Play, seat: int | None = None) -> tuple[Leg, ...]:
        """What an accepted move or draft does to the pawns. It is that of the seat due, unless another is given."""
        return take_hops(self.track(), self.actors[0] if seat is None else seat, play)

    def plays_with(self, card: str, seat: int) -> list[Play]:
        """What that seat could do with the card if nothing moved first, with nothing to copy."""
        engine = Engine(self.track(), hands=[], turn=seat)
        codes: list[int] = []
        engine.add_plays(value_of(card), every_seven=True, moves=codes)
        moves = (decode(engine, code) for code in codes)
        return [move for move in moves if isinstance(move, Play)]

    def natural_ends(self, pawn: int, rank: str) -> list[Place]:
        """Where this rank, played by the seat due, would take the pawn if nothing stood in its way."""
        ways = ways_of(self.track(), self.actors[0], pawn, rank)
        return [place_at(way.end, pawn // PAWNS, self.terms) for way in ways]

    def unseen_cards(self) -> list[str]:
        unseen = Counter(pack_for(self.terms))
        for cards in (*self.hands, *(event.cards for event in self.history)):
            unseen.subtract(cards)
        return list(unseen.elements())
