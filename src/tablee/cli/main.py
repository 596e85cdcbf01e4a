"""The `tablee` command. Only the commands that draw import the interface, and so Qt."""

import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import takewhile
from pathlib import Path

from tablee import __version__

VERBOSE = "--verbose"


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import_module("multiprocessing").freeze_support()
    arguments = sys.argv[1:] if arguments is None else arguments
    options = takewhile(lambda argument: argument != "--", arguments)
    if VERBOSE in options:  # taken out here, or `--ver` would no longer be short for `--version`
        place = arguments.index(VERBOSE)
        arguments = [*arguments[:place], *arguments[place + 1 :]]
        _log_everything()
    # Each branch imports its own, since the home screen should not wait for every command to load.
    if len(arguments) == 1 and arguments[0].lower().endswith(".tablee"):
        from tablee.cli.open import open_in_window

        return open_in_window(Path(arguments[0]))  # as a file manager asks, with no terminal to show an error in
    if arguments:
        from tablee.cli.commands import run_command

        return run_command(arguments)
    from tablee.ui.app.application import run_window

    return run_window()


def _log_everything() -> None:
    import logging

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("tablee").setLevel(logging.DEBUG)
    logging.getLogger(__name__).info("Tablée %s, on Python %s", __version__, sys.version.split()[0])
