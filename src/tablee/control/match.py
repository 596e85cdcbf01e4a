"""A game's state together with its record. Every move, a bot's too, comes through here."""

from attrs import evolve

from tablee.control.record import Record, move_line, parse_move_line
from tablee.control.setup import Setup
from tablee.rules.chance import Chance
from tablee.rules.contract import Event, Move, Refusal
from tablee.rules.reading import Unreadable, require
from tablee.rules.registry import game_named
from tablee.text.wording import wording_for


class Match:
    def __init__(self, setup: Setup, seed: int, shuffles: tuple[tuple[str, ...], ...] = ()) -> None:
        self.setup = evolve(setup, options=setup.all_options())
        self.seed = seed
        self.game = game_named(setup.game)
        self._chance = Chance(seed, shuffles)
        self.state = self.game.start(len(setup.seats), self.setup.options, self._chance)
        self.played: list[tuple[int, Move]] = []
        self.events: list[Event] = []

    @classmethod
    def replayed(cls, record: Record) -> "Match":
        """Raises `Unreadable`, naming the first move that the rules refuse."""
        match = cls(record.setup, record.seed, record.shuffles)
        for number, line in enumerate(record.moves, 1):
            parsed = parse_move_line(match.game, line)
            if refusal := parsed if isinstance(parsed, Refusal) else match.play(*parsed):
                reason = wording_for(record.setup.game).refusal(refusal, record.setup.names())
                raise Unreadable(f"move {number} ({line:.80}) is refused: {reason}")
        require(len(match.record().shuffles) == len(record.shuffles), "the shuffles do not match the moves")
        return match

    def play(self, seat: int, move: Move) -> Refusal | None:
        if refusal := self.state.check(seat, move):
            return refusal
        self.events += self.state.apply(seat, move, self._chance)
        self.played.append((seat, move))
        return None

    def record(self) -> Record:
        moves = tuple(move_line(seat, move) for seat, move in self.played)
        return Record(self.setup, self.seed, moves, tuple(self._chance.outcomes))
