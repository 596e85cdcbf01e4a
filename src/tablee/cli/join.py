"""take a seat at someone's table"""

from argparse import ArgumentParser, Namespace

from tablee.cli.arguments import UsageError, add_language_argument
from tablee.rules.validation import Unreadable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("address", metavar="ADDRESS", help="as the host's screen shows it")
    parser.add_argument("--name", metavar="NAME", help="what the others will call you")
    add_language_argument(parser)


def run(arguments: Namespace) -> int:
    from tablee.net.address import read_address

    try:
        address = read_address(arguments.address)
    except Unreadable as error:
        raise UsageError(f"that is no table's address: {error}") from None
    from tablee.ui.app.application import run_window

    return run_window(lambda bistro: bistro.staff.evenings.join(address, arguments.name), arguments.lang)
