"""Reads the pages of resources/rules, which are plain Markdown with one paragraph or item a line.

# Title
*Credit*
An introduction.
## A section
<!-- picture NAME: Its caption. -->
A paragraph, or an item of a list, with **strong** words. <!-- refuses: code code -->
> **The heading of the rulings**
> - A ruling. <!-- refuses: code -->
"""

import re
from collections.abc import Iterator
from functools import cache

from attrs import frozen

from tablee.registry import manifest_of
from tablee.text.language import typeset

_PICTURE = re.compile(r"<!-- picture ([\w-]+): (.+) -->")
_RULINGS_HEADING = re.compile(r"> \*\*(.+)\*\*")
_PASSAGE = re.compile(r"(?:> )?(?:(-|\d+\.) )?([^<>#]+?)(?: <!-- refuses: ([a-z -]+) -->)?")


@frozen
class Passage:
    """A paragraph, an item or a ruling."""

    text: str  # strong words are between double stars
    marker: str = ""  # an item's bullet or number
    refuses: tuple[str, ...] = ()  # the codes of the refusals that it explains

    @property
    def plain(self) -> str:
        return self.text.replace("**", "")


@frozen
class Figure:
    name: str
    caption: str


@frozen
class Section:
    heading: str
    figure: Figure | None
    rules: tuple[Passage, ...]
    rulings_heading: str
    rulings: tuple[Passage, ...]

    @property
    def passages(self) -> tuple[Passage, ...]:
        return self.rules + self.rulings


@frozen
class Rulebook:
    title: str
    credit: str
    introduction: str
    sections: tuple[Section, ...]

    def passages(self) -> Iterator[Passage]:
        return (passage for section in self.sections for passage in section.passages)

    def rule_for(self, code: str) -> Passage | None:
        return next((passage for passage in self.passages() if code in passage.refuses), None)


@cache
def rulebook_for(game_id: str, language: str) -> Rulebook:
    page = manifest_of(game_id).resources / "rules" / f"{game_id}.{language}.md"
    return parse_rulebook(page.read_text("utf-8"), language)


def parse_rulebook(page: str, language: str) -> Rulebook:
    opening, *sections = (_lines(part) for part in page.split("\n## "))
    title, credit, *introduction = opening
    return Rulebook(
        title.removeprefix("# "),
        _typeset(credit.strip("*"), language),
        _typeset(" ".join(introduction), language),
        tuple(_section(heading, lines, language) for heading, *lines in sections),
    )


def _lines(part: str) -> list[str]:
    return [line.strip() for line in part.splitlines() if line.strip("> ")]


def _section(heading: str, lines: list[str], language: str) -> Section:
    figure = None
    rulings_heading = ""
    rules: list[Passage] = []
    rulings: list[Passage] = []
    for line in lines:
        if not figure and (found := _PICTURE.fullmatch(line)):
            figure = Figure(found[1], _typeset(found[2], language))
        elif found := _RULINGS_HEADING.fullmatch(line):
            rulings_heading = _typeset(found[1], language)
        elif found := _PASSAGE.fullmatch(line):
            marker, text, codes = found.groups("")
            passage = Passage(_typeset(text, language), marker.replace("-", "•"), tuple(codes.split()))
            if line.startswith(">"):
                rulings.append(passage)
            else:
                rules.append(passage)
        else:
            raise ValueError(f"cannot read this line of “{heading}”: {line}")
    return Section(_typeset(heading, language), figure, tuple(rules), rulings_heading, tuple(rulings))


def _typeset(text: str, language: str) -> str:
    """Prose also has semicolons and board sizes, which must not be split at the end of a line."""
    return re.sub(r" (?=[;×])|(?<=×) ", "\u00a0", typeset(text, language))
