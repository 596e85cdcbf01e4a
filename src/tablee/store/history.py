"""Every finished game, and each player's figures.

The files in `results` and `finished` are the truth. This is an index of them, which can be deleted and made again.
"""

import json
import logging
import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import Any

from attrs import asdict, frozen

from tablee.bots.rating import Rating
from tablee.match.seating import seat_name
from tablee.registry import game_ids, manifest_of
from tablee.rules.validation import Unreadable
from tablee.store.filing import read_played
from tablee.store.library import SUFFIX, Library
from tablee.store.players import FIRST, Household, Player
from tablee.store.results import VERSION, Place, Played
from tablee.store.standing import counted_players, meetings, ratings_after

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 20  # with another program that is writing the index
SCHEMA = """
CREATE TABLE IF NOT EXISTS games (name TEXT PRIMARY KEY, stamp INTEGER, game TEXT, time REAL, played TEXT);
CREATE TABLE IF NOT EXISTS places (
    name TEXT, game TEXT, time REAL, player TEXT, against TEXT, won INTEGER, score INTEGER, day TEXT,
    points REAL, doubt REAL
);
CREATE TABLE IF NOT EXISTS meetings (game TEXT, player TEXT, rival TEXT, lead INTEGER);
CREATE TABLE IF NOT EXISTS edition (edition TEXT);
CREATE INDEX IF NOT EXISTS by_time ON games (time, name, game);
CREATE INDEX IF NOT EXISTS by_player ON places (player, game, time);
"""


@frozen
class Tally:
    against: str
    played: int
    won: int
    best: int | None


@frozen
class Rivalry:
    rival: str
    ahead: int
    behind: int


