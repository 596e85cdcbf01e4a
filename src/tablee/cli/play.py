"""go straight to a table"""

from argparse import ArgumentParser, Namespace

from tablee.bots.contract import ALL_LEVELS
from tablee.cli.table import add_table_arguments, table_setup
from tablee.match.setup import DEFAULT_LEVEL


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.set_defaults(seed=None)  # so that it deals what has not been seen lately
    parser.add_argument("--level", choices=ALL_LEVELS, default=DEFAULT_LEVEL, help="how well the bots play")


def run(arguments: Namespace) -> int:
    setup = table_setup(arguments, arguments.level, people=1)
    from tablee.ui.app.application import run_window

    return run_window(lambda bistro: bistro.start_game(setup, arguments.seed), arguments.lang)
