"""A rulebook as Qt's rich text, which knows tables but no other way to set things side by side."""

import re
from collections.abc import Sequence
from html import escape

from attrs import frozen
from PySide6.QtCore import QSize

from tablee.text.rulebook import Figure, Passage, Rulebook, Section
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, SMALL, Face

RULINGS_PAPER = palette.mixed(palette.CREAM, palette.PARCHMENT, 0.7)
HIGHLIGHT = palette.lighter(palette.GLOW, 0.35)


@frozen
class RulesMarkup:
    book: Rulebook
    marked: Passage | None
    text_size: int
    picture_size: QSize
    is_narrow: bool = False  # so that a picture goes above its words

    def html(self) -> str:
        style = f"font-family: '{Face.ITALIC.family}'; font-style: italic; font-size: {self._px(LARGE - 1)}px"
        introduction = f'<p style="{style}; margin: 0">{escape(self.book.introduction)}</p>'
        return introduction + "".join(map(self._section, self.book.sections))

    def _px(self, size: float) -> int:
        """A size that suits body text, brought to the size that the text has now."""
        return max(1, round(size * self.text_size / BODY))

    def _section(self, section: Section) -> str:
        style = (
            f"font-family: '{Face.SERIF.family}'; font-weight: 700; font-size: {self._px(HEADING)}px;"
            f"color: {palette.WALNUT}; margin: {self._px(18)}px 0 {self._px(4)}px 0"
        )
        words = "".join(map(self._passage, section.rules)) + self._rulings(section.rulings_heading, section.rulings)
        figure = self._figure(section.figure) if section.figure else ""
        heading = f'<p style="{style}">{escape(section.heading)}</p>'
        if self.is_narrow:
            return heading + (_table(figure) if figure else "") + words
        return heading + _table(f"<td>{words}</td>{figure}")

    def _figure(self, figure: Figure) -> str:
        width, height = self.picture_size.width(), self.picture_size.height()
        style = f"font-size: {self._px(SMALL)}px; color: {palette.FAINT_INK}; margin: {self._px(5)}px 0 0 0"
        return (
            f'<td width="{self._px(20)}"></td><td width="{width}" style="padding-top: {self._px(4)}px">'
            f'<img src="{figure.name}" alt="{escape(figure.caption)}" width="{width}" height="{height}">'
            f'<p align="center" style="{style}">{escape(figure.caption)}</p></td>'
        )

    def _rulings(self, heading: str, rulings: Sequence[Passage]) -> str:
        if not rulings:
            return ""
        style = f"font-family: '{Face.CHALK.family}'; font-style: italic; font-weight: 600; color: {palette.WALNUT}"
        return _table(
            f'<td width="{self._px(4)}" bgcolor="{palette.DARK_BRASS}"></td>'
            f'<td bgcolor="{RULINGS_PAPER}" style="padding: {self._px(7)}px {self._px(12)}px">'
            f'<p style="{style}; margin: 0">{escape(heading)}</p>{"".join(map(self._passage, rulings))}</td>',
            f"margin-top: {self._px(8)}px",
        )

    def _passage(self, passage: Passage) -> str:
        words = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(passage.text))
        marker = f'<td width="{self._px(20)}"><b>{passage.marker}</b></td>' if passage.marker else ""
        gap = self._px(2 if passage.marker else 4)
        spacing = f"margin-top: {gap}px; margin-bottom: {gap}px"
        if passage is not self.marked:
            return _table(f"{marker}<td>{words}</td>", spacing)
        # A frame and heavier type, so that the colour is not all that marks it.
        frame = f"border: {self._px(2)}px solid {palette.RED}; padding: {self._px(6)}px {self._px(10)}px"
        inside = _table(f'{marker}<td style="font-weight: 600">{words}</td>')
        return _table(f'<td bgcolor="{HIGHLIGHT}" style="{frame}">{inside}</td>', spacing)


def _table(cells: str, style: str = "") -> str:
    return f'<table width="100%" cellspacing="0" cellpadding="0" style="{style}"><tr>{cells}</tr></table>'
