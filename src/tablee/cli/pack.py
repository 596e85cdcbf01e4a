"""check Et Toque! tile or theme lists, and print what was read"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablee.cli.arguments import add_language_argument
from tablee.control.causes import cause_of
from tablee.text.language import current_language, ngettext, set_language


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["check"])
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    add_language_argument(parser)


def run(arguments: Namespace) -> int:
    # Imported here so that other commands start without the game's rules.
    from tablee.control.toque.grid import ListError
    from tablee.control.toque.listing import listing_of, read_list
    from tablee.control.toque.lists import import_listing, row_of
    from tablee.rules.toque.custom import CustomPack

    set_language(arguments.lang or "en")
    listings = []
    failed = False
    for path in arguments.files:
        try:
            listings.append((path, listing_of(read_list(path))))
        except (OSError, ListError) as error:
            _complain(path, error)
            failed = True
    # Tiles first, since themes may name them.
    listings.sort(key=lambda each: sorted({record.is_theme for record in each[1].records}))
    custom = CustomPack("check", "")
    for path, listing in listings:
        try:
            imported = import_listing(custom, listing)
        except ListError as error:
            _complain(path, error)
            failed = True
            continue
        custom = imported.pack
        for heading, entries in (
            (ngettext("{count} tile", "{count} tiles", len(imported.tiles)), imported.tiles),
            (ngettext("{count} theme", "{count} themes", len(imported.themes)), imported.themes),
        ):
            if entries:
                print(f"{path}: {heading}")
            for entry in entries:
                _print_row(row_of(custom, entry, current_language()))
        for sentence in imported.left_out.sentences():
            print(f"  {sentence}")
    return int(failed)


def _print_row(cells: dict[str, str]) -> None:
    print("  " + " | ".join(f"{key}: {', '.join(cell.splitlines())}" for key, cell in cells.items() if cell))


def _complain(path: Path, error: Exception) -> None:
    print(f"tablee: {path}: {cause_of(error) if isinstance(error, OSError) else error}", file=sys.stderr)
