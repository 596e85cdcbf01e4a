"""Arguments that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from typing import NoReturn

from tablee.registry import game_ids, game_named
from tablee.rules.validation import MAX_NUMBER
from tablee.text.language import LANGUAGE_NAMES


class UsageError(Exception):
    """A bad command line: one line, and exit 2."""


class Failure(Exception):
    """What stops a good command line, such as a file that is no saved game: its cause, and exit 1."""


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def add_game_argument(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=game_ids(), metavar="GAME", help=", ".join(game_ids()))


def add_language_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=list(LANGUAGE_NAMES), help="the language, for this run only")


def seed(text: str) -> int:
    if abs(int(text)) >= MAX_NUMBER:
        raise ArgumentTypeError("a seed lies between -2**63 and 2**63")
    return int(text)


def one_of(counts: Sequence[int]) -> str:
    return f"{', '.join(map(str, counts[:-1]))} or {counts[-1]}"


def checked_players(arguments: Namespace) -> int | None:
    players: int | None = arguments.players
    counts = game_named(arguments.game).player_counts
    if players not in (None, *counts):
        raise UsageError(f"{arguments.game} is for {one_of(counts)} players, not {players}")
    return players
