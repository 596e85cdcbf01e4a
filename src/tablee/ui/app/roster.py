"""The household's players, as this window reads and changes them."""

from collections.abc import Callable
from contextlib import suppress

from tablee.bots.rating import even_level
from tablee.match.setup import Setup
from tablee.protocol.evening import HOST
from tablee.rules.validation import Unreadable
from tablee.store.causes import cannot_open, cannot_write, cause_of
from tablee.store.library import Library
from tablee.store.players import Household, Player, players_file, read_household, with_player, write_household
from tablee.store.storage import NewerFile, set_aside
from tablee.text.language import _
from tablee.ui.app.annals import Annals

FEWEST_FOR_ADVICE = 3  # rated games


class Roster:
    """It reads the file afresh each time, since another window or an evening may have written to it."""

    def __init__(self, library: Library, annals: Annals, warn: Callable[[str], None]) -> None:
        self._library = library
        self._path = players_file(library)
        self._annals = annals
        self._warn = warn
        self._known = Household()  # which stands in for a file that cannot be used
        self._is_readable = True
        self._is_saved = True

    def household(self) -> Household:
        if self._is_saved:
            self._read()
        else:
            self._save()
        return self._known

    def change(self, changed: Callable[[Household], Household]) -> None:
        before = self.household()
        self._known = changed(before)
        if self._known != before and self._is_readable:
            self._save()

    def _read(self) -> None:
        try:
            self._known = read_household(self._library)
        except (OSError, NewerFile) as error:
            if self._is_readable:
                self._warn(cannot_open(self._path, error))
            self._is_readable = False
        except Unreadable as error:
            self._recover(error)
        else:
            self._is_readable = True

    def _recover(self, error: Unreadable) -> None:
        """The results still say who played."""
        self._known = self._annals.history().household()
        path = self._path
        with suppress(OSError):
            path = set_aside(path)
            self._save()
        facts = {"cause": cause_of(error), "path": path}
        self._warn(_("The players could not be read ({cause}). They are kept in {path}.", **facts))

    def _save(self) -> None:
        try:
            write_household(self._library, self._known)
        except OSError as error:
            if self._is_saved:
                self._warn(cannot_write(self._path, error))
            self._is_saved = False
        else:
            self._is_saved = True

    def choose(self, player: Player) -> None:
        self.change(lambda household: household.played_by(player.id))

    def seated(self, setup: Setup) -> Setup:
        """For a set-up that was remembered. Someone alone among bots is whoever played last."""
        household = self.household()
        own_seats = setup.own_seats_of(HOST)
        if len(own_seats) == 1 and (household.current.name or not setup.seats[own_seats[0]].name):
            return with_player(setup, own_seats[0], household.current)
        return household.seated(setup)

    def welcome(self, setup: Setup) -> Setup:
        """Those named at a table become players, and the first at this screen plays the next game too."""

        def welcomed(household: Household) -> Household:
            household = household.welcoming(setup)
            for seat, player in reversed(household.players_at(setup).items()):
                if not setup.seats[seat].guest:
                    household = household.played_by(player.id)
            return household

        self.change(welcomed)
        return self.household().seated(setup)

    def even_level(self, setup: Setup) -> str | None:
        """For the people at that table, once enough is known of them. No set-up waits for it."""
        if not self._annals.is_ready():
            return None
        history = self._annals.history()
        players = self.household().players_at(setup).values()
        careers = [history.ratings(player.id, setup.game) for player in players]
        ratings = [career[-1][1] for career in careers if len(career) >= FEWEST_FOR_ADVICE]
        return even_level(setup.game, ratings) if ratings else None
