"""Every finished game. Only the lines on show are ever read."""

from collections.abc import Callable
from functools import lru_cache

from attrs import frozen
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QLayout,
    QListView,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from tablee.registry import manifest_of
from tablee.store.history import History
from tablee.store.players import Household
from tablee.text.language import _, ngettext
from tablee.ui.players.page import game_chooser
from tablee.ui.players.words import options_line, scores_line, short_date, verdict
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style import palette
from tablee.ui.style.covers import cover_art
from tablee.ui.style.fonts import BODY, SMALL, Face
from tablee.ui.style.painting import LEFT, RIGHT, SMOOTH, abreast, inset, rounded, stacked, write
from tablee.ui.style.widgets import is_upright, label, push_button, window_zoom

Index = QModelIndex | QPersistentModelIndex
WIDE_LINE = 58
UPRIGHT_LINE = 104
LIST_HEIGHT = 6 * WIDE_LINE + 86


@frozen(kw_only=True)
class Entry:
    game: str
    when: str
    verdict: str
    scores: str
    options: str

    def spoken(self) -> str:
        return ". ".join((manifest_of(self.game).title, self.when, self.verdict, self.scores, self.options))

    def paint(self, painter: QPainter, box: QRectF, *, is_narrow: bool) -> None:
        cover, words = abreast(inset(box, 8, 5), (45, None), gap=12)
        cover.setHeight(48)
        cover_art(painter, cover, self.game, 5)
        if is_narrow:
            head, outcome, scores, options = stacked(words, (20, 20, None, 18), gap=0)
            title, when = abreast(head, (None, None), gap=4)
        else:
            upper, lower = stacked(words, (None, None), gap=0)
            title, outcome, options = abreast(upper, (150, 300, None), gap=10)
            when, scores = abreast(lower, (150, None), gap=10)
        write(painter, title, manifest_of(self.game).title, Face.STRONG, BODY, palette.RED, LEFT)
        write(painter, when, self.when, Face.PLAIN, SMALL, palette.FAINT_INK, RIGHT if is_narrow else LEFT)
        write(painter, outcome, self.verdict, Face.STRONG, BODY, palette.INK, LEFT)
        write(painter, scores, self.scores, Face.PLAIN, SMALL, palette.INK, LEFT)
        write(painter, options, self.options, Face.PLAIN, SMALL, palette.FAINT_INK, LEFT if is_narrow else RIGHT)


class Games(QAbstractListModel):
    def __init__(self, parent: QWidget, history: History, household: Household, game: str) -> None:
        super().__init__(parent)
        self.names = history.names(game or None)
        self.entry = lru_cache(maxsize=64)(self._entry)
        self._history = history
        self._household = household

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.names)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        entry = self.entry(index.row()) if role == Qt.ItemDataRole.AccessibleTextRole else None
        return entry.spoken() if entry else None

    def _entry(self, row: int) -> Entry | None:
        """None if another window has just found its file gone."""
        played = self._history.played(self.names[row])
        if played is None:
            return None
        return Entry(
            game=played.game,
            when=f"{short_date(played.when.date())}, {played.when:%H:%M}",
            verdict=verdict(played, self._household),
            scores=scores_line(played, self._household),
            options=options_line(played),
        )


class _Lines(QStyledItemDelegate):
    def __init__(self, sheet: Sheet, games: Games) -> None:
        super().__init__(games)
        self._games = games
        self._zoom = window_zoom(sheet)
        self._is_narrow = is_upright(sheet.ground.size())

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round((UPRIGHT_LINE if self._is_narrow else WIDE_LINE) * self._zoom))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = QRectF(option.rect)
        box = QRectF(cell.topLeft() / self._zoom, cell.size() / self._zoom)
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.scale(self._zoom, self._zoom)
        if option.state & QStyle.StateFlag.State_Selected:
            rounded(painter, inset(box, 2, 1), 6, palette.lighter(palette.GLOW, 0.35))
        elif index.row() % 2:
            rounded(painter, inset(box, 2, 1), 6, palette.CREAM)
        if entry := self._games.entry(index.row()):
            entry.paint(painter, box, is_narrow=self._is_narrow)
        painter.restore()


class HistorySheet(Sheet):
    paper_width = 1100

    def __init__(
        self,
        parent: QWidget,
        history: History,
        household: Household,
        *,
        watch: Callable[[str], None],
        review: Callable[[str], None],
    ) -> None:
        """`watch` and `review` are given a game's name."""
        super().__init__(parent)
        self._history = history
        self._household = household
        self._watch = watch
        self._review = review
        self._game = ""

    def title(self) -> str:
        return _("History")

    def buttons(self) -> list[QPushButton]:
        review = push_button(_("Review"), lambda: self._open(self._review))
        watch = push_button(_("Watch it again"), lambda: self._open(self._watch), "primary")
        back = push_button(_("Back"), self.closed.emit)
        return [back, review, watch] if self.games.names else [back]

    def first_focus(self) -> QWidget:
        return self.list

    def body(self) -> QLayout:
        self.list = QListView()
        self.games = Games(self.list, self._history, self._household, self._game)
        self.list.setAccessibleName(self.title())
        self.list.setUniformItemSizes(True)
        self.list.setItemDelegate(_Lines(self, self.games))
        self.list.setModel(self.games)
        self.list.setCurrentIndex(self.games.index(0))
        self.list.setFixedHeight(round(LIST_HEIGHT * window_zoom(self)))
        self.list.doubleClicked.connect(lambda: self._open(self._watch))
        layout = QVBoxLayout()
        layout.addWidget(game_chooser(self, self._game, self._choose_game, all_games=_("All games")))
        layout.addWidget(self.list)
        layout.addWidget(label(self._count(), "help", wraps=True))
        return layout

    def _count(self) -> str:
        count = len(self.games.names)
        words = ngettext("{count} game.", "{count} games.", count) if count else _("No finished game yet.")
        if unreadable := self._history.unreadable:
            words += " " + ngettext(
                "{count} result could not be read.", "{count} results could not be read.", unreadable
            )
        return words

    def _open(self, use: Callable[[str], None]) -> None:
        use(self.games.names[max(0, self.list.currentIndex().row())])

    def _choose_game(self, game: str) -> None:
        self._game = game
