"""How a game ended, for everyone who sat at it."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from attrs import Factory, evolve, frozen

from tablee.bots.contract import ALL_LEVELS
from tablee.match.record import Record
from tablee.match.setup import MAX_NAME, REGULARS
from tablee.match.variant import Variant, check_variant
from tablee.registry import manifest_of
from tablee.rules.contract import Choice, Result
from tablee.rules.validation import YEARS, Unreadable, is_a_day, plain_text, require
from tablee.store.players import FIRST
from tablee.store.storage import read_any_version, write_file

FORMAT = "tablee-result"
VERSION = 2
NO_BOTS = "people"


@frozen(kw_only=True)
class Place:
    """One person or one bot, even if they played two seats."""

    name: str = ""
    face: str = ""
    level: str | None = None  # the weakest that a bot had; None for a person
    player: str = ""  # a person's id, if the household knows them
    team: int = 0
    seats: int = 1
    score: int | None = None  # None for someone who resigned, and for all if the game was given up
    won: bool = False
    resigned: bool = False
    was_helped: bool = False  # a bot played some of a person's moves
    counts: bool = False  # in that person's figures
    against: str = NO_BOTS  # the level of their strongest rival bot


@frozen(kw_only=True)
class Played:
    game: str
    finished: str  # in ISO 8601
    places: tuple[Place, ...]  # only one, if nothing more is known of the game
    options: dict[str, Choice] = Factory(dict)
    is_practice: bool = False
    day: str = ""  # whose deal it was

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.finished).astimezone()

    @property
    def seat_count(self) -> int:
        return sum(place.seats for place in self.places)

    def place_of(self, player: str) -> Place | None:
        return next((place for place in self.places if place.player == player), None)

    def uncounted(self) -> "Played":
        return evolve(self, places=tuple(evolve(place, counts=False) for place in self.places))


@frozen
class Summary:
    """Version 1, which spoke for all the people at one screen, as the best of them."""

    game: str
    level: str
    won: bool
    score: int
    finished: str


def played_from(record: Record, result: Result | None, finished: str, players: Mapping[int, str]) -> Played:
    """`players` gives the id of whoever has each seat. One that was given up has no result."""
    setup = record.setup
    own_seats = (number for number, seat in enumerate(setup.seats) if seat.held_by is None)
    return Played(
        game=setup.game,
        finished=finished,
        places=tuple(_place(record, result, number, players.get(number, "")) for number in own_seats),
        options=setup.options,
        is_practice=record.practice,
        day=record.day,
    )


def _place(record: Record, result: Result | None, number: int, player: str) -> Place:
    """Practice does not count, nor a game in which a bot stood in. To resign is to lose, with no score."""
    setup = record.setup
    seat = setup.seats[number]
    seats = setup.seats_with(number)
    has_resigned = number in record.resigned
    was_helped = any(each in record.seats_stood_in_for() or record.levels_now()[each] for each in seats)
    has_played_it_out = result is not None and not was_helped
    team = next(index for index, team in enumerate(setup.teams()) if number in team)
    rivals = (level for other, level in enumerate(record.weakest_levels()) if other not in setup.teams()[team])
    return Place(
        name=seat.name,
        face=seat.portrait,
        level=record.weakest_levels()[number],
        player=player,
        team=team,
        seats=len(seats),
        score=result.scores[number] if result and not has_resigned else None,
        won=result is not None and number in result.winners and not has_resigned,
        resigned=has_resigned,
        was_helped=was_helped and seat.level is None and not has_resigned,
        counts=seat.level is None and not record.practice and (has_resigned or has_played_it_out),
        against=max(filter(None, rivals), key=ALL_LEVELS.index, default=NO_BOTS),
    )


def upgraded(summary: Summary, record: Record | None, result: Result | None) -> Played:
    """It goes to the first player just as it was stored. The game's record, if there is one, tells who else played."""
    facts = Place(player=FIRST, score=summary.score, won=summary.won, counts=True, against=summary.level)
    bare = Played(game=summary.game, finished=summary.finished, places=(facts,))
    own_seats = record.setup.own_seats_of(0) if record and record.setup.game == summary.game else ()
    if record is None or not own_seats:
        return bare
    places = {seat: _place(record, result, seat, "") for seat in own_seats}
    best = max(places, key=lambda seat: (places[seat].counts, places[seat].score or 0))
    played = played_from(record, result, summary.finished, {best: FIRST})

    def as_stored(place: Place) -> Place:
        score = None if place.score is None else summary.score
        return evolve(place, score=score, won=summary.won, counts=True, against=summary.level)

    return evolve(played, places=tuple(as_stored(place) if place.player else place for place in played.places))


def write_result(path: Path, played: Played) -> None:
    write_file(path, FORMAT, VERSION, played)


def read_result(path: Path) -> Played | Summary:
    """Raises `OSError`, or `Unreadable` with the cause."""
    stored: Played | Summary = read_any_version(path, FORMAT, (Summary, Played))
    _check(upgraded(stored, None, None) if isinstance(stored, Summary) else stored)
    return stored


def _check(played: Played) -> None:
    manifest_of(played.game)
    try:
        year = datetime.fromisoformat(played.finished).year
    except ValueError:
        raise Unreadable("finished is no time in ISO 8601") from None
    require(year in YEARS and (not played.day or is_a_day(played.day)), "a date is impossible")
    require(played.places, "places lists nobody")
    if played.options or played.seat_count > 1:
        check_variant(Variant(played.game, played.seat_count, played.options))
    ids = [place.player for place in played.places if place.player]
    require(len(set(ids)) == len(ids), "a player has two places")
    for place in played.places:
        require(place.level in (None, *ALL_LEVELS) and place.against in (*ALL_LEVELS, NO_BOTS), "an unknown level")
        require(place.seats >= 1 and (place.score or 0) >= 0, "an impossible result")
        require(place.face in ("", *REGULARS), f"unknown face {place.face!r:.40}")
        require(len(place.name) <= MAX_NAME and place.name == plain_text(place.name), "a name cannot be shown")