class History:
    def __init__(self, library: Library) -> None:
        self.unreadable = 0  # files, which are left where they are
        self._library = library
        self._index = sqlite3.connect(":memory:")
        self._is_open = False

    def refresh(self) -> None:
        """Takes in what has changed on disk."""
        try:
            self._open()
            self._catch_up()
        except sqlite3.Error as error:
            self._do_without_the_file(error)

    def backlog(self) -> int:
        """About how many games `refresh` would have to read."""
        on_disk = len(dict(self._stamps()))
        try:
            if index_file(self._library).exists():
                self._open()
            (indexed,) = self._index.execute("SELECT count(*) FROM games").fetchone()
            return on_disk - indexed if self._is_up_to_date() else on_disk
        except sqlite3.Error:
            return on_disk

    def close(self) -> None:
        self._index.close()

    # Questions

    def names(self, game: str | None = None) -> list[str]:
        """The latest first."""
        query = "SELECT name FROM games WHERE :game IS NULL OR game = :game ORDER BY time DESC, name DESC"
        return [name for (name,) in self._rows(query, {"game": game})]

    def played(self, name: str) -> Played | None:
        found = self._rows("SELECT played FROM games WHERE name = ?", (name,))
        return next((_thawed(text) for (text,) in found), None)

    def tallies(self, player: str, game: str) -> dict[str, Tally]:
        query = "SELECT against, count(*), sum(won), max(score) FROM places WHERE player = ? AND game = ? GROUP BY 1"
        return {row[0]: Tally(*row) for row in self._rows(query, (player, game))}

    def rivalries(self, player: str, game: str) -> list[Rivalry]:
        """The most often met first."""
        query = """SELECT rival, sum(lead > 0), sum(lead < 0) FROM meetings WHERE player = ? AND game = ?
            GROUP BY rival ORDER BY count(*) DESC, rival"""
        return [Rivalry(*row) for row in self._rows(query, (player, game))]

    def ratings(self, player: str, game: str) -> list[tuple[float, Rating]]:
        """After each game, with its time. The oldest first."""
        query = """SELECT time, points, doubt FROM places WHERE player = ? AND game = ? AND points IS NOT NULL
            ORDER BY time, name"""
        return [(time, Rating(points, doubt)) for time, points, doubt in self._rows(query, (player, game))]

    def last_game_of(self, player: str) -> str | None:
        query = "SELECT game FROM places WHERE player = ? ORDER BY time DESC LIMIT 1"
        return next((game for (game,) in self._rows(query, (player,))), None)

    def days_of_deals(self, player: str) -> set[date]:
        """Those with a first try that they played to its end."""
        query = "SELECT day FROM places WHERE player = ? AND day != '' AND score IS NOT NULL"
        return {date.fromisoformat(day) for (day,) in self._rows(query, (player,))}

    def household(self) -> Household:
        """As far as the results tell of it, for when its own file is damaged."""
        players: list[Player] = []
        query = "SELECT player, name, max(time) FROM places GROUP BY player ORDER BY 3 DESC"
        for player, name, _time in self._rows(query, ()):
            played = self.played(name)
            place = played.place_of(player) if played else None
            if place and (place.name or player == FIRST) and not Household(tuple(players)).called(place.name):
                players.append(Player(player, seat_name(place.name), place.face))
        return Household(tuple(players)) if players else Household()

    def _rows(self, query: str, facts: Sequence[object] | Mapping[str, object]) -> list[Any]:
        try:
            return self._index.execute(query, facts).fetchall()
        except sqlite3.Error as error:
            self._do_without_the_file(error)
            return self._index.execute(query, facts).fetchall()

    # Keeping up with the files

    def _open(self) -> None:
        if not self._is_open and self._library.folder.is_dir():
            self._is_open = True
            self._reconnect(index_file(self._library))

    def _do_without_the_file(self, error: sqlite3.Error) -> None:
        """An index in memory serves until the program ends."""
        log.info("the index of games is put aside: %s", error)
        self._reconnect(":memory:")
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            with suppress(OSError):
                index_file(self._library).unlink()
        self._catch_up()

    def _reconnect(self, place: Path | str) -> None:
        self._index.close()
        self._index = sqlite3.connect(place, timeout=PATIENCE_SECONDS)

    def _catch_up(self) -> None:
        index = self._index
        index.executescript(SCHEMA)
        with index:
            index.execute("BEGIN IMMEDIATE")  # another window may be doing the same
            self._drop_if_outdated()
            on_disk = dict(self._stamps())
            indexed = dict(index.execute("SELECT name, stamp FROM games"))
            stale = [(name,) for name, stamp in indexed.items() if on_disk.get(name) != stamp]
            index.executemany("DELETE FROM games WHERE name = ?", stale)
            (latest,) = index.execute("SELECT coalesce(max(time), 0) FROM games").fetchone()
            self.unreadable = 0
            times = [self._add(name, stamp) for name, stamp in on_disk.items() if indexed.get(name) != stamp]
            if stale or any(time is not None and time <= latest for time in times):
                index.execute("DELETE FROM places")  # ratings depend on the order of games
                index.execute("DELETE FROM meetings")
                self._count_since(0)
            elif any(times):
                self._count_since(latest)

    def _is_up_to_date(self) -> bool:
        return self._index.execute("SELECT edition FROM edition").fetchall() == [(_edition(),)]

    def _drop_if_outdated(self) -> None:
        if not self._is_up_to_date():
            for table in ("games", "places", "meetings", "edition"):
                self._index.execute(f"DROP TABLE {table}")
            for statement in SCHEMA.split(";"):
                self._index.execute(statement)
            self._index.execute("INSERT INTO edition VALUES (?)", (_edition(),))

    def _stamps(self) -> Iterator[tuple[str, int]]:
        """A result comes after its record, and so takes its place."""
        for folder, suffix in ((self._library.finished, SUFFIX), (self._library.results, ".json")):
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    with suppress(OSError):
                        if entry.name.endswith(suffix) and entry.name.isprintable():
                            yield entry.name.removesuffix(suffix), entry.stat().st_mtime_ns

    def _add(self, name: str, stamp: int) -> float | None:
        """Returns the game's time."""
        try:
            played = read_played(self._library, name)
        except (OSError, Unreadable):
            self.unreadable += 1
            return None
        time = played.when.timestamp()
        row = (name, stamp, played.game, time, json.dumps(asdict(played)))
        self._index.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", row)
        return time

    def _count_since(self, start: float) -> None:
        index = self._index
        ratings: dict[str, dict[str, Rating]] = defaultdict(dict)
        query = "SELECT game, player, points, doubt, max(time) FROM places WHERE points IS NOT NULL GROUP BY 1, 2"
        for game, player, points, doubt, _time in index.execute(query):
            ratings[game][player] = Rating(points, doubt)
        games = index.execute("SELECT name, time, played FROM games WHERE time > ? ORDER BY time, name", (start,))
        for name, time, text in games.fetchall():
            played = _thawed(text)
            changed = ratings_after(played, ratings[played.game])
            ratings[played.game] |= changed
            for place in counted_players(played):
                rating = changed.get(place.player)
                row = (name, played.game, time, place.player, place.against, place.won, place.score, played.day)
                points = (rating.points, rating.doubt) if rating else (None, None)
                index.execute("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, *points))
            met = ((played.game, *meeting) for meeting in meetings(played))
            index.executemany("INSERT INTO meetings VALUES (?, ?, ?, ?)", met)


def index_file(library: Library) -> Path:
    return library.folder / "history.sqlite"


def make_index(library: Library) -> None:
    with closing(History(library)) as history:
        history.refresh()


def _edition() -> str:
    return ascii((SCHEMA, VERSION, [manifest_of(game).marks for game in game_ids()]))


def _thawed(text: str) -> Played:
    """It was checked on its way in."""
    fields = json.loads(text)
    return Played(**fields | {"places": tuple(Place(**place) for place in fields["places"])})
