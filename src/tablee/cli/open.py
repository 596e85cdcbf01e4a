"""resume or review a saved game"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablee.cli.saved import add_file_argument, read_match


def add_arguments(parser: ArgumentParser) -> None:
    add_file_argument(parser)


def run(arguments: Namespace) -> int:
    read_match(arguments)  # a bad file is refused before any window opens
    return open_in_window(arguments.file, arguments.lang)


def open_in_window(path: Path, language: str | None = None) -> int:
    from tablee.ui.app.application import run_window

    return run_window(lambda bistro: bistro.open_file(path), language)
