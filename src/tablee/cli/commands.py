"""Reads the command line, and runs its command."""

import errno
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tablee import __version__
from tablee.cli.arguments import Failure, Parser, UsageError

log = logging.getLogger(__name__)

COMMANDS = ("play", "join", "serve", "demo", "open", "replay", "judge", "pack", "arena", "bench")


def _parser() -> Parser:
    parser = Parser(
        prog="tablee",
        description="French table games. With no command, opens the home screen.",
        epilog="--verbose, with any command or none, logs what the program does to standard error.",
    )
    parser.add_argument("--version", action="version", version=f"tablee {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in COMMANDS:
        command = import_module(f"tablee.cli.{name}")
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        subparser.set_defaults(run=command.run)
        command.add_arguments(subparser)
    return parser


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return is_windows_way or isinstance(error, BrokenPipeError)


def run_command(arguments: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may hold letters that the terminal lacks
    try:
        parsed = _parser().parse_args(arguments)
        log.info("running %s", parsed.run.__module__)  # not the arguments, among which may be a seed
        code: int = parsed.run(parsed)
        print(end="", flush=True)
    except (UsageError, Failure) as error:
        print(f"tablee: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # The reader has left; without this, Python complains as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return code
