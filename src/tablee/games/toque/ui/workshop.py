"""The choice of packs at set-up."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from tablee.games.toque.packs.store import PackStore
from tablee.games.toque.rules.lexicon import Packs
from tablee.games.toque.ui.editor import PackEditor
from tablee.store.causes import cannot_open
from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.sheets.workshop import Workshop, Written
from tablee.ui.style.widgets import label, push_button, styled, window_zoom

LETTERS_IN_A_ROW = 76
BUTTON_MARGINS = 5  # in letters
MOST_ROWS = 3  # beyond which they scroll
SCROLLED_HEIGHT = 112


class PackWorkshop(Workshop):
    _scrolled = 0

    def _packs(self, extras: Written) -> Packs:
        chosen = {each["id"] for each in extras.get("custom", ())}
        stored, _troubles = PackStore(self.folder).read()
        custom = tuple(each for each in stored if each.id in chosen)
        if chosen and not custom:  # they have all been deleted
            return Packs()
        return Packs(built_in=bool(extras.get("built_in", True)), custom=custom)

    def up_to_date(self, extras: Written) -> Written:
        return self._packs(extras).written()

    def chooser(self, sheet: Sheet, extras: Written, choose: Callable[[Written], None]) -> QLayout:
        store = PackStore(self.folder)
        packs = self._packs(extras)
        stored, troubles = store.read()

        def toggle(name: str, *, is_on: bool, gives: Packs) -> QPushButton:
            button = push_button(name, partial(choose, gives.written()))
            button.setCheckable(True)
            button.setChecked(is_on)
            return button

        buttons = [toggle(_("Built-in"), is_on=packs.built_in, gives=evolve(packs, built_in=not packs.built_in))]
        for pack in stored:
            toggled = tuple(each for each in stored if (each in packs.custom) != (each is pack))
            buttons.append(toggle(pack.name, is_on=pack in packs.custom, gives=evolve(packs, custom=toggled)))
        buttons.append(push_button(_("Your own words…"), lambda: sheet.opens.emit(PackEditor(sheet.ground, store))))
        grid = QGridLayout()
        grid.addWidget(label(_("Packs"), "caption"), 0, 0)
        grid.addWidget(self._shelf(buttons, window_zoom(sheet)), 0, 1)
        grid.setColumnStretch(1, 1)
        for path, error in troubles.items():
            words = cannot_open(path, error)
            grid.addWidget(label(words, "problem", wraps=True), grid.rowCount(), 0, 1, 2)
        return grid

    def _shelf(self, buttons: list[QPushButton], zoom: float) -> QWidget:
        shelf = styled(QWidget(), "scrolled")
        layout = QVBoxLayout(shelf)
        layout.setContentsMargins(0, 0, 0, 0)
        scrolls = len(_in_rows(buttons)) > MOST_ROWS
        *toggles, editor = buttons
        for row in _in_rows([editor, *toggles] if scrolls else buttons):  # the editor's button stays in sight
            line = QHBoxLayout()
            for button in row:
                line.addWidget(button)
            line.addStretch()
            layout.addLayout(line)
        if not scrolls:
            return shelf
        area = QScrollArea(widgetResizable=True)
        area.setWidget(shelf)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setFixedHeight(round(SCROLLED_HEIGHT * zoom))
        # The sheet is built afresh at each click, which must not move the button under the pointer.
        bar = area.verticalScrollBar()
        scrolled = self._scrolled
        bar.rangeChanged.connect(lambda: bar.setValue(scrolled))
        bar.valueChanged.connect(self._remember_scroll)
        return area

    def _remember_scroll(self, value: int) -> None:
        self._scrolled = value


def _in_rows(buttons: list[QPushButton]) -> list[list[QPushButton]]:
    rows: list[list[QPushButton]] = [[]]
    for button in buttons:
        if sum(len(each.text()) + BUTTON_MARGINS for each in (*rows[-1], button)) > LETTERS_IN_A_ROW:
            rows.append([])
        rows[-1].append(button)
    return rows
