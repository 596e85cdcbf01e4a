"""watch bots play a whole game"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablee.cli.arguments import UsageError
from tablee.cli.saved import print_result
from tablee.cli.table import add_table_arguments, table_setup
from tablee.match.setup import DEFAULT_LEVEL
from tablee.store.game_file import write_record
from tablee.text.language import _


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="run off screen, and write pictures and game.json here")


def run(arguments: Namespace) -> int:
    setup = table_setup(arguments, DEFAULT_LEVEL, people=0)
    if arguments.out is None:
        from tablee.ui.app.application import run_window

        return run_window(lambda bistro: bistro.start_game(setup, arguments.seed), arguments.lang)

    from tablee.ui.app.demo import photograph_game

    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        record, result = photograph_game(setup, arguments.seed, arguments.lang, arguments.out)
        write_record(arguments.out / "game.json", record)
    except OSError as error:
        raise UsageError(f"cannot write to {arguments.out}: {error.strerror or error}") from None
    print_result(setup, result)
    print(_("The pictures and game.json are in {folder}", folder=arguments.out.resolve()))
    return 0
