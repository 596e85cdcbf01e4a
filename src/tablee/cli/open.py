"""resume or review a saved game"""

from argparse import ArgumentParser, Namespace

from tablee.cli.saved import add_file_argument, read_match


def add_arguments(parser: ArgumentParser) -> None:
    add_file_argument(parser)


def run(arguments: Namespace) -> int:
    read_match(arguments)  # a bad file is refused before any window opens
    from tablee.ui.application import run_window

    return run_window(lambda window: window.open_file(arguments.file), arguments.lang)
