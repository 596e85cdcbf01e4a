"""check a saved game move by move, and print its log and result"""

from argparse import ArgumentParser, Namespace

from tablee.cli.saved import add_file_argument, print_result, read_match
from tablee.registry import manifest_of
from tablee.rules.contract import EVERYTHING, PUBLIC
from tablee.text.language import _
from tablee.text.wording import wording_for


def add_arguments(parser: ArgumentParser) -> None:
    add_file_argument(parser)


def run(arguments: Namespace) -> int:
    match = read_match(arguments)
    wording = wording_for(match.setup.game)
    names = match.setup.names()
    result = match.state.result()
    print(f"{manifest_of(match.setup.game).title} · {', '.join(names)}")
    for event in match.events:
        for line in wording.event(event.seen_by(EVERYTHING if result else PUBLIC), names):
            print(line)
    if result:
        print_result(match.setup, result)
    else:
        print(_("The game is not finished."))
    return 0
