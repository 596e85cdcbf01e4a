"""What the menu of a table offers, alone or with guests."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tablee.text.language import _
from tablee.ui.app.giving_up import GivingUp
from tablee.ui.app.help import Help
from tablee.ui.app.pages import Pages
from tablee.ui.app.tables import Tables
from tablee.ui.pages.party import PartyPage
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.table_page import TablePage
from tablee.ui.sheets.pause import PauseSheet

if TYPE_CHECKING:
    from tablee.ui.app.party import Party

Actions = dict[str, Callable[[], object]]


class PauseMenu:
    def __init__(self, pages: Pages, tables: Tables, help: Help, commands: Actions) -> None:
        """`commands` carry out `settings`, `save`, `open` and `home`."""
        self._pages = pages
        self._tables = tables
        self._help = help
        self._commands = commands
        self._giving_up = GivingUp(pages, tables, commands["home"])

    def open(self, page: TablePage, party: "Party | None") -> None:
        visit = party.visit if party and isinstance(page, PartyPage) else None

        def actions() -> Actions:
            giving_up = self._giving_up.actions(page.client, visit) if isinstance(page, PlayPage) else {}
            may_save = bool(self._tables.record() or (party and party.visit.is_host))
            return {
                **giving_up,
                _("Rules"): self._help.open_nearest_rules,
                _("Keys"): self._help.open_keys,
                _("Settings"): self._commands["settings"],
                **({_("Save as…"): self._commands["save"]} if may_save else {}),
                **(self._ways_with_guests(page, party) if party else self._ways_alone()),
            }

        sheet = PauseSheet(self._pages.ground, page.client, page.seats_to_hand_over(), actions, visit is None)
        self._pages.sheets.open(sheet)

    def _ways_alone(self) -> Actions:
        return {
            _("Open…"): self._commands["open"],
            _("About"): self._help.open_about,
            _("Home"): self._commands["home"],
            _("Quit"): self._pages.ground.window().close,
        }

    def _ways_with_guests(self, page: TablePage, party: "Party") -> Actions:
        return {
            **({} if isinstance(page, PartyPage) else {_("Back to the game"): party.show_table}),
            _("Lobby"): party.show_lobby,
            _("Close the table") if party.visit.is_host else _("Leave the table"): self._commands["home"],
        }
