from collections.abc import Callable, Collection, Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.client.client import Client
from tablee.protocol.match import HandOver
from tablee.text.language import _
from tablee.text.wording import player_kinds
from tablee.ui.sheets.seat_portrait import SeatPortrait
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import drop_down, label, push_button, window_zoom


class PauseSheet(Sheet):
    def __init__(
        self,
        parent: QWidget,
        client: Client,
        seats: Collection[int],
        actions: Callable[[], Mapping[str, Callable[[], object]]],
        stops_the_game: bool = True,
    ) -> None:
        """`seats` are those that may be handed over."""
        super().__init__(parent)
        self._client = client
        self._actions = actions
        self._offered = sorted(seats)
        self._stops_the_game = stops_the_game

    def title(self) -> str:
        return _("Pause") if self._stops_the_game else _("The game goes on")

    def buttons(self) -> list[QPushButton]:
        return [push_button(_("Resume"), self.closed.emit, "primary")]

    def _hand_over(self, seat: int, level: str | None) -> None:
        self._client.send(HandOver(seat=seat, level=level))

    def body(self) -> QLayout:
        layout = QVBoxLayout()
        if self._offered:
            advice = _("Someone has to leave? Hand their seat to a bot; they can take it back.")
            layout.addLayout(self._seats())
            layout.addWidget(label(advice, "help", wraps=True))
        actions = QGridLayout()
        for index, (words, action) in enumerate(self._actions().items()):
            actions.addWidget(push_button(words, action), index // 3, index % 3)
        layout.addLayout(actions)
        return layout

    def _seats(self) -> QLayout:
        setup = self._client.setup
        grid = QGridLayout()
        for number in self._offered:
            name = setup.names()[number]
            level = self._client.status.levels[number]
            may_return = number in setup.people and number not in self._client.status.resigned
            kinds = {kind: words for kind, words in player_kinds(level).items() if kind or may_return}
            grid.addWidget(SeatPortrait(setup, number, side=round(40 * window_zoom(self))), number, 0)
            grid.addWidget(label(name, "caption"), number, 1)
            grid.addWidget(drop_down(kinds, level, partial(self._hand_over, number), name), number, 2)
        return grid
