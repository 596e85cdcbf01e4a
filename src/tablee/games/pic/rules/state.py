"""A game of Pîc Assiettes: lay, then take, turn by turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from attrs import define

from tablee.games.pic.rules import events, refusals
from tablee.games.pic.rules.box import BOX, COLOURS, TILES
from tablee.games.pic.rules.checks import check_lay, check_special, check_take
from tablee.games.pic.rules.encoding import board_of, build_engine, decode, encode, hand_of, spelled
from tablee.games.pic.rules.engine import HAND, NOBODY, Engine
from tablee.games.pic.rules.moves import Lay, Pass, PicMove, Special, Take
from tablee.games.pic.rules.random_game import random_game
from tablee.games.pic.rules.view import PicView, tiles_seen_in_hands
from tablee.rules.chance import Chance
from tablee.rules.contract import Event, Move, Position, Refusal, Result, State, Viewer, knows
from tablee.rules.dice import Dice


@define
class PicState(State):
    engine: Engine
    history: tuple[Event, ...] = ()

    @classmethod
    def dealt(cls, players: int, size: int, first: int, chance: Chance) -> PicState:
        waiters = "".join(chance.shuffled(COLOURS)[:players])
        tiles = "".join(chance.shuffled(Counter(BOX).elements()))
        *hands, market = (tiles[start * HAND : (start + 1) * HAND] for start in range(players + 1))
        board = (("",) * size,) * size
        bag = tiles[(players + 1) * HAND :]
        return cls(build_engine(board, waiters, hands, market, bag, turn=first, passed=None))

    @property
    def players(self) -> int:
        return len(self.engine.waiters)

    @property
    def waiters(self) -> str:
        return "".join(COLOURS[waiter] for waiter in self.engine.waiters)

    @property
    def passed(self) -> int | None:
        return None if self.engine.passed == NOBODY else self.engine.passed

    def actors(self) -> tuple[int, ...]:
        return () if self.engine.turn == NOBODY else (self.engine.turn,)

    def result(self) -> Result | None:
        return None if self.actors() else Result(tuple(map(self.engine.collected, self.engine.waiters)))

    def copy(self) -> PicState:
        return PicState(self.engine.copy(), self.history)

    def random_game(self, dice: Dice) -> int:
        return random_game(self.engine, dice)

    def _check(self, seat: int, move: Move, finished: bool) -> Refusal | None:
        engine = self.engine
        match move:
            case Take(tiles) if engine.to_take:
                return check_take(spelled(engine.market), engine.to_take, tiles, finished=finished)
            case _ if engine.to_take:
                return refusals.TakeFirst(engine.to_take)
            case Lay():
                return check_lay(board_of(engine), hand_of(engine, seat), move, finished=finished)
            case Special():
                return check_special(board_of(engine), hand_of(engine, seat), move)
            case Pass():
                possible = decode(engine, engine.legal()[0])
                return None if possible == move else refusals.MustPlay(special_only=isinstance(possible, Special))
        return refusals.LayFirst()

    def moves(self, seat: int) -> Sequence[Move]:
        return [decode(self.engine, code) for code in self.engine.legal()]

    def apply(self, seat: int, move: Move, chance: Chance) -> list[Event]:
        assert isinstance(move, PicMove)
        happened = [self._event(seat, move)]
        self.engine.play(encode(self.engine, move))
        if result := self.result():
            happened.append(events.WaitersRevealed(self.waiters, result.scores))
        self.history += tuple(happened)
        return happened

    def _event(self, seat: int, move: PicMove) -> Event:
        board = board_of(self.engine)
        match move:
            case Lay(plates, squares):
                return events.Laid(seat, plates[0], squares, tuple(square.pile_on(board) for square in squares))
            case Special(tile, square):
                pile = square.pile_on(board)
                return events.Struck(seat, tile, square, pile, move.removed_from(pile))
            case Take(tiles):
                return events.Took(seat, tiles)
        return events.Passed(seat, hand_of(self.engine, seat), first=self.passed is None)

    def view(self, viewer: Viewer) -> PicView:
        seats = range(self.players)
        result = self.result()
        hands = [hand_of(self.engine, seat) for seat in seats]
        seen = tiles_seen_in_hands(self.history, self.players)
        return PicView(
            viewer,
            self.actors(),
            result,
            board=board_of(self.engine),
            waiters=tuple(self.waiters[seat] if result or knows(viewer, seat) else None for seat in seats),
            hands=tuple(hands[seat] if knows(viewer, seat) else seen[seat] for seat in seats),
            hand_sizes=tuple(map(len, hands)),
            market=spelled(self.engine.market),
            bag_size=len(self.engine.bag),
            to_take=self.engine.to_take,
            passed=self.passed,
            history=self.history,
        )

    def position(self) -> Position:
        return {
            "game": "pic",
            "board": [list(row) for row in board_of(self.engine)],
            "waiters": self.waiters,
            "hands": [hand_of(self.engine, seat) for seat in range(self.players)],
            "market": spelled(self.engine.market),
            "bag": "".join(TILES[tile] for tile in reversed(self.engine.bag)),
            "turn": next(iter(self.actors()), None),
            "phase": "take" if self.engine.to_take else "lay",
            "passed": self.passed,
        }
