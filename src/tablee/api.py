"""The public Python API: start a game, list and play moves, write a bot. docs/api.md is its manual.

Moves and positions are in the referee's notation, so that nothing here ties a program to the engines' classes.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Sized
from numbers import Integral
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from attrs import evolve

from tablee.bots.contract import ALL_LEVELS, Question
from tablee.match.match import Match
from tablee.match.setup import check_setup, quick_setup
from tablee.registry import game_ids, game_named
from tablee.rules import contract
from tablee.rules.chance import Chance, fresh_seed
from tablee.rules.validation import MAX_NUMBER, require
from tablee.store.game_file import read_record, write_record
from tablee.text.wording import refusal_for_programs

__all__ = ["GAMES", "LEVELS", "Bot", "Game", "Position", "Refused", "View", "built_in"]

GAMES: tuple[str, ...] = game_ids()
LEVELS: tuple[str, ...] = ALL_LEVELS


class Refused(ValueError):
    """A move that the rules do not allow. `code` is the referee's, and the message says why."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


class View:
    """All that one seat may know. It does not change as the game goes on."""

    def __init__(self, game: str, view: contract.View) -> None:
        self._game = game
        self._view = view

    @property
    def game(self) -> str:
        return self._game

    @property
    def seat(self) -> int:
        return self._view.seat

    def moves(self) -> list[str]:
        return Position(self._game, game_named(self._game).stand_in(self._view), Chance(0)).moves(self.seat)

    def sample(self, rng: Random) -> Position:
        """A whole position that fits the view, with the hidden things dealt at random."""
        _require_random(rng)
        return Position(self._game, game_named(self._game).sample(self._view, rng), Chance(rng.getrandbits(32)))


Bot = Callable[[View, Random], str]


class Position:
    """A game at some moment, secrets included."""

    def __init__(self, game: str, state: contract.State, chance: Chance) -> None:
        self._game = game
        self._state = state
        self._chance = chance

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that may act now; none once the game is over."""
        return self._state.actors()

    @property
    def scores(self) -> tuple[int, ...] | None:
        result = self._state.result()
        return result.scores if result else None

    @property
    def winners(self) -> tuple[int, ...]:
        result = self._state.result()
        return result.winners if result else ()

    def moves(self, seat: int) -> list[str]:
        """The seat's legal moves, or a sensible few where they are too many. None if it is not due."""
        return [str(move) for move in self._state.moves(int(seat))] if seat in self.due else []

    def play(self, seat: int, move: str) -> None:
        """Raises `Refused`, and then changes nothing."""
        seat = _whole(seat, "a seat")
        require(isinstance(move, str), f"a move is text, not {move!r:.40}")
        parsed = game_named(self._game).parse_move(move)
        if isinstance(parsed, contract.Refusal):
            raise self._refused(parsed)
        if refusal := self._state.check(seat, parsed):
            raise self._refused(refusal)
        self._apply(seat, parsed)

    def play_out(self, bots: Sequence[Bot], rng: Random) -> None:
        """Plays to the end, with a bot for each seat."""
        require(isinstance(bots, Sized) and hasattr(bots, "__getitem__"), f"bots is a list, not {bots!r:.40}")
        require(len(bots) == self._state.players, f"{self._state.players} seats need as many bots, not {len(bots)}")
        while self.due:
            seat = self.due[0]
            require(callable(bots[seat]), f"a bot is a function, not {bots[seat]!r:.40}")
            self.play(seat, bots[seat](self.view(seat), rng))

    def view(self, seat: int) -> View:
        require(seat in range(self._state.players), f"there is no seat {seat!r}")
        return View(self._game, self._state.view(int(seat)))

    def notation(self) -> dict[str, Any]:
        """As the referee writes a position."""
        return self._state.position()

    def _apply(self, seat: int, move: contract.Move) -> None:
        self._state.apply(seat, move, self._chance)

    def _refused(self, refusal: contract.Refusal) -> Refused:
        return Refused(refusal_for_programs(self._game, refusal, self._state.players), refusal.code)


class Game(Position):
    """A position that remembers how it came about, and so can be saved."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        seed: int | None = None,
        options: Mapping[str, int | str] | None = None,
    ) -> None:
        """Raises `ValueError` for a game, a number of players or an option that does not exist."""
        seed = fresh_seed() if seed is None else seed
        require(type(seed) is int and abs(seed) < MAX_NUMBER, "a seed is a whole number between -2**63 and 2**63")
        players = None if players is None else _whole(players, "a number of players")
        require(players in (None, *game_named(game).player_counts), f"{game} is not played by {players!r}")
        setup = evolve(quick_setup(game, Random(seed), players), options=_choices(options or {}))
        check_setup(setup)
        self._follow(Match(setup, seed))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Game:
        """Raises `OSError`, or `ValueError` with the cause for a damaged file."""
        game = cls.__new__(cls)
        game._follow(Match.replayed(read_record(_path(path))))
        return game

    def save(self, path: str | PathLike[str]) -> None:
        write_record(_path(path), self._match.record())

    def _follow(self, match: Match) -> None:
        self._match = match
        self._game = match.setup.game
        self._state = match.state

    def _apply(self, seat: int, move: contract.Move) -> None:
        self._match.play(seat, move)


def built_in(level: str) -> Bot:
    """One of Tablée's own bots, for any game."""
    require(level in LEVELS, f"unknown level {level!r}: choose from {', '.join(LEVELS)}")

    def bot(view: View, rng: Random) -> str:
        require(isinstance(view, View), f"a bot takes a View, not {view!r:.40}")
        _require_random(rng)
        require(view.seat in view._view.actors, f"seat {view.seat} is not due")
        return str(Question(view.game, level, view._view, str(rng.getrandbits(64)))())

    return bot


def _whole(number: object, meaning: str) -> int:
    """NumPy's whole numbers are welcome, but 5.0 or True would be saved as something that cannot be loaded."""
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise ValueError(f"{meaning} is a whole number, not {number!r:.40}")
    return int(number)


def _choices(options: Mapping[str, int | str]) -> dict[str, int | str]:
    try:
        given = dict(options)
    except (TypeError, ValueError):
        raise ValueError(f"options is a dictionary, not {options!r:.40}") from None
    return {
        key: str.__str__(choice) if isinstance(choice, str) else _whole(choice, f"option {key!r:.40}, if not text,")
        for key, choice in given.items()
    }


def _path(path: str | PathLike[str]) -> Path:
    try:
        return Path(path)
    except TypeError:
        raise ValueError(f"{path!r:.40} is not a path") from None


def _require_random(rng: Random) -> None:
    require(hasattr(rng, "getrandbits"), f"rng is a random.Random, not {rng!r:.40}")
