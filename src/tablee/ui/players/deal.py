"""The deal of the day at each game: how it went for one player, beside the expert."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import partial

from attrs import frozen
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tablee.match.daily import Showing, table_of
from tablee.registry import manifest_of
from tablee.store.players import Player
from tablee.text.language import _, ngettext
from tablee.text.wording import wording_for
from tablee.ui.players.chooser import player_chooser
from tablee.ui.players.words import player_name, rank_name, short_date
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookPanel
from tablee.ui.style import palette
from tablee.ui.style.covers import COVER, cover_art
from tablee.ui.style.fonts import BODY, LARGE, SMALL, Face
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import CENTRE, around, inset, stacked, write
from tablee.ui.style.widgets import is_upright, label, push_button, window_zoom

WIDE_SLATE = QSizeF(236, 290)
UPRIGHT_SLATE = QSizeF(194, 250)


class Progress(Enum):
    UNTRIED = auto()
    BEGUN = auto()
    FINISHED = auto()
    SPENT = auto()  # given up, dropped, or turned to practice


@frozen(kw_only=True)
class FirstTry:
    game: str
    progress: Progress
    own: Showing | None = None
    expert: Showing | None = None  # None until it has played, and while it would spoil the game


@frozen(kw_only=True)
class Day:
    date: date
    player: Player
    players: list[Player]
    tries: list[FirstTry]
    streak: int


def showing_text(game: str, day: date, showing: Showing) -> str:
    """Between two teams, a rank says no more than the score."""
    score = wording_for(game).score(showing.score)
    return f"{score}, {rank_name(showing.rank)}" if len(table_of(game, day).teams()) > 2 else score


def streak_text(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def line_to_share(day: Day, first_try: FirstTry) -> str:
    assert first_try.own
    game = first_try.game
    parts = [f"Tablée, {manifest_of(game).title}, {day.date}", showing_text(game, day.date, first_try.own)]
    if first_try.expert:
        parts.append(_("the expert: {result}", result=showing_text(game, day.date, first_try.expert)))
    return " · ".join([*parts, streak_text(day.streak)] if day.streak else parts)


@frozen(kw_only=True)
class DealSlate(Look):
    game: str
    lines: tuple[tuple[str, str], ...]  # who, and how they did

    def spoken(self) -> str:
        return ". ".join((manifest_of(self.game).title, *(" ".join(line).strip() for line in self.lines)))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        title, cover, words = stacked(inset(framed_slate(painter, box, 8), 8), (26, None, 104), gap=6)
        write(painter, title, manifest_of(self.game).title, Face.ROUND, LARGE, palette.CHALK)
        place = around(cover.center(), cover.height() * COVER.width() / COVER.height(), cover.height())
        cover_art(painter, place, self.game, 8)
        for (who, how), cell in zip(self.lines, stacked(words, [None] * len(self.lines), gap=4), strict=True):
            name, result = stacked(inset(cell, 8, 0), (20 if who else 0, None), gap=0)
            write(painter, name, who, Face.PLAIN, SMALL, palette.FAINT_CHALK)
            write(painter, result, how, Face.CHALK, LARGE if who else BODY, palette.BRASS if who else palette.CHALK)


class DealSheet(Sheet):
    paper_width = 1080

    def __init__(
        self,
        parent: QWidget,
        read_day: Callable[[], Day],
        *,
        choose: Callable[[Player], None],
        play: Callable[[str], None],
        tell: Callable[[str], None],
    ) -> None:
        super().__init__(parent)
        self._read_day = read_day
        self._choose = choose
        self._play = play
        self._tell = tell

    def title(self) -> str:
        return _("Deal of the day")

    def body(self) -> QLayout:
        day = self._read_day()
        heading = " · ".join(filter(None, (short_date(day.date), streak_text(day.streak) if day.streak else "")))
        note = _(
            "Everyone has the same deal and table today. Your first try counts, and the expert plays your seat too."
        )
        in_a_row = 2 if is_upright(self.ground.size()) else len(day.tries)
        grid = QGridLayout()
        for index, first_try in enumerate(day.tries):
            grid.addLayout(self._column(day, first_try), *divmod(index, in_a_row))
        layout = QVBoxLayout()
        layout.addWidget(label(heading, "heading"))
        if len(day.players) > 1:
            layout.addLayout(player_chooser(self, day.players, day.player, self._choose))
        layout.addLayout(grid)
        layout.addWidget(label(note, "help", wraps=True))
        return layout

    def _column(self, day: Day, first_try: FirstTry) -> QLayout:
        slate = DealSlate(game=first_try.game, lines=_lines(day, first_try))
        size = UPRIGHT_SLATE if is_upright(self.ground.size()) else WIDE_SLATE
        words = {Progress.UNTRIED: _("Play"), Progress.BEGUN: _("Continue")}.get(first_try.progress, _("Practise"))
        buttons = [push_button(words, partial(self._play, first_try.game))]
        if first_try.own:
            buttons.append(push_button(_("Copy"), partial(self._copy, line_to_share(day, first_try))))
        foot = QHBoxLayout()
        for button in buttons:
            button.setAccessibleDescription(slate.spoken())
            foot.addWidget(button)
        column = QVBoxLayout()
        column.addWidget(LookPanel(slate, size, window_zoom(self), slate.spoken()), alignment=CENTRE)
        column.addLayout(foot)
        return column

    def _copy(self, line: str) -> None:
        QGuiApplication.clipboard().setText(line)
        self._tell(_("Your result is copied."))


def _lines(day: Day, first_try: FirstTry) -> tuple[tuple[str, str], ...]:
    if first_try.progress is Progress.UNTRIED:
        return (("", _("Not played yet")),)
    if first_try.progress is Progress.BEGUN:
        return (("", _("Under way")),)
    own = showing_text(first_try.game, day.date, first_try.own) if first_try.own else _("no result")
    expert = showing_text(first_try.game, day.date, first_try.expert) if first_try.expert else _("still playing…")
    return (player_name(day.player), own), (_("The expert"), expert)
