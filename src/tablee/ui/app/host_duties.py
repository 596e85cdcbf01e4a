"""What only the host does from the lobby."""

from functools import partial

from tablee.match.setup import Setup
from tablee.protocol.evening import HOST
from tablee.serving.orders import Announce, Lock, Remove, Start
from tablee.text.language import _
from tablee.ui.app.new_games import NewGames
from tablee.ui.app.pages import Pages
from tablee.ui.app.party import Party
from tablee.ui.app.roster import Roster
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.reach import ReachSheet
from tablee.ui.sheets.seating import SeatingSheet


class HostDuties:
    def __init__(self, pages: Pages, roster: Roster, new_games: NewGames) -> None:
        self._pages = pages
        self._roster = roster
        self._new_games = new_games

    def set_up(self, party: Party, game: str) -> None:
        """The evening's last game says who plays at this screen, and whether hints are allowed."""
        last = party.visit.client
        names = [last.setup.seats[seat].name for seat in last.setup.own_seats_of(HOST)] if last else []
        own = party.visit.member(HOST)
        sheet = SeatingSheet(
            self._pages.ground,
            self._new_games.last_setup(game),
            self._new_games.offer(game),
            partial(self._confirm_start, party),
            host_names=names or [own.name if own else ""],
            host_plays=last is None or bool(names),
            allows_hints=last is not None and last.status.allows_hints,
            guests=party.visit.players(),
        )
        sheet.rules_changed.connect(lambda: party.connection.order(Announce(sheet.setup.variant())))
        sheet.left.connect(lambda: party.connection.order(Announce(None)))
        sheet.rules_changed.emit()
        self._pages.sheets.open(sheet)

    def _confirm_start(self, party: Party, setup: Setup, allows_hints: bool) -> None:
        start = partial(self._start, party, setup, allows_hints)
        client = party.visit.client
        if client is None or client.view.result or not client.played:
            start()
            return
        words = _("The game in progress is saved, and can be taken up from the home screen another time.")
        self._pages.sheets.open(MessageSheet(self._pages.ground, _("Start another game?"), words, (_("Start"), start)))

    def _start(self, party: Party, setup: Setup, allows_hints: bool) -> None:
        self._pages.sheets.close_top()
        party.connection.order(Start(setup=self._roster.welcome(setup).settled(), allows_hints=allows_hints))

    def toggle_lock(self, party: Party) -> None:
        party.connection.order(Lock(not party.visit.company.is_locked))

    def ask_to_remove(self, party: Party, guest: int) -> None:
        member = party.visit.member(guest)
        if member is None:
            return
        title = _("Remove {name}?", name=member.name)
        words = _("A bot takes their seat, if they have one. To keep them from joining again, lock the table.")
        remove = (_("Remove"), partial(party.connection.order, Remove(guest)))
        self._pages.sheets.open(MessageSheet(self._pages.ground, title, words, remove))

    def help_to_reach(self, party: Party) -> None:
        connection = party.connection
        if connection.opened is None or connection.address is None:
            return

        def show(host: str) -> None:
            connection.show_host(host)
            party.redraw()

        hosts = connection.hosts()
        shown = next((host for host in hosts if connection.address.place.startswith(f"{host}:")), hosts[0])
        show(shown)  # the computer may have changed networks
        self._pages.sheets.open(ReachSheet(self._pages.ground, hosts, shown, connection.opened.port, show))
