"""A game's state together with its record. Every move, a bot's too, comes through here."""

from collections.abc import Iterator, Sequence

from tablee.bots.contract import Question
from tablee.match.record import Record, move_line, parse_move_line
from tablee.match.setup import Setup
from tablee.match.stars import Star, check_stars
from tablee.registry import game_named
from tablee.rules.chance import Chance, fresh_seed
from tablee.rules.contract import EVERYTHING, Event, Move, Refusal, State
from tablee.rules.validation import Unreadable, plain_text, require
from tablee.text.wording import wording_for


class IllegalMove(Unreadable):
    def __init__(self, number: int, line: str, reason: str) -> None:
        self.number = number
        self.line = plain_text(line[:80])
        self.reason = plain_text(reason)
        super().__init__(f"move {number} ({self.line}) is refused: {self.reason}")


class Match:
    def __init__(
        self, setup: Setup, seed: int, shuffles: tuple[tuple[str, ...], ...] = (), seen_lately: Sequence[str] = ()
    ) -> None:
        self.setup = setup.settled()
        self.seed = seed
        self.game = game_named(setup.game)
        self._chance = Chance(seed, shuffles, seen_lately)
        self.state = self.game.start(len(setup.seats), self.setup.all_options(), self._chance, setup.extras)
        self._opening_shuffles = len(self._chance.outcomes)
        self.played: list[tuple[int, Move]] = []
        self.events: list[Event] = []
        self.stars: tuple[Star, ...] = ()  # a rewound match keeps those still to come
        self._lines: list[str] = []  # the moves as text, since a record is made after each
        self._events_before: list[int] = []  # for each move, how many events came before it

    @classmethod
    def begun(cls, setup: Setup, seed: int | None, seen_lately: Sequence[str]) -> "Match":
        """A seed that someone chose deals the same, whatever was seen before."""
        return cls(setup, fresh_seed(), seen_lately=seen_lately) if seed is None else cls(setup, seed)

    @classmethod
    def replayed(cls, record: Record) -> "Match":
        """Raises `Unreadable`, naming the first move that the rules refuse."""
        match = cls(record.setup, record.seed, record.shuffles)
        for number, line in enumerate(record.moves, 1):
            parsed = parse_move_line(match.game, line)
            refusal = parsed if isinstance(parsed, Refusal) else match.play(*parsed)
            if refusal:
                reason = wording_for(record.setup.game).refusal(refusal, record.setup.names())
                raise IllegalMove(number, line, reason)
        require(len(match._chance.outcomes) == len(record.shuffles), "the shuffles do not match the moves")
        match.read_drafts(record)
        check_stars(record.stars, match.state.view(EVERYTHING), len(record.setup.seats))
        match.stars = record.stars
        return match

    def rewound(self, moves: int) -> "Match":
        """The game as it stood after that many moves."""
        earlier = Match(self.setup, self.seed, tuple(self._chance.outcomes[: self._opening_shuffles]))
        earlier._chance.foresee(self._chance)
        earlier.stars = self.stars
        for seat, move in self.played[:moves]:
            earlier.play(seat, move)
        return earlier

    def retraced(self) -> Iterator[tuple[int, int, Move, State]]:
        """Each move with its number, its seat and the state just before it. That state moves on with the loop."""
        earlier = self.rewound(0)
        for number, (seat, move) in enumerate(self.played):
            yield number, seat, move, earlier.state
            earlier.play(seat, move)

    def revealed_since(self, number: int) -> bool:
        """Whether whoever made this move has since learnt something that they could not know then."""
        ends = [*self._events_before[number + 1 :], len(self.events)]
        for (seat, _move), start, end in zip(self.played[number:], self._events_before[number:], ends, strict=True):
            by_rival = seat != self.played[number][0]
            if any(by_rival if event.reveals is None else event.reveals for event in self.events[start:end]):
                return True
        return False

    def moves_made_by(self, seat: int) -> int:
        return sum(mover == seat for mover, _move in self.played)

    def question(self, seat: int, level: str) -> Question:
        # Counting the seat's own moves keeps a seeded game the same in whatever order the others act.
        seed = f"{self.seed}/{seat}/{self.moves_made_by(seat)}"
        return Question(self.setup.game, level, self.state.view(seat), seed, self.setup.seats[seat].character)

    def latest_events(self) -> list[Event]:
        return self.events[self._events_before[-1] :] if self.played else []

    def read_drafts(self, record: Record) -> dict[int, Move]:
        drafts = {}
        for line in record.drafts:
            parsed = parse_move_line(self.game, line)
            if isinstance(parsed, Refusal) or self.state.check_draft(*parsed):
                raise Unreadable(f"the unfinished move {line!r:.80} is against the rules")
            seat, draft = parsed
            drafts[seat] = draft
        return drafts

    def play(self, seat: int, move: Move) -> Refusal | None:
        if refusal := self.state.check(seat, move):
            return refusal
        self._events_before.append(len(self.events))
        self.events += self.state.apply(seat, move, self._chance)
        self.played.append((seat, move))
        return None

    def record(self) -> Record:
        self._lines += [move_line(seat, move) for seat, move in self.played[len(self._lines) :]]
        return Record(self.setup, self.seed, tuple(self._lines), tuple(self._chance.outcomes), stars=self.stars)
