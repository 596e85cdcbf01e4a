"""The `tablee` command. Only the commands that draw import the interface, and so Qt."""

import multiprocessing
import sys
from collections.abc import Sequence
from importlib.metadata import version

from tablee.cli import arena, demo, home, judge, play
from tablee.cli.arguments import Parser, UsageError


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    parser = Parser(prog="tablee", description="French table games. With no command, opens the home screen.")
    parser.add_argument("--version", action="version", version=f"tablee {version('tablee')}")
    parser.set_defaults(run=home.run)
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, command in (("play", play), ("demo", demo), ("judge", judge), ("arena", arena)):
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        subparser.set_defaults(run=command.run)
        command.add_arguments(subparser)
    try:
        parsed = parser.parse_args(arguments)
        code: int = parsed.run(parsed)
    except UsageError as error:
        print(f"tablee: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return code
