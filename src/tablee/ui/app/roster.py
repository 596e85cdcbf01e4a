"""The household's players, as this window reads and changes them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tablee.bots.rating import even_level
from tablee.bots.thinker import Thinker
from tablee.match.setup import Setup
from tablee.rules.validation import Unreadable
from tablee.store.causes import cannot_open, cannot_write, cause_of
from tablee.store.history import History, index_file, make_index
from tablee.store.library import Library
from tablee.store.players import Household, Player, players_file, read_household, with_player, write_household
from tablee.store.storage import NewerFile, set_aside
from tablee.text.language import _

FEWEST_FOR_ADVICE = 3  # rated games


class Roster:
    """It reads the file afresh each time, since another window or an evening may have written to it."""

    def __init__(self, library: Library, warn: Callable[[str], None]) -> None:
        self._library = library
        self._warn = warn
        self._history = History(library)
        self._unsaved: Household | None = None  # stands in for a file that cannot be used

    def index_ahead(self, background: Thinker) -> None:
        """The first index of thousands of games takes seconds, which nobody should wait for."""
        if self._library.results.is_dir() and not index_file(self._library).exists():
            background.ask(partial(make_index, self._library), lambda _nothing: None)

    def history(self) -> History:
        self._history.refresh()
        return self._history

    def close(self) -> None:
        self._history.close()

    def household(self) -> Household:
        if self._unsaved:
            return self._unsaved
        path = players_file(self._library)
        try:
            return read_household(self._library)
        except (OSError, NewerFile) as error:
            self._unsaved = Household()
            self._warn(cannot_open(path, error))
        except Unreadable as error:
            with suppress(OSError):
                path = set_aside(path)
            words = _(
                "The players could not be read ({cause}). They are kept in {path}.", cause=cause_of(error), path=path
            )
            self._warn(words)
        return Household()

    def change(self, changed: Callable[[Household], Household]) -> None:
        before = self.household()
        after = changed(before)
        if self._unsaved:
            self._unsaved = after
        elif after != before:
            try:
                write_household(self._library, after)
            except OSError as error:
                self._unsaved = after
                self._warn(cannot_write(players_file(self._library), error))

    def choose(self, player: Player) -> None:
        self.change(lambda household: household.played_by(player))

    def seated(self, setup: Setup) -> Setup:
        """Someone alone among bots is whoever played last."""
        household = self.household()
        own_seats = setup.own_seats_of(0)
        if len(own_seats) == 1 and (household.current.name or not setup.seats[own_seats[0]].name):
            return with_player(setup, own_seats[0], household.current)
        return household.seated(setup)

    def welcome(self, setup: Setup) -> Setup:
        """Those named at a table become players, and the first at this screen plays the next game too."""

        def welcomed(household: Household) -> Household:
            household = household.welcoming(setup)
            for seat, player in reversed(household.players_at(setup).items()):
                if not setup.seats[seat].guest:
                    household = household.played_by(player)
            return household

        self.change(welcomed)
        return self.household().seated(setup)

    def even_level(self, setup: Setup) -> str | None:
        """For the people at that table, once enough is known of them."""
        history = self.history()
        players = self.household().players_at(setup).values()
        careers = [history.ratings(player.id, setup.game) for player in players]
        ratings = [career[-1][1] for career in careers if len(career) >= FEWEST_FOR_ADVICE]
        return even_level(setup.game, ratings) if ratings else None
