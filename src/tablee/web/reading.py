"""The sheets that are only there to be read: the rules and the log."""

from collections.abc import Iterator
from functools import partial

from tablee.client.client import Client
from tablee.match.rulebook import rulebook_of
from tablee.match.variant import Variant
from tablee.text.language import _
from tablee.text.rulebook import Passage, Section
from tablee.text.wording import wording_for
from tablee.ui.table.illustration import painted
from tablee.ui.table.table import table_class
from tablee.web.pictures import GALLERY, Picture, encoded
from tablee.web.sheet import Block, Choice, Figure, Heading, Sheet, Words

FIGURE_DENSITY = 2
MOST_LOGGED = 300


def rules_sheet(variant: Variant, refusal: str, done: Choice) -> Sheet:
    """It opens at the passage that explains that refusal, if there is one."""
    book = rulebook_of(variant)
    blocks: list[Block] = [Words.plain(book.credit, "help"), Words.plain(book.introduction)]
    for section in book.sections:
        blocks += _section(variant.game, section, book.rule_for(refusal))
    return Sheet(f"rules:{refusal}", book.title, blocks, [done], is_long=True)


def _section(game: str, section: Section, marked: Passage | None) -> Iterator[Block]:
    yield Heading(section.heading)
    if figure := section.figure:
        yield Figure(GALLERY.get((game, figure.name), partial(_figure, game, figure.name)), figure.caption)
    yield from (_passage(passage, "", marked) for passage in section.rules)
    if section.rulings:
        yield Words.plain(section.rulings_heading, "caption")
    yield from (_passage(passage, "ruling", marked) for passage in section.rulings)


def _figure(game: str, name: str) -> Picture:
    return encoded(painted(table_class(game).illustrations[name], 1, FIGURE_DENSITY), FIGURE_DENSITY)


def _passage(passage: Passage, style: str, marked: Passage | None) -> Words:
    is_item = bool(passage.marker) and not style
    text = f"{passage.marker} {passage.text}" if is_item else passage.text
    styles = (style, "item" if is_item else "", "marked" if passage is marked else "")
    return Words(text.split("**"), " ".join(filter(None, styles)))


def log_sheet(client: Client, done: Choice) -> Sheet:
    """The latest first, where a thumb need not scroll to it."""
    wording = wording_for(client.setup.game)
    names = client.setup.names()
    events = reversed(client.steps.log[-MOST_LOGGED:])
    entries = [Words.plain(f"• {line}", "item") for event in events for line in wording.event(event, names)]
    note = _("The latest comes first.") if entries else _("Nothing has happened yet.")
    return Sheet("log", _("Log"), [Words.plain(note, "help"), *entries], [done], is_long=True)
