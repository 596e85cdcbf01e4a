"""A row of the household's players, of whom one is chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from tablee.store.players import Player
from tablee.ui.players.scorecards import PlaceCard
from tablee.ui.players.words import player_name
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookButton
from tablee.ui.style.widgets import is_upright, window_zoom

CARD = QSizeF(92, 78)
IN_AN_UPRIGHT_ROW = 4


class PlayerButton(LookButton):
    def __init__(self, parent: QWidget, player: Player, *, is_chosen: bool) -> None:
        super().__init__(parent, CARD)
        self._player = player
        self.setCheckable(True)
        self.setChecked(is_chosen)
        self.setAccessibleName(player_name(player))
        self.setFixedSize((CARD.toSize() + QSize(8, 10)) * window_zoom(parent))

    def look(self) -> Look:
        name = player_name(self._player)
        return PlaceCard(name=name, face=self._player.face, is_chosen=self.isChecked(), is_focused=self.hasFocus())


def player_chooser(
    sheet: Sheet, players: Sequence[Player], chosen: Player, choose: Callable[[Player], None]
) -> QLayout:
    def pick(player: Player, _checked: bool = False) -> None:
        choose(player)
        sheet.rebuild_soon()

    in_a_row = IN_AN_UPRIGHT_ROW if is_upright(sheet.ground.size()) else (sheet.paper_width - 80) // 100
    grid = QGridLayout()
    grid.setSpacing(0)
    grid.setColumnStretch(in_a_row, 1)
    for index, player in enumerate(players):
        button = PlayerButton(sheet, player, is_chosen=player.id == chosen.id)
        button.clicked.connect(partial(pick, player))
        grid.addWidget(button, *divmod(index, in_a_row))
    return grid
