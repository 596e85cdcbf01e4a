"""Reads the pages of resources/rules, which are plain Markdown with one paragraph or item a line.

# Title
*Credit*
An introduction.
## A section
<!-- picture NAME: Its caption. -->
A paragraph, or an item of a list, with **strong** words. <!-- refuses: code code -->
> **The heading of the rulings**
> - A ruling. <!-- refuses: code -->
> <!-- instead if key=value: What the line above says under that house rule, or nothing to leave it out. -->
> <!-- also if key=value|value key=value: One more line of its kind. | refuses: code -->

So a page reads as the book's rules wherever comments are hidden.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from attrs import frozen

from tablee.registry import manifest_of
from tablee.rules.contract import Choice
from tablee.text.language import typeset

_PICTURE = re.compile(r"<!-- picture ([\w-]+): (.+) -->")
_RULINGS_HEADING = re.compile(r"> \*\*(.+)\*\*")
_PASSAGE = re.compile(r"(?:> )?(?:(-|\d+\.) )?([^<>#]+?)(?: <!-- refuses: ([a-z -]+) -->)?")
_VARIANT = re.compile(r"(?:> )?<!-- (instead|also) if ([^:]+): ?(.*?)(?: \| refuses: ([a-z -]+))? -->")
_AROUND_WORDS = re.compile(r"((?:> )?(?:- |\d+\. )?).*?(?: <!-- refuses: ([a-z -]+) -->)?")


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


def rulebook_for(game_id: str, language: str, in_force: Mapping[str, Choice] | None = None) -> Rulebook:
    return _rulebook(game_id, language, tuple(f"{key}={choice}" for key, choice in (in_force or {}).items()))


@lru_cache(maxsize=32)
def _rulebook(game_id: str, language: str, in_force: tuple[str, ...]) -> Rulebook:
    page = manifest_of(game_id).resources / "rules" / f"{game_id}.{language}.md"
    return parse_rulebook("\n".join(_as_played(page.read_text("utf-8").splitlines(), in_force)), language)


def _as_played(lines: Sequence[str], in_force: Sequence[str]) -> list[str]:
    """Of several lines that could stand instead of the book's, the last does."""
    played: list[str] = []
    book_line = ""
    place = 0
    for line in lines:
        if not (variant := _VARIANT.fullmatch(line)):
            book_line = line
            place = len(played)
            played.append(line)
            continue
        kind, conditions, words, codes = variant.groups("")
        if not all(_holds(condition, in_force) for condition in conditions.split()):
            continue
        if kind == "instead":
            played[place] = _in_place_of(book_line, words, codes, keeps_codes=True)
        else:
            played.append(_in_place_of(book_line, words, codes, keeps_codes=False))
    return played


def _holds(condition: str, in_force: Sequence[str]) -> bool:
    key, _sign, choices = condition.partition("=")
    return any(f"{key}={choice}" in in_force for choice in choices.split("|"))


def _in_place_of(book_line: str, words: str, codes: str, *, keeps_codes: bool) -> str:
    around = _AROUND_WORDS.fullmatch(book_line)
    assert around
    opening, book_codes = around.groups("")
    refuses = f"{book_codes if keeps_codes else ''} {codes}".strip()
    ending = f" <!-- refuses: {refuses} -->" if refuses else ""
    return f"{opening}{words}{ending}" if words else ""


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
