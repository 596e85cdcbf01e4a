"""What `tablee pack check` does."""

import sys
from collections.abc import Sequence
from pathlib import Path

from tablee.games.toque.packs.entries import Entry, row_of
from tablee.games.toque.packs.grid import ListError
from tablee.games.toque.packs.importing import import_listing
from tablee.games.toque.packs.parsing import listing_of, read_list
from tablee.games.toque.rules.custom import CustomPack
from tablee.store.causes import cause_of
from tablee.text.language import current_language, ngettext


def check_lists(files: Sequence[Path]) -> bool:
    """Prints what each holds, and says whether all could be read."""
    listings = []
    failed = False
    for path in files:
        try:
            listings.append((path, listing_of(read_list(path))))
        except (OSError, ListError) as error:
            _complain(path, error)
            failed = True
    # Tiles first, since themes may name them.
    listings.sort(key=lambda each: sorted({item.is_theme for item in each[1].items}))
    custom = CustomPack("check", "")
    for path, listing in listings:
        try:
            imported = import_listing(custom, listing)
        except ListError as error:
            _complain(path, error)
            failed = True
            continue
        custom = imported.pack
        _print_entries(path, ngettext("{count} tile", "{count} tiles", len(imported.tiles)), imported.tiles, custom)
        _print_entries(path, ngettext("{count} theme", "{count} themes", len(imported.themes)), imported.themes, custom)
        for sentence in imported.left_out.sentences():
            print(f"  {sentence}")
    return not failed


def _print_entries(path: Path, heading: str, entries: Sequence[Entry], custom: CustomPack) -> None:
    if entries:
        print(f"{path}: {heading}")
    for entry in entries:
        _print_row(row_of(custom, entry, current_language()))


def _print_row(cells: dict[str, str]) -> None:
    print("  " + " | ".join(f"{key}: {', '.join(cell.splitlines())}" for key, cell in cells.items() if cell))


def _complain(path: Path, error: Exception) -> None:
    print(f"tablee: {path}: {cause_of(error) if isinstance(error, OSError) else error}", file=sys.stderr)
