"""Looking back on Et Toque!: who understood whom in each round, and the best menus."""

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tablee.games.toque.rules.events import SlateScored
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.wording import WORDING, menu_text, theme_title
from tablee.games.toque.ui.looks import ServedMenu
from tablee.games.toque.ui.rounds import best_menus, scored_rounds, understood_by
from tablee.match.record import Record
from tablee.text.direction import isolated
from tablee.text.language import _, ngettext
from tablee.ui.sheets.review import ReviewSheet
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookPanel
from tablee.ui.stage.looks import Player, Portrait
from tablee.ui.stage.marks import Tick
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, SMALL, Face
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import LEFT, RIGHT, around, band, inset, line, pen, write
from tablee.ui.style.widgets import drop_down, label, segments, window_zoom
from tablee.ui.table.still import still_table

WIDTH = 910
BOARD_HEIGHT = 272
MENU_SIZE = QSizeF(296, 172)
MENUS_SHOWN = 3
COLUMN = 44
HEAD = 40
MOST_ROUND_BUTTONS = 8


@frozen
class Understanding(Look):
    """A line for each cook, and a tick under each voter who guessed their theme."""

    players: tuple[Player, ...]
    themes: tuple[str, ...]
    menus: tuple[str, ...]
    understood: tuple[tuple[int, ...], ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        surface = inset(framed_slate(painter, box, 9), 12, 4)
        count = len(self.players)
        first = surface.right() - (count - 0.5) * COLUMN
        words = surface.adjusted(46, 0, -count * COLUMN - 8, 0)
        pitch = (surface.height() - HEAD) / count
        write(painter, band(words, 6, 28), _("Guessed by:"), Face.CHALK, BODY, palette.CHALK, RIGHT)
        for cook, player in enumerate(self.players):
            Portrait(player).paint(painter, around(QPointF(first + cook * COLUMN, surface.top() + HEAD / 2), 34))
            strip = band(surface, HEAD + cook * pitch, pitch)
            middle = strip.center().y()
            line(painter, pen(palette.faded(palette.CHALK, 0.18), 1), strip.topLeft(), strip.topRight())
            Portrait(player).paint(painter, around(QPointF(strip.left() + 20, middle), min(38, pitch - 3)))
            heading = f"{player.name} · {isolated(self.themes[cook])}"
            upper = QRectF(words.left(), middle - 18, words.width(), 18)
            lower = QRectF(words.left(), middle - 1, words.width(), 17)
            write(painter, upper, heading, Face.STRONG, SMALL + 1, palette.GLOW, LEFT)
            write(painter, lower, self.menus[cook], Face.ITALIC, SMALL, palette.CHALK, LEFT)
            for voter in range(count):
                cell = around(QPointF(first + voter * COLUMN, middle), 24)
                if voter in self.understood[cook]:
                    Tick().paint(painter, cell)
                elif voter != cook:
                    write(painter, cell, "×", Face.PLAIN, LARGE, palette.FAINT_CHALK)


@frozen
class PrizeMenu(Look):
    menu: ServedMenu
    theme: str
    credit: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        surface = inset(framed_slate(painter, box, 7), 6, 3)
        write(painter, band(surface, 0, 24), self.theme, Face.CHALK, BODY, palette.BRASS)
        self.menu.paint(painter, surface.adjusted(0, 26, 0, -22))
        write(painter, band(surface, -20, 20), self.credit, Face.PLAIN, SMALL, palette.CHALK)


class ToqueReviewSheet(ReviewSheet):
    def __init__(self, parent: QWidget, record: Record) -> None:
        super().__init__(parent, record)
        table = still_table(record)
        self._names = table.names
        self._players = tuple(map(table.player, range(len(self._names))))
        self._rounds = scored_rounds(record)
        self._shown = self._rounds[0]

    @classmethod
    def has_something_on(cls, record: Record) -> bool:
        return bool(scored_rounds(record))

    def _theme(self, view: ToqueView, cook: int) -> str:
        return theme_title(view.themes[cook] or "", view.lexicon)

    def _told(self) -> list[str]:
        view = self._shown
        scored = (
            SlateScored(cook, theme or "", understood_by(view, cook), view.lexicon)
            for cook, theme in enumerate(view.themes)
        )
        return [WORDING.slate_outcome(each, self._names) for each in scored]

    def spoken(self) -> list[str]:
        prizes = (self._prize_text(*best) for best in self._best())
        return [self.title(), *self._told(), _("The best menus"), *prizes]

    def _choose(self, number: int) -> None:
        self._shown = self._rounds[number]
        self.voice.say(*self._told())
        self.rebuild_soon()

    def _best(self) -> list[tuple[ToqueView, int]]:
        return best_menus(self._rounds, self.record.setup.people, MENUS_SHOWN)

    def _credit(self, view: ToqueView, cook: int) -> str:
        return ngettext(
            "{name}, guessed by {count} of {rivals}",
            "{name}, guessed by {count} of {rivals}",
            len(understood_by(view, cook)),
            name=self._names[cook],
            rivals=view.players - 1,
        )

    def _prize_text(self, view: ToqueView, cook: int) -> str:
        menu = menu_text(view.menus[cook] or Menu(), view.lexicon)
        return f"{self._theme(view, cook)}\n{menu}\n{self._credit(view, cook)}"

    def body(self) -> QLayout:
        view = self._shown
        zoom = window_zoom(self)
        cooks = range(len(self._names))
        board = Understanding(
            self._players,
            themes=tuple(self._theme(view, cook) for cook in cooks),
            menus=tuple(menu_text(menu or Menu(), view.lexicon) for menu in view.menus),
            understood=tuple(understood_by(view, cook) for cook in cooks),
        )
        panel = LookPanel(board, QSizeF(WIDTH, BOARD_HEIGHT), zoom, " ".join(self._told()))
        caption = _("The best menus") if self._best() else _("No menu was guessed in this game.")
        layout = QVBoxLayout()
        layout.addLayout(self._round_chooser())
        layout.addWidget(panel, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addWidget(label(caption, "caption"))
        layout.addLayout(self._prizes(zoom))
        return layout

    def _round_chooser(self) -> QLayout:
        caption = _("Who understood whom, in round")
        numbers = {number: str(number + 1) for number in range(len(self._rounds))}
        chooser = segments if len(numbers) <= MOST_ROUND_BUTTONS else drop_down
        layout = QHBoxLayout()
        layout.addWidget(label(caption, "caption"))
        layout.addWidget(chooser(numbers, self._shown.round - 1, self._choose, caption))
        layout.addStretch()
        return layout

    def _prizes(self, zoom: float) -> QLayout:
        layout = QHBoxLayout()
        for view, cook in self._best():
            menu = ServedMenu(view.menus[cook] or Menu(), view.lexicon, BODY)
            prize = PrizeMenu(menu, self._theme(view, cook), self._credit(view, cook))
            layout.addWidget(LookPanel(prize, MENU_SIZE, zoom, self._prize_text(view, cook)))
        return layout
