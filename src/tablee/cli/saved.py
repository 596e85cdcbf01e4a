"""What the commands that deal with whole games share."""

import unicodedata
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablee.cli.arguments import Failure, UsageError, add_language_argument
from tablee.match.match import Match
from tablee.match.setup import Setup
from tablee.rules.contract import Result
from tablee.rules.validation import Unreadable
from tablee.store.causes import cannot_open
from tablee.store.game_file import read_record
from tablee.text.language import set_language
from tablee.text.wording import wording_for


def add_file_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_language_argument(parser)


def read_match(arguments: Namespace) -> Match:
    set_language(arguments.lang or "en")
    try:
        return Match.replayed(read_record(arguments.file))
    except (OSError, Unreadable) as error:
        kind = UsageError if isinstance(error, FileNotFoundError | IsADirectoryError) else Failure
        raise kind(cannot_open(arguments.file, error)) from None


def print_result(setup: Setup, result: Result) -> None:
    wording = wording_for(setup.game)
    names = setup.names()
    widest = max(map(_columns, names))
    for name, score in zip(names, result.scores, strict=True):
        padding = " " * (widest - _columns(name))
        print(f"{name}{padding}  {wording.score(score)}")
    print(wording.verdict(result, names))


def _columns(text: str) -> int:
    """In a terminal, where isolates and combining accents take none, and an ideogram two."""
    spacing = (letter for letter in text if unicodedata.category(letter) not in ("Cf", "Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1 for letter in spacing)
