"""The saved form of a game: its set-up, its moves and the outcome of each shuffle."""

from attrs import frozen

from tablee.bots.contract import ALL_LEVELS
from tablee.match.setup import Setup
from tablee.match.stars import Star
from tablee.rules.contract import Game, Move, Refusal, UnreadableMove
from tablee.rules.validation import whole_number


@frozen
class Record:
    setup: Setup
    seed: int  # for the bots, and for shuffles still to come
    moves: tuple[str, ...] = ()
    shuffles: tuple[tuple[str, ...], ...] = ()
    drafts: tuple[str, ...] = ()  # written as moves
    levels: tuple[str | None, ...] = ()  # who plays each seat now, if any was handed over
    # The numbers, from 0, of the moves that a bot or a standing bid played for a person.
    stand_ins: tuple[int, ...] = ()
    standing_bids: tuple[int, ...] | None = None  # those of them that were a standing bid's; None in older files
    weakest: tuple[str | None, ...] = ()  # the weakest level that each seat has had
    practice: bool = False
    id: str = ""  # tells one game from another, so that each is counted once
    stars: tuple[Star, ...] = ()
    resigned: tuple[int, ...] = ()  # the seats whose people have left them to a bot for good
    day: str = ""  # in ISO 8601, for a deal of the day

    @property
    def is_given_up(self) -> bool:
        """Every person has resigned, so the game need not go on, nor keep its secrets."""
        return self.setup.is_left_to_bots_by(self.resigned)

    def levels_now(self) -> tuple[str | None, ...]:
        return self.levels or tuple(seat.level for seat in self.setup.seats)

    def weakest_levels(self) -> tuple[str | None, ...]:
        """None for a seat that began as a person's."""
        first_and_last = zip(self.setup.seats, self.levels_now(), strict=True)
        return self.weakest or tuple(weaker(seat.level, level) for seat, level in first_and_last)

    def standing_bid_numbers(self) -> tuple[int, ...]:
        """An older file does not tell them from a bot's moves, so there every bid or pass is taken for one."""
        if self.standing_bids is not None:
            return self.standing_bids
        if self.setup.game != "boursicocotte":
            return ()
        return tuple(number for number in self.stand_ins if self.moves[number].split()[1] in ("bid", "pass"))

    def seats_stood_in_for(self) -> set[int]:
        by_bots = set(self.stand_ins) - set(self.standing_bid_numbers())
        return {int(self.moves[number].split()[0]) for number in by_bots}


def weaker(level: str | None, other: str | None) -> str | None:
    return min(level, other, key=ALL_LEVELS.index) if level and other else None


def move_line(seat: int, move: Move) -> str:
    return f"{seat} {move}"


def parse_move_line(game: Game, line: str) -> tuple[int, Move] | Refusal:
    words = line.split(maxsplit=1)
    if len(words) < 2 or (seat := whole_number(words[0])) is None:
        return UnreadableMove(line)
    move = game.parse_move(words[1])
    return move if isinstance(move, Refusal) else (seat, move)
