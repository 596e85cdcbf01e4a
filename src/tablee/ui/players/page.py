"""A player's page: for each game their rating, their wins against each level, and their score against the others."""

from collections.abc import Callable
from functools import partial

from attrs import frozen
from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.bots.contract import ALL_LEVELS, LEVELS
from tablee.registry import game_ids, manifest_of
from tablee.store.history import History, Tally
from tablee.store.players import Household, Player
from tablee.store.results import NO_BOTS
from tablee.text.language import _
from tablee.ui.players.chooser import player_chooser
from tablee.ui.players.rating_chart import rating_chart
from tablee.ui.players.scorecards import RivalLine, WinsLine
from tablee.ui.players.words import against_name, player_name
from tablee.ui.sheets.sheet import Sheet, columns
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookPanel
from tablee.ui.style.widgets import drop_down, is_upright, label, push_button, segments, window_zoom

WIDE_COLUMN = 500
UPRIGHT_COLUMN = 404
CHART_HEIGHT = 330
LINE_HEIGHT = 28


@frozen(kw_only=True)
class PageActions:
    add: Callable[[Callable[[str], None]], None]  # and then tell the new player's id
    edit: Callable[[Player], None]
    history: Callable[[], None]
    play: Callable[[Player, str], None]


def game_chooser(sheet: Sheet, chosen: str, choose: Callable[[str], None], all_games: str = "") -> QWidget:
    """With words for all the games, those come first, as the choice of none."""

    def pick(game: str) -> None:
        choose(game)
        sheet.rebuild_soon()

    titles = ({"": all_games} if all_games else {}) | {game: manifest_of(game).title for game in game_ids()}
    return (drop_down if is_upright(sheet.ground.size()) else segments)(titles, chosen, pick, _("Game"))


class PlayersSheet(Sheet):
    paper_width = 1100

    def __init__(
        self, parent: QWidget, household: Callable[[], Household], history: History, actions: PageActions
    ) -> None:
        super().__init__(parent)
        self._read_household = household
        self._history = history
        self._actions = actions
        self._household = household()
        self._chosen = self._household.current.id
        self._game = history.last_game_of(self._chosen) or game_ids()[0]

    @property
    def player(self) -> Player:
        return self._household.with_id(self._chosen) or self._household.current

    def title(self) -> str:
        return _("Players")

    def uncovered(self) -> None:
        self.rebuild_soon()  # once whatever was asked there has been done

    def build(self) -> None:
        self._household = self._read_household()
        super().build()

    def buttons(self) -> list[QPushButton]:
        return [
            push_button(_("History"), self._actions.history),
            push_button(_("Play"), partial(self._actions.play, self.player, self._game)),
            push_button(_("Done"), self.closed.emit, "primary"),
        ]

    def body(self) -> QLayout:
        chart = QVBoxLayout()
        ratings = self._history.ratings(self.player.id, self._game)
        chart.addWidget(self._panel(rating_chart(self._game, ratings), CHART_HEIGHT))
        chart.addStretch()
        players = sorted(self._household.players, key=lambda player: player.is_guest)
        note = _(
            "Each game goes under its strongest rival bot. Practice does not count, nor a game in which a bot stood in."
        )
        layout = QVBoxLayout()
        layout.addLayout(player_chooser(self, players, self.player, lambda player: self._choose(player.id)))
        layout.addLayout(self._controls())
        layout.addLayout(columns(chart, self._scorecards()))
        layout.addWidget(label(note, "help", wraps=True))
        return layout

    def _controls(self) -> QLayout:
        controls = QHBoxLayout()
        controls.addWidget(game_chooser(self, self._game, self._choose_game), stretch=1)
        controls.addWidget(push_button(_("Edit…"), partial(self._actions.edit, self.player)))
        if self.player.name:
            controls.addWidget(push_button(_("New player…"), partial(self._actions.add, self._choose)))
        return controls

    def _scorecards(self) -> QLayout:
        tallies = self._history.tallies(self.player.id, self._game)
        levels = [level for level in (*ALL_LEVELS, NO_BOTS) if level in LEVELS or level in tallies]
        cards = QVBoxLayout()
        cards.setSpacing(0)
        cards.addWidget(label(_("Against each level"), "heading"))
        for level in levels:
            cards.addWidget(self._panel(_wins_line(tallies.get(level) or Tally(level, 0, 0, None)), LINE_HEIGHT))
        cards.addSpacing(round(12 * window_zoom(self)))
        cards.addWidget(label(_("Against the others"), "heading"))
        rivals = self._rival_lines()
        for rival in rivals:
            cards.addWidget(self._panel(rival, LINE_HEIGHT + 4))
        if not rivals:
            cards.addWidget(label(_("No game against another player yet."), "help", wraps=True))
        cards.addStretch()
        return cards

    def _rival_lines(self) -> list[RivalLine]:
        return [
            RivalLine(name=player_name(rival), face=rival.face, ahead=rivalry.ahead, behind=rivalry.behind)
            for rivalry in self._history.rivalries(self.player.id, self._game)
            if (rival := self._household.with_id(rivalry.rival))
        ]

    def _panel(self, look: Look, height: float) -> LookPanel:
        width = UPRIGHT_COLUMN if is_upright(self.ground.size()) else WIDE_COLUMN
        return LookPanel(look, QSizeF(width, height), window_zoom(self), look.spoken())

    def _choose(self, player_id: str) -> None:
        self._chosen = player_id

    def _choose_game(self, game: str) -> None:
        self._game = game


def _wins_line(tally: Tally) -> WinsLine:
    best = _("best: {score}", score=tally.best) if (tally.best or 0) > 1 else ""
    return WinsLine(against=against_name(tally.against), played=tally.played, won=tally.won, best=best)
