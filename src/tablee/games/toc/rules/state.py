"""A game of TOC: deal, swap, and play the hand out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from attrs import define, evolve

from tablee.games.toc.rules import refusals
from tablee.games.toc.rules.box import IN_RESERVE, card_of, in_order, pack_for, value_of
from tablee.games.toc.rules.checks import check_force, check_play
from tablee.games.toc.rules.dealing import hand_size, needs_shuffle, passes_the_deal
from tablee.games.toc.rules.encoding import decode
from tablee.games.toc.rules.engine import FOLD, NO_RANK, NOBODY, Engine
from tablee.games.toc.rules.events import Dealt, Discarded, Forced, Gave, GiftChosen, Laid, Played, Skipped
from tablee.games.toc.rules.hops import fresh_seats, places_of, take_hops
from tablee.games.toc.rules.house import HOUSE_OPTIONS
from tablee.games.toc.rules.moves import CardMove, Discard, Fold, Force, Give, Play
from tablee.games.toc.rules.random_game import random_game
from tablee.games.toc.rules.terms import Terms
from tablee.games.toc.rules.track import PAWNS, RESERVE, track_with
from tablee.games.toc.rules.view import TocView
from tablee.rules.chance import Chance
from tablee.rules.contract import Event, Move, Position, Refusal, Result, State, Viewer, clockwise, knows
from tablee.rules.dice import Dice
from tablee.rules.options import written_options


@define
class TocState(State):
    engine: Engine
    pack: tuple[str, ...]
    dealer: int
    swapping: bool
    gifts: list[str | None]  # chosen in this hand's swap; they change hands once all have chosen
    dealt: int  # how many cards each seat had at the start of this hand
    history: tuple[Laid, ...] = ()
    hand_began: int = 0

    @classmethod
    def opened(cls, terms: Terms, chance: Chance) -> TocState:
        engine = Engine(track_with(terms, [RESERVE] * terms.players * PAWNS), hands=[], turn=NOBODY)
        # The shuffle moves the deal on, so that seat 0 leads.
        state = cls(engine, pack=(), dealer=terms.players - 2, swapping=False, gifts=[], dealt=0)
        state._deal(chance)
        return state

    @property
    def players(self) -> int:
        return self.terms.players

    @property
    def terms(self) -> Terms:
        return self.engine.track.terms

    def hand(self, seat: int) -> tuple[str, ...]:
        return in_order(map(card_of, self.engine.hands[seat]))

    def actors(self) -> tuple[int, ...]:
        if self.engine.turn == NOBODY:
            return ()
        if self.swapping:
            return tuple(seat for seat in clockwise(self.engine.turn, self.players) if not self.gifts[seat])
        return (self.engine.turn,)

    def result(self) -> Result | None:
        if self.actors():
            return None
        return Result(tuple(1 if self.engine.track.has_won(seat) else 0 for seat in range(self.players)))

    def copy(self) -> TocState:
        return evolve(self, engine=self.engine.copy(), gifts=self.gifts.copy())

    def random_game(self, dice: Dice) -> int:
        return random_game(self.engine, dice)

    def _check(self, seat: int, move: Move, finished: bool) -> Refusal | None:
        if isinstance(move, Give) and not self.terms.swaps_cards:
            return refusals.NoSwap()
        if self.swapping != isinstance(move, Give):
            return refusals.SwapFirst() if self.swapping else refusals.SwapOver()
        if isinstance(move, CardMove) and move.card not in self.hand(seat):
            return refusals.CardNotHeld(move.card)
        if isinstance(move, Give):
            return None
        if self.engine.is_forced:
            return None if isinstance(move, Discard) else refusals.ForcedToDiscard()
        if isinstance(move, Play):
            return check_play(self.engine, move, finished=finished)
        if isinstance(move, Force):
            return check_force(self.engine, move)
        return self._check_being_stuck(move)

    def _check_being_stuck(self, move: Move) -> Refusal | None:
        with_lowest_card = min(self.engine.legal(every_seven=False), key=lambda code: code & 15)
        match decode(self.engine, with_lowest_card):
            case Play(card) | Force(card):
                return refusals.MustPlay(card)
            case Fold():
                return None if isinstance(move, Fold) else refusals.MustFold(self.terms.always_folds)
        return None if isinstance(move, Discard) else refusals.MustDiscard(self.terms.never_folds)

    def moves(self, seat: int) -> Sequence[Move]:
        if self.swapping:
            return [Give(card) for card in dict.fromkeys(self.hand(seat))]
        return [decode(self.engine, code) for code in sorted(self.engine.legal())]

    def apply(self, seat: int, move: Move, chance: Chance) -> list[Event]:
        if isinstance(move, Give):
            self.gifts[seat] = move.card
            return [GiftChosen(seat), *self._swap()] if all(self.gifts) else [GiftChosen(seat)]
        engine = self.engine
        event = self._lay(seat, move)
        following = engine.next_with_cards(seat)
        skips = engine.turn not in (NOBODY, following)
        if skips and isinstance(event, Played):
            event = evolve(event, skipped=following)
        self.history += (event,)
        if engine.track.has_won(seat):
            return [event]
        if engine.turn == NOBODY:
            return [event, self._deal(chance)]
        return [event, Skipped(following)] if skips else [event]

    def _lay(self, seat: int, move: Move) -> Laid:
        engine = self.engine
        event: Laid
        if isinstance(move, Play) and move.rank:
            event = Played(seat, move.card, move.rank, take_hops(engine.track, seat, move), self.terms.spacing)
            engine.end_turn(value_of(move.card), value_of(move.rank), entered=move.hops[0].start == IN_RESERVE)
        elif isinstance(move, Force):
            event = Forced(seat, move.card, victim=engine.next_to_force())
            engine.force(value_of(move.card))
        elif isinstance(move, Discard):
            event = Discarded(seat, (move.card,), folded=False, forced=engine.is_forced)
            engine.end_turn(value_of(move.card), NO_RANK, entered=False)
        else:
            event = Discarded(seat, self.hand(seat), folded=True)
            engine.end_turn(card=0, rank=FOLD, entered=False)
        return event

    def _deal(self, chance: Chance) -> Event:
        terms = self.terms
        players = self.players
        is_shuffled = needs_shuffle(terms, self.dealt, len(self.pack))
        if is_shuffled:
            self.pack = tuple(chance.shuffled(Counter(pack_for(terms)).elements()))
            self.history = ()
        if passes_the_deal(terms, is_shuffled):
            self.dealer = (self.dealer + 1) % players
        self.dealt = hand_size(terms, self.dealt, is_shuffled)
        leader = (self.dealer + 1) % players
        cards = self.pack[: players * self.dealt]
        self.pack = self.pack[players * self.dealt :]
        hands = [[value_of(card) for card in cards[(seat - leader) % players :: players]] for seat in range(players)]
        self.engine = Engine(self.engine.track, hands, turn=leader)
        self.swapping = terms.swaps_cards
        self.gifts = [None] * players
        self.hand_began = len(self.history)
        return Dealt(self.dealer, self.dealt)

    def _swap(self) -> list[Event]:
        given: list[Event] = []
        for seat, card in enumerate(filter(None, self.gifts)):
            partner = self.terms.partner(seat)
            self.engine.hands[seat].remove(value_of(card))
            self.engine.hands[partner].append(value_of(card))
            given.append(Gave(seat, partner, card))
        self.swapping = False
        self.engine.turn = (self.dealer + 1) % self.players
        return given

    def _known_hand(self, viewer: Viewer, seat: int) -> tuple[str, ...]:
        """A partner is known to hold the card given to them, until they lay down one of its rank."""
        partner = self.terms.partner(seat)
        if knows(viewer, seat):
            return self.hand(seat)
        gift = self.gifts[partner] if viewer == partner and not self.swapping else None
        laid = (event for event in self.history[self.hand_began :] if event.seat == seat)
        gone = any(gift in event.cards for event in laid)
        return (gift,) if gift and not gone else ()

    def view(self, viewer: Viewer) -> TocView:
        engine = self.engine
        seats = range(self.players)

        def knows_gift(seat: int) -> bool:
            return knows(viewer, seat) or (not self.swapping and viewer == self.terms.partner(seat))

        return TocView(
            viewer,
            self.actors(),
            self.result(),
            pawns=places_of(engine.track),
            hands=tuple(self._known_hand(viewer, seat) for seat in seats),
            hand_sizes=tuple(map(len, engine.hands)),
            pack_size=len(self.pack),
            dealer=self.dealer,
            swapping=self.swapping,
            gifts=tuple(self.gifts[seat] if knows_gift(seat) else None for seat in seats),
            last_rank=None if engine.last_rank == NO_RANK else card_of(engine.last_rank),
            last_entered=engine.last_entered,
            history=self.history,
            hand_began=self.hand_began,
            house=self.terms.house,
            fresh=fresh_seats(engine.track),
            is_forced=engine.is_forced,
            dealt=self.dealt,
        )

    def position(self) -> Position:
        engine = self.engine
        places = places_of(self.engine.track)
        by_seat = [places[seat * PAWNS : (seat + 1) * PAWNS] for seat in range(self.players)]
        last = None
        if engine.last_rank != NO_RANK:
            last = {"rank": card_of(engine.last_rank), "entered": engine.last_entered}
        return {
            "game": "toc",
            "pawns": [[place for place in own if place != IN_RESERVE] for own in by_seat],
            "hands": [list(self.hand(seat)) for seat in range(self.players)],
            "turn": next(iter(self.actors()), None),
            "last": last,
            "pack": list(self.pack),
            "dealer": self.dealer,
            "swap": list(self.gifts) if self.swapping else None,
            **self._house_position(),
        }

    def _house_position(self) -> Position:
        """Each key is there only where the house rules make it matter."""
        terms = self.terms
        position: Position = {}
        if rules := written_options(terms.house.options(), HOUSE_OPTIONS):
            position["rules"] = rules
        if terms.minds_freshness:
            position["fresh"] = list(fresh_seats(self.engine.track))
        if terms.ten_forces:
            position["forced"] = self.engine.is_forced
        if terms.counts_down:
            position["dealt"] = self.dealt
        return position
