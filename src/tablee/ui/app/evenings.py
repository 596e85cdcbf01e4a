"""Opening a table to guests, joining someone else's, and leaving either."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtGui import QGuiApplication

from tablee.match.record import Record
from tablee.match.setup import REGULARS
from tablee.net.address import EVERYWHERE, USUAL_PORT, Address
from tablee.protocol.evening import EDITION, Closed, FromHost, Hello, Interrupted, Welcome
from tablee.serving.orders import READABLE_SECONDS, Copy, CopyAsked, Died, NotOpened, NotSaved, Opened, Opening, Report
from tablee.store.causes import cause_of
from tablee.store.library import Library
from tablee.store.visits import Stub, Visits
from tablee.text.language import _
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.banner import Banner
from tablee.ui.app.connection import Connection
from tablee.ui.app.host_duties import HostDuties
from tablee.ui.app.new_games import NewGames
from tablee.ui.app.pages import Pages
from tablee.ui.app.party import Party
from tablee.ui.app.roster import Roster
from tablee.ui.app.tables import not_saved_text
from tablee.ui.pages.lobby import LobbyPage
from tablee.ui.pages.page import Page
from tablee.ui.pages.party import PartyPage
from tablee.ui.pages.replay import ReplayPage
from tablee.ui.sheets.join import Caller, JoinSheet
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.table.trouble import closing_text


class Evenings:
    bind = EVERYWHERE
    port = USUAL_PORT
    pace = READABLE_SECONDS

    def __init__(
        self,
        pages: Pages,
        library: Library,
        adjustments: Adjustments,
        banner: Banner,
        roster: Roster,
        new_games: NewGames,
        commands: dict[str, Callable[[], None]],
    ) -> None:
        """`commands` carry out what a lobby shares with other pages: `home`, `settings` and `rules`."""
        self.party: Party | None = None
        self._pages = pages
        self._library = library
        self._adjustments = adjustments
        self._banner = banner
        self._commands = commands
        self._roster = roster
        self._duties = HostDuties(pages, roster, new_games)
        self._visits = Visits(library.folder)
        self._knocking: Connection | None = None
        self._wants_copy: Callable[[Record], None] = lambda _record: None
        pages.entered.connect(self._wait_on)

    # Hosting

    def host(self, slot: Path | None = None) -> None:
        """With a slot, takes up that game and its guests."""
        connection = Connection(self._adjustments.lettering)
        connection.reported.connect(self._hear_report)
        player = self._roster.household().current
        opening = Opening(
            folder=self._library.folder,
            bind=self.bind,
            port=self.port,
            name=player.name or self._adjustments.settings.name,
            face=player.face,
            slot=slot,
            pace=self.pace,
        )
        connection.host(opening)
        self._begin(connection)

    def ask_for_copy(self, use: Callable[[Record], None]) -> None:
        """Only the host has one."""
        if self.party:
            self._wants_copy = use
            self.party.connection.order(CopyAsked())

    def _hear_report(self, report: Report) -> None:
        match report:
            case Opened(has_moved=True):
                self._banner.warn(_("The table has a new address, which guests need. It is in the lobby."))
            case NotSaved(error):
                self._banner.warn(not_saved_text(error))
            case Copy(record):
                self._wants_copy(record)
            case NotOpened(error):
                self._fail(_("The table could not be opened: {cause}.", cause=cause_of(error)))
            case Died():
                self._fail(_("The table has stopped. Open it again from here, and your guests will be back."))

    def _fail(self, words: str) -> None:
        self.end()
        self._commands["home"]()
        self._pages.sheets.open(MessageSheet(self._pages.ground, _("That did not work"), words))

    # Joining

    def ask_where(self) -> None:
        self._open_join_sheet(self._visits.last_address(), name=None).point_at_address()

    def join(self, address: Address, name: str | None) -> None:
        self._open_join_sheet(str(address), name).submit()

    def _open_join_sheet(self, address: str, name: str | None) -> JoinSheet:
        settings = self._adjustments.settings
        household = self._roster.household()
        name = (settings.name or household.current.name) if name is None else name
        known = household.called(name)
        faces = (settings.face if name == settings.name else "", known.face if known else "", settings.face)
        face = next((face for face in faces if face in REGULARS), Random().choice(REGULARS))
        sheet = JoinSheet(self._pages.ground, address, Caller(name=name, face=face), self._knock, self._give_up)
        self._pages.sheets.open(sheet)
        return sheet

    def _knock(self, address: Address, caller: Caller) -> None:
        self._give_up()
        connection = self._knocking = Connection(self._adjustments.lettering)
        connection.heard.connect(partial(self._hear_at_the_door, address, caller))
        token = self._visits.token_for(str(address), caller.name)
        connection.call(
            address, Hello(name=caller.name, face=caller.face, watch=caller.watches, token=token, edition=EDITION)
        )

    def _give_up(self) -> None:
        if self._knocking:
            self._knocking.close()
            self._knocking = None

    def _hear_at_the_door(self, address: Address, caller: Caller, message: FromHost | Interrupted) -> None:
        if isinstance(message, Welcome):
            self._visits.remember(Stub(str(address), caller.name, message.token))
        connection = self._knocking
        if connection and isinstance(message, Welcome):
            self._knocking = None
            self._remember(caller)
            self._begin(connection)
        elif connection and isinstance(message, Closed):
            self._give_up()
            for sheet in self._pages.sheets:
                if isinstance(sheet, JoinSheet):
                    sheet.fail(closing_text(message))

    def _remember(self, caller: Caller) -> None:
        self._adjustments.settings.name = caller.name
        self._adjustments.settings.face = caller.face
        self._adjustments.save()

    # Either

    def _begin(self, connection: Connection) -> None:
        self.end()
        self.party = Party(connection, self._pages, self._banner, self._adjustments.lettering)
        self.party.show_lobby()

    def end(self) -> None:
        party = self.party
        self.party = None
        if party:
            party.connection.close()

    def warning_on_leaving(self) -> tuple[str, str, str] | None:
        """A question, what would follow, and the word for yes. None if nobody would mind."""
        if self.party is None or self.party.visit.trouble:
            return None
        visit = self.party.visit
        is_playing = visit.client is not None and not visit.client.view.result
        if visit.is_host and any(member.is_here and member.number != visit.number for member in visit.company.members):
            words = _("Your guests will be told.")
            if is_playing and visit.client and any(seat.guest for seat in visit.client.setup.seats):
                words += " " + _("The game is saved, and taking it up again brings everyone back to their seats.")
            return _("Close the table?"), words, _("Close the table")
        if is_playing and not visit.is_host and visit.client and visit.client.seats:
            return _("Leave the table?"), _("Your seat will wait for you, if you join again."), _("Leave the table")
        return None

    def _wait_on(self, page: Page) -> None:
        if isinstance(page, LobbyPage):
            page.asked.connect(self._carry_out)
        elif not isinstance(page, PartyPage | ReplayPage):
            self.end()

    def _carry_out(self, command: str, subject: object) -> None:
        party = self.party
        if party is None:
            return
        match command, subject:
            case "table", _:
                party.show_table()
            case "copy", _:
                QGuiApplication.clipboard().setText(str(party.connection.address))
                self._banner.tell(_("The address is copied."))
            case "game", str(game):
                self._duties.set_up(party, game)
            case "remove", int(guest):
                self._duties.ask_to_remove(party, guest)
            case "lock", _:
                self._duties.toggle_lock(party)
            case "reach", _:
                self._duties.help_to_reach(party)
            case _:
                self._commands[command]()
