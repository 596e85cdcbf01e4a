"""check Et Toque! tile or theme lists, and print what was read"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablee.cli.arguments import add_language_argument
from tablee.registry import game_ids, part_of
from tablee.text.language import set_language


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["check"])
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    add_language_argument(parser)


def run(arguments: Namespace) -> int:
    set_language(arguments.lang or "en")
    check_lists = next(filter(None, (part_of(game, "list_checker") for game in game_ids())))
    return 0 if check_lists(arguments.files) else 1
