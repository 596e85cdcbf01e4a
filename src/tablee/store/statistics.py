"""How finished games went, for the people who played them."""

from collections.abc import Iterable

from attrs import frozen

from tablee.bots.contract import ALL_LEVELS
from tablee.match.record import Record
from tablee.rules.contract import Result

FORMAT = "tablee-result"
VERSION = 1
NO_BOTS = "people"


@frozen
class Played:
    game: str
    level: str  # of the strongest rival bot, each taken at the weakest level that it had; or NO_BOTS
    won: bool
    score: int
    finished: str  # in ISO 8601


@frozen
class Tally:
    level: str
    played: int
    won: int
    best: int


def played_from(record: Record, result: Result | None, finished: str) -> Played | None:
    """Practice does not count, nor guests, nor anyone for whom a bot stood in. Several people count as their best.

    To resign is to lose, with no score.
    """
    helped = record.seats_stood_in_for()
    own = record.setup.seats_of(0)
    seats = [seat for seat in own if seat not in helped and not record.levels_now()[seat]]
    resigned = [seat for seat in own if seat in record.resigned]
    if record.practice or not (seats or resigned):
        return None
    won = result is not None and any(seat in result.winners for seat in seats)
    score = max((result.scores[seat] for seat in seats if result), default=0)
    return Played(record.setup.game, _level_against(record, seats or resigned), won, score, finished)


def _level_against(record: Record, people: list[int]) -> str:
    teams = record.setup.teams()
    rivals = (seat for team in teams if not set(people) <= set(team) for seat in team)
    levels = (record.weakest_levels()[seat] for seat in rivals)
    return max(filter(None, levels), key=ALL_LEVELS.index, default=NO_BOTS)


def tallies(games: Iterable[Played]) -> list[Tally]:
    by_level: dict[str, list[Played]] = {level: [] for level in (*ALL_LEVELS, NO_BOTS)}
    for game in games:
        by_level[game.level].append(game)
    return [
        Tally(level, len(played), sum(game.won for game in played), max(game.score for game in played))
        for level, played in by_level.items()
        if played
    ]
