from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.registry import game_ids, manifest_of
from tablee.store.filing import read_results
from tablee.store.library import Library
from tablee.store.statistics import NO_BOTS, Played, tallies
from tablee.text.language import _, ngettext
from tablee.text.wording import level_name, wording_for
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style import palette
from tablee.ui.style.fonts import SMALL, TINY, Face
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import SMOOTH, around, art, band, inset, rounded, row, write
from tablee.ui.style.widgets import label, push_button, segments, window_zoom

CHARTED = 16
CHART_HEIGHT = 190


class Chart(QWidget):
    """A bar for each recent game, as tall as its score, and crowned if it was won."""

    def __init__(self, games: Sequence[Played], zoom: float) -> None:
        super().__init__()
        self.games = games[-CHARTED:]
        self._zoom = zoom
        self.setFixedHeight(round(CHART_HEIGHT * zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(self._zoom, self._zoom)
            surface = inset(framed_slate(painter, QRectF(0, 0, self.width() / self._zoom, CHART_HEIGHT), 8), 10, 6)
            caption = _("Your latest games") if self.games else _("No finished game yet.")
            place = band(surface, 0, 22) if self.games else surface
            write(painter, place, caption, Face.CHALK, SMALL + 3, palette.CHALK)
            best = max((game.score for game in self.games), default=0)
            slots = row(surface.center(), len(self.games), surface.width() / CHARTED - 4, surface.height(), gap=4)
            for game, slot in zip(self.games, slots, strict=True):
                height = 4 + 84 * game.score / max(1, best)
                bar = inset(band(slot, -20 - height, height), 4, 0)
                rounded(painter, bar, 3, palette.BRASS if game.won else palette.FAINT_CHALK)
                if best > 1:
                    write(painter, inset(band(slot, -18, 18), -2, 0), str(game.score), Face.PLAIN, TINY, palette.CHALK)
                if game.won:
                    art(painter, around(bar.center(), 22).translated(0, -height / 2 - 13), "crown")


class StatisticsSheet(Sheet):
    paper_width = 720

    def __init__(
        self, parent: QWidget, library: Library, open_file: Callable[[Path], None], play: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self._library = library
        self._open_file = open_file
        self._play = play
        self._game = next((game for game in game_ids() if library.last_finished(game)), game_ids()[0])

    def title(self) -> str:
        return _("Statistics")

    def buttons(self) -> list[QPushButton]:
        last = self._library.last_finished(self._game)
        replay = [push_button(_("Watch the last game"), partial(self._open_file, last))] if last else []
        return [
            *replay,
            push_button(_("Play"), partial(self._play, self._game)),
            push_button(_("Done"), self.closed.emit, "primary"),
        ]

    def _choose(self, game: str) -> None:
        self._game = game
        self.rebuild_soon()

    def body(self) -> QLayout:
        games, unreadable = read_results(self._library, self._game)
        wording = wording_for(self._game)
        table = QGridLayout()
        for column, caption in enumerate((_("Against"), _("Played"), _("Won"), _("Best score"))):
            table.addWidget(label(caption, "caption"), 0, column)
        for line, tally in enumerate(tallies(games), 1):
            against = _("People only") if tally.level == NO_BOTS else level_name(tally.level)
            for column, words in enumerate((against, str(tally.played), str(tally.won), wording.score(tally.best))):
                table.addWidget(label(words), line, column)
        note = _(
            "A game counts once, under its strongest rival bot, at the weakest level that this bot had. "
            "Practice games do not count, nor those in which a bot stood in for you."
        )
        if unreadable:
            note += " " + ngettext(
                "{count} result could not be read.", "{count} results could not be read.", unreadable
            )
        layout = QVBoxLayout()
        layout.addWidget(segments({game: manifest_of(game).title for game in game_ids()}, self._game, self._choose))
        layout.addLayout(table)
        layout.addWidget(Chart(games, window_zoom(self)))
        layout.addWidget(label(note, "help", wraps=True))
        return layout
