"""The rules page as one table plays the game."""

from attrs import evolve

from tablee.match.variant import Variant
from tablee.text.language import _, current_language
from tablee.text.rulebook import Passage, Rulebook, Section, rulebook_for
from tablee.text.wording import wording_for


def rulebook_of(variant: Variant) -> Rulebook:
    """It opens with what differs from the book, for those who know the game already."""
    book = rulebook_for(variant.game, current_language(), variant.in_force())
    differences = tuple(Passage(line, marker="•") for line in variant.differences())
    if not differences:
        return book
    heading = _("House rules at this table")
    if preset := variant.preset():
        heading = _("At this table: {preset}", preset=wording_for(variant.game).preset_name(preset))
    return evolve(book, sections=(Section(heading, None, differences, "", ()), *book.sections))
