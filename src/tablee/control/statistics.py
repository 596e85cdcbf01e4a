"""How finished games went, for the people who played them."""

from collections.abc import Iterable

from attrs import frozen

from tablee.bots.contract import ALL_LEVELS
from tablee.control.record import Record
from tablee.rules.contract import Result

FORMAT = "tablee-result"
VERSION = 1
NO_BOTS = "people"


@frozen
class Played:
    game: str
    level: str  # of the strongest bot at the table, or NO_BOTS
    won: bool
    score: int
    finished: str  # in ISO 8601


@frozen
class Tally:
    level: str
    played: int
    won: int
    best: int


def played_from(record: Record, result: Result, finished: str) -> Played | None:
    """Practice does not count, nor a game that bots finished. Several people count as their best."""
    seats = [seat for seat in record.setup.people if not record.levels_now()[seat]]
    if record.practice or not seats:
        return None
    level = max(filter(None, record.levels_now()), key=ALL_LEVELS.index, default=NO_BOTS)
    won = any(seat in result.winners for seat in seats)
    return Played(record.setup.game, level, won, max(result.scores[seat] for seat in seats), finished)


def tallies(games: Iterable[Played]) -> list[Tally]:
    by_level: dict[str, list[Played]] = {level: [] for level in (*ALL_LEVELS, NO_BOTS)}
    for game in games:
        by_level[game.level].append(game)
    return [
        Tally(level, len(played), sum(game.won for game in played), max(game.score for game in played))
        for level, played in by_level.items()
        if played
    ]
