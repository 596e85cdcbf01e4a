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
from tablee.ui.style.widgets import label, push_button, segments, styled, window_zoom

LETTERS_IN_A_ROW = 76
BUTTON_MARGINS = 5  # in letters
MOST_ROWS = 3  # beyond which they scroll
SCROLLED_HEIGHT = 112


class PackWorkshop(Workshop):
    _scrolled = 0
    _before_editing: set[str] | None = None  # the packs that there were when the editor opened

    def _packs(self, extras: Written) -> Packs:
        chosen = {each["id"] for each in extras.get("custom", ())}
        stored, _troubles = PackStore(self.folder).read()
        custom = tuple(each for each in stored if each.id in chosen)
        if chosen and not custom:  # they have all been deleted
            return Packs()
        return _sensible(Packs(bool(extras.get("built_in", True)), custom, bool(extras.get("ours_first"))))

    def up_to_date(self, extras: Written) -> Written:
        packs = self._packs(extras)
        known = self._before_editing
        self._before_editing = None
        stored, _troubles = PackStore(self.folder).read()
        just_made = [] if known is None else [each for each in stored if each.id not in known and not each.is_empty]
        if just_made:
            custom = tuple(each for each in stored if each in (*packs.custom, *just_made))
            packs = _sensible(evolve(packs, custom=custom, ours_first=True))
            self.remember(packs.written())
        return packs.written()

    def _edit(self, sheet: Sheet) -> None:
        store = PackStore(self.folder)
        self._before_editing = {each.id for each in store.read()[0] if not each.is_empty}
        sheet.opens.emit(PackEditor(sheet.ground, store))

    def chooser(self, sheet: Sheet, extras: Written, choose: Callable[[Written], None]) -> QLayout:
        packs = self._packs(extras)
        stored, troubles = PackStore(self.folder).read()

        def toggle(name: str, *, is_on: bool, gives: Packs) -> QPushButton:
            button = push_button(name, partial(choose, gives.written()))
            button.setCheckable(True)
            button.setChecked(is_on)
            return button

        buttons = [toggle(_("Built-in"), is_on=packs.built_in, gives=evolve(packs, built_in=not packs.built_in))]
        for pack in stored:
            toggled = tuple(each for each in stored if (each in packs.custom) != (each is pack))
            buttons.append(toggle(pack.name, is_on=pack in packs.custom, gives=evolve(packs, custom=toggled)))
        buttons.append(push_button(_("Your own words…"), partial(self._edit, sheet)))
        grid = QGridLayout()
        grid.addWidget(label(_("Packs"), "caption"), 0, 0)
        grid.addWidget(self._shelf(buttons, window_zoom(sheet)), 0, 1)
        grid.setColumnStretch(1, 1)
        if _mixes_themes(packs):
            caption = _("Themes")
            orders = {False: _("All shuffled together"), True: _("Ours first")}
            order = segments(
                orders, packs.ours_first, lambda first: choose(evolve(packs, ours_first=first).written()), caption
            )
            grid.addWidget(label(caption, "caption"), 1, 0)
            grid.addWidget(order, 1, 1)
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


def _mixes_themes(packs: Packs) -> bool:
    return packs.built_in and any(each.themes for each in packs.custom)


def _sensible(packs: Packs) -> Packs:
    return evolve(packs, ours_first=packs.ours_first and _mixes_themes(packs))


def _in_rows(buttons: list[QPushButton]) -> list[list[QPushButton]]:
    rows: list[list[QPushButton]] = [[]]
    for button in buttons:
        if sum(len(each.text()) + BUTTON_MARGINS for each in (*rows[-1], button)) > LETTERS_IN_A_ROW:
            rows.append([])
        rows[-1].append(button)
    return rows
