"""Restarting and resigning, at one screen or with guests. Each asks first."""

from collections.abc import Callable
from functools import partial

from tablee.client.client import Client
from tablee.client.visit import Visit
from tablee.protocol.evening import Restart
from tablee.protocol.match import Resign
from tablee.text.evening import restarting_text
from tablee.text.language import _
from tablee.ui.app.pages import Pages
from tablee.ui.app.tables import Tables
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.resign import ResignSheet


class GivingUp:
    def __init__(self, pages: Pages, tables: Tables, go_home: Callable[[], object]) -> None:
        self._pages = pages
        self._tables = tables
        self._go_home = go_home

    def actions(self, client: Client, visit: Visit | None) -> dict[str, Callable[[], object]]:
        """For the menu of a game in progress. The visit is that of a game with other screens."""
        if not client.seats_that_may_resign():
            return {}
        return {
            _("Restart"): partial(self._ask_to_restart, visit),
            _("Resign"): partial(self._ask_to_resign, client, visit),
        }

    def _ask_to_restart(self, visit: Visit | None) -> None:
        def restart() -> None:
            self._pages.sheets.return_to_page()
            if visit:
                visit.send(Restart())
            else:
                self._tables.restart()

        words = restarting_text() if visit else _("This game will be gone for good, and the same table dealt afresh.")
        self._pages.sheets.open(MessageSheet(self._pages.ground, _("Restart?"), words, (_("Restart"), restart)))

    def _ask_to_resign(self, client: Client, visit: Visit | None) -> None:
        if not client.seats_that_may_resign():  # the game went on under the menu
            self._pages.sheets.return_to_page()
            return
        ends_the_game = visit is None and len(client.seats_that_may_resign()) == 1

        def resign(seat: int) -> None:
            client.send(Resign(seat=seat))
            self._pages.sheets.return_to_page()
            if ends_the_game:
                self._show_the_end()

        self._pages.sheets.open(ResignSheet(self._pages.ground, client, resign, ends_the_game=ends_the_game))

    def _show_the_end(self) -> None:
        record = self._tables.record()
        assert record
        self._tables.replay(record, at=len(record.moves))
        again = (_("Play again"), partial(self._tables.start_game, record.setup.at_one_screen()))
        home = (_("Home"), self._go_home)
        look = (_("See the table"), lambda: None)
        words = _("Everything now lies open, and you can go back over the game.")
        self._pages.sheets.open(MessageSheet(self._pages.ground, _("You have resigned"), words, again, home, look))
