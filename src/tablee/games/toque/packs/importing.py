"""Adds what a list holds to a pack."""

from collections.abc import Mapping, Sequence

from attrs import evolve, frozen

from tablee.games.toque.packs.entries import Entry, entry_from, find_entry, row_of, with_entry
from tablee.games.toque.packs.grid import ListError
from tablee.games.toque.packs.parsing import Item, LeftOut, Listing, quoted
from tablee.games.toque.rules.custom import CustomPack, CustomTheme, CustomTile
from tablee.text.language import _, current_language


@frozen
class Imported:
    pack: CustomPack  # with the list's entries in it
    tiles: Sequence[CustomTile]
    themes: Sequence[CustomTheme]
    left_out: LeftOut


def import_listing(custom: CustomPack, listing: Listing) -> Imported:
    """Adds every item, or raises `ListError` and adds none. A word or a title that the pack has is updated."""
    entries: list[Entry] = []
    repeats = []
    firsts: dict[tuple[bool, str], Item] = {}
    for item in sorted(listing.items, key=lambda each: each.is_theme):  # tiles first, since themes may name them
        text = item.cells["title" if item.is_theme else "word"]
        spelling = " ".join(text.casefold().split())
        first = firsts.setdefault((item.is_theme, spelling), item)
        if first is not item:
            if not _details(item).items() <= _details(first).items():
                raise ListError(_("it repeats {place} with other details", place=first.place), item.place)
            repeats.append(quoted(text, item.place))
            continue
        try:
            entry = _updated(custom, item.cells)
            custom = with_entry(custom, entry)
        except ListError as error:
            raise ListError(str(error), item.place) from None
        entries.append(entry)
    return Imported(
        custom,
        tiles=[entry for entry in entries if isinstance(entry, CustomTile)],
        themes=[entry for entry in entries if isinstance(entry, CustomTheme)],
        left_out=evolve(listing.left_out, repeats=repeats),
    )


def _details(item: Item) -> dict[str, str]:
    return {key: cell.casefold() for key, cell in item.cells.items() if cell and key not in ("word", "title")}


def _updated(custom: CustomPack, row: Mapping[str, str]) -> Entry:
    """In an entry that the pack has, whatever the list has no column for stays as it is."""
    entry = entry_from(custom, row)
    known = find_entry(custom, entry.id)
    return entry_from(custom, {**row_of(custom, known, current_language()), **row}) if known else entry
