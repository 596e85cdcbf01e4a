"""A game of Boursicocotte: on each turn, an auction or a forced trade."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain

from attrs import asdict, define

from tablee.games.boursicocotte.rules.box import ANIMALS, STARTING_PURSE, Notes, in_order, packed, unpacked
from tablee.games.boursicocotte.rules.checks import check_move
from tablee.games.boursicocotte.rules.encoding import decode, encode
from tablee.games.boursicocotte.rules.engine import FAMILY, NOBODY, SPECIES, Engine
from tablee.games.boursicocotte.rules.events import PursesOpened
from tablee.games.boursicocotte.rules.house import BOOK, HOUSE_OPTIONS, HouseRules
from tablee.games.boursicocotte.rules.listing import sensible_moves
from tablee.games.boursicocotte.rules.narration import narrate
from tablee.games.boursicocotte.rules.random_game import random_game
from tablee.games.boursicocotte.rules.view import PHASES, Auction, BoursicocotteView, Haggle, Phase
from tablee.rules.chance import Chance
from tablee.rules.contract import EVERYTHING, Event, Move, Position, Refusal, Result, State, Viewer, knows
from tablee.rules.dice import Dice
from tablee.rules.options import written_options


def _mask(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in set(seats))


def build_engine(
    ending: str,
    farms: Iterable[Iterable[int]],
    purses: Iterable[Iterable[int]],
    pile: Sequence[str],
    skips: Iterable[int],
    house: HouseRules,
) -> Engine:
    numbered_pile = [ANIMALS.index(animal) for animal in reversed(pile)]
    engine = Engine(
        list(chain(*farms)), list(map(packed, purses)), numbered_pile, until_families=ending == "families", house=house
    )
    engine.skips = _mask(skips)
    return engine


def set_business(engine: Engine, phase: Phase, auction: Auction | None, haggle: Haggle | None) -> None:
    engine.phase = PHASES.index(phase)
    if auction:
        engine.animal = ANIMALS.index(auction.animal)
        engine.bid = auction.bid
        engine.rival = NOBODY if auction.leader is None else auction.leader
        engine.passed = _mask(auction.passed)
        engine.caught = _mask(auction.caught)
    if haggle:
        engine.animal = ANIMALS.index(haggle.animal)
        engine.rival = haggle.rival
        engine.count = haggle.count
        engine.offer = packed(haggle.offer or ())
        engine.tied = haggle.tied


@define
class BoursicocotteState(State):
    engine: Engine
    history: list[Event]

    @classmethod
    def dealt(cls, players: int, ending: str, chance: Chance, house: HouseRules = BOOK) -> BoursicocotteState:
        pile = chance.shuffled(ANIMALS * FAMILY)
        farms = [[0] * SPECIES] * players
        engine = build_engine(ending, farms, [STARTING_PURSE] * players, pile, skips=(), house=house)
        return cls.opened(engine, purses_public=True)

    @classmethod
    def opened(cls, engine: Engine, *, purses_public: bool) -> BoursicocotteState:
        purses = tuple(map(unpacked, engine.purses))
        sizes = tuple(map(len, purses))
        return cls(engine, [PursesOpened(purses, sizes, all_notes=in_order(chain(*purses)), public=purses_public)])

    @property
    def players(self) -> int:
        return self.engine.players

    @property
    def phase(self) -> Phase:
        return PHASES[self.engine.phase]

    def purse(self, seat: int) -> Notes:
        return unpacked(self.engine.purses[seat])

    def actors(self) -> tuple[int, ...]:
        return () if self.engine.actor == NOBODY else (self.engine.actor,)

    def result(self) -> Result | None:
        return None if self.actors() else Result(tuple(map(self.engine.score, range(self.players))))

    def needs_secret(self, seat: int, draft: Move | None) -> bool:
        # Every draft here is a choice of money cards.
        return draft is not None or self.phase is Phase.OFFER

    def copy(self) -> BoursicocotteState:
        return BoursicocotteState(self.engine.copy(), self.history.copy())

    def random_game(self, dice: Dice) -> int:
        return random_game(self.engine, dice)

    def _check(self, seat: int, move: Move, finished: bool) -> Refusal | None:
        return check_move(self.engine, move, finished=finished)

    def moves(self, seat: int) -> Sequence[Move]:
        return [decode(code) for code in sensible_moves(self.engine)]

    def apply(self, seat: int, move: Move, chance: Chance) -> list[Event]:
        before = self.engine.copy()
        self.engine.play(encode(move))
        happened = narrate(before, move, self.engine)
        self.history += happened
        return happened

    def _seats_in(self, mask: int) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.players) if mask >> seat & 1)

    def _auction(self) -> Auction | None:
        engine = self.engine
        if self.phase not in (Phase.BID, Phase.DECIDE, Phase.PAY):
            return None
        leader = None if engine.rival == NOBODY else engine.rival
        passed = self._seats_in(engine.passed)
        caught = self._seats_in(engine.caught)
        return Auction(ANIMALS[engine.animal], engine.bid, leader, passed, caught)

    def _haggle(self, viewer: Viewer) -> Haggle | None:
        engine = self.engine
        offer = unpacked(self.engine.offer)
        if self.phase not in (Phase.ANSWER, Phase.OFFER):
            return None
        shown = offer if knows(viewer, engine.turn) else None
        return Haggle(ANIMALS[engine.animal], engine.rival, engine.count, len(offer), shown, engine.tied)

    def _farms(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(self.engine.farms[seat * SPECIES : (seat + 1) * SPECIES]) for seat in range(self.players))

    def view(self, viewer: Viewer) -> BoursicocotteView:
        engine = self.engine
        purses = [self.purse(seat) for seat in range(self.players)]
        return BoursicocotteView(
            viewer,
            self.actors(),
            self.result(),
            ending="families" if engine.until_families else "pile",
            phase=self.phase,
            turn=engine.turn,
            farms=self._farms(),
            purses=tuple(purse if knows(viewer, seat) else None for seat, purse in enumerate(purses)),
            purse_sizes=tuple(map(len, purses)),
            pile=tuple(ANIMALS[animal] for animal in sorted(engine.pile)),
            money_in_play=engine.money_in_play(),
            skips=self._seats_in(engine.skips),
            idle_trades=engine.idle_trades,
            auction=self._auction(),
            haggle=self._haggle(viewer),
            history=tuple(event.seen_by(viewer) for event in self.history),
            house=engine.house,
        )

    def position(self) -> Position:
        engine = self.engine
        business = self._auction() or self._haggle(EVERYTHING)
        position: Position = {
            "game": "boursicocotte",
            "ending": "families" if engine.until_families else "pile",
            "turn": next(iter(self.actors()), None),
            "pile": [ANIMALS[animal] for animal in reversed(engine.pile)],
            "animals": [
                {animal: count for animal, count in zip(ANIMALS, farm, strict=True) if count} for farm in self._farms()
            ],
            "money": [list(self.purse(seat)) for seat in range(self.players)],
            "skips": list(self._seats_in(engine.skips)),
            "idle_trades": engine.idle_trades,
            "phase": self.phase.value,
        }
        if rules := written_options(engine.house.options(), HOUSE_OPTIONS):
            position["rules"] = rules
        if business:
            facts = {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(business).items()}
            position["host"] = engine.turn
            position["auction" if isinstance(business, Auction) else "trade"] = facts
        return position
