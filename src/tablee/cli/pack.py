"""check Et Toque! tile or theme lists, and print what was read"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from tablee.cli.arguments import add_language_argument
from tablee.control.causes import cause_of
from tablee.text.language import _, current_language, ngettext, set_language


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["check"])
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    add_language_argument(parser)


def run(arguments: Namespace) -> int:
    # Imported here so that other commands start without the game's rules.
    from tablee.control.toque.lists import import_list, is_theme_list, row_of
    from tablee.control.toque.spreadsheet import ListError, read_list
    from tablee.rules.toque.custom import CustomPack

    def lists_themes(path: Path) -> bool:
        with suppress(OSError, ListError):
            return is_theme_list(read_list(path))
        return False

    set_language(arguments.lang or "en")
    custom, failed = CustomPack("check", ""), False
    for path in sorted(arguments.files, key=lists_themes):  # tiles first, since themes may name them
        try:
            imported = import_list(custom, read_list(path))
        except (OSError, ListError) as error:
            print(f"tablee: {path}: {cause_of(error) if isinstance(error, OSError) else error}", file=sys.stderr)
            failed = True
            continue
        custom, count = imported.pack, len(imported.entries)
        tiles, themes = (
            ngettext("{count} tile", "{count} tiles", count),
            ngettext("{count} theme", "{count} themes", count),
        )
        print(f"{path}: {themes if lists_themes(path) else tiles}")
        for entry in imported.entries:
            cells = row_of(custom, entry, current_language())
            print("  " + " | ".join(f"{key}: {', '.join(cell.splitlines())}" for key, cell in cells.items() if cell))
        if imported.ignored:
            print("  " + _("Columns left out: {names}.", names=", ".join(imported.ignored)))
    return int(failed)
