"""The slate on which one tile or theme is made."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from tablee.games.toque.packs.entries import entry_text, in_the_box
from tablee.games.toque.packs.headers import FEMININE
from tablee.games.toque.rules.custom import MAX_FLAVOUR, MAX_FORM, MAX_TITLE, MAX_WORD, CustomPack
from tablee.games.toque.ui.workbench import BENCH_HEIGHT
from tablee.games.toque.ui.workbenches import ThemeBench, TileBench
from tablee.rules.validation import plain_text
from tablee.text.language import _
from tablee.ui.sheets.board import Board
from tablee.ui.stage.sprites import Frame
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import SMOOTH
from tablee.ui.style.widgets import label, styled, window_zoom

FRAME = 9


class SearchLine(QLineEdit):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter takes the first tile found. With nothing typed it goes on to the sheet, as from any field."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.text():
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class EntryForm(QWidget):
    """It reads and gives the same row as a list does, so that both go through the same checks."""

    def __init__(
        self, parent: QWidget, custom: CustomPack, is_theme: bool, row: Mapping[str, str], own_id: str
    ) -> None:
        super().__init__(parent)
        self.fields: dict[str, QLineEdit] = {}
        self._captions: dict[str, QLabel] = {}
        self._zoom = window_zoom(parent)
        self._is_theme = is_theme
        others = custom.themes if is_theme else custom.tiles
        self._in_the_pack = {entry_text(entry).casefold() for entry in others if entry.id != own_id}
        self.bench = ThemeBench(self._typed, row, custom) if is_theme else TileBench(self._typed, row)
        self.notice = label("", "remark")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*(round(margin * self._zoom) for margin in (20, 14, 20, 20)))
        layout.setSpacing(round(3 * self._zoom))
        layout.addLayout(self._typing(row))
        layout.addWidget(self.notice)
        self.board = Board(self, BENCH_HEIGHT, self._frame)
        self.board.setAccessibleName(self.bench.invitation())
        self.board.acted.connect(self._follow_choices)
        self.search = styled(SearchLine(placeholderText=_("Look for a tile…"), maxLength=MAX_WORD), "chalk")
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textChanged.connect(self._look_for)
        self.search.entered.connect(self._take_first_found)
        layout.addWidget(self.board)
        layout.addWidget(self.search)
        self._follow_typing()

    @property
    def main_field(self) -> QLineEdit:
        return next(iter(self.fields.values()))

    def row(self) -> dict[str, str]:
        return self._typed() | self.bench.row()

    def _typed(self) -> dict[str, str]:
        return {key: plain_text(field.text()).strip() for key, field in self.fields.items()}

    def _typing(self, row: Mapping[str, str]) -> QGridLayout:
        columns = [
            ("word", _("Word"), MAX_WORD),
            ("plural", _("Plural"), MAX_FORM),
            (FEMININE, _("Feminine"), MAX_FORM),
        ]
        if self._is_theme:
            columns = [("title", _("Title"), MAX_TITLE), ("flavour", _("Flavour"), MAX_FLAVOUR)]
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for column, (key, caption, longest) in enumerate(columns):
            field = self.fields[key] = styled(QLineEdit(row.get(key, ""), maxLength=longest), "chalk")
            field.setAccessibleName(caption)
            field.textChanged.connect(self._follow_typing)
            self._captions[key] = label(caption, "chalked")
            grid.addWidget(self._captions[key], 0, column)
            grid.addWidget(field, 1, column)
            grid.setColumnStretch(column, 1)
        return grid

    def _frame(self) -> Frame:
        return self.bench.frame(self.board.stage)

    def _follow_typing(self) -> None:
        self._follow_choices()
        text = self.main_field.text().strip()
        notice = ""
        if text.casefold() in self._in_the_pack:
            notice = _("“{word}” is already in this pack.", word=text)
        elif built_in := in_the_box(text, self._is_theme):
            notice = _("“{word}” is already in the box.", word=built_in)
        if notice != self.notice.text():
            self.notice.setText(notice)
            self.board.voice.say(notice)
        self.board.redraw()

    def _follow_choices(self) -> None:
        guesses = self.bench.placeholders()
        for key in self.fields.keys() & {"plural", FEMININE}:
            self.fields[key].setPlaceholderText(guesses.get(key, ""))
            self.fields[key].setVisible(key in guesses)
            self._captions[key].setVisible(key in guesses)

    def _look_for(self, text: str) -> None:
        self.bench.search_for(text)
        self.board.redraw()

    def _take_first_found(self) -> None:
        for clue in self.bench.on_offer()[:1]:
            objection = self.bench.teach(clue)
            self.board.voice.say(objection.words if objection else _("{word}, on your slate", word=clue.word))
            if objection is None:
                self.search.clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(self._zoom, self._zoom)
            framed_slate(painter, QRectF(0, 0, self.width() / self._zoom, self.height() / self._zoom), FRAME)
