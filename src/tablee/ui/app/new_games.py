"""Starting a game from the home screen: at once, or through its set-up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from attrs import evolve

from tablee.match.seating import with_bot
from tablee.match.setup import REGULARS, Setup, obstacle_to, quick_setup
from tablee.protocol.evening import HOST
from tablee.registry import manifest_of, part_of
from tablee.store.mixes import Mixes
from tablee.store.players import with_player
from tablee.text.language import _
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.pages import Pages
from tablee.ui.app.roster import Roster
from tablee.ui.app.tables import Tables
from tablee.ui.players.naming import NamingSheet
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.setup import Offer, SetupSheet
from tablee.ui.sheets.workshop import Workshop, Written


class NewGames:
    def __init__(self, pages: Pages, tables: Tables, adjustments: Adjustments, roster: Roster, folder: Path) -> None:
        self._pages = pages
        self._tables = tables
        self._settings = adjustments.settings
        self._save_settings = adjustments.save
        self._roster = roster
        self._folder = folder

    def play(self, game: str) -> None:
        self._play(self.last_setup(game))

    def play_alone(self, game: str) -> None:
        """Whoever played last, among bots."""
        setup = self.last_setup(game)
        first, *others = setup.own_seats_of(HOST) or (0,)
        for seat in others:
            setup = with_bot(setup, seat)
        self._play(with_player(setup, first, self._roster.household().current))

    def _play(self, setup: Setup) -> None:
        if obstacle_to(setup):
            self.set_up(setup.game)
        else:
            self._meet_and_begin(setup)

    def set_up(self, game: str) -> None:
        self._pages.sheets.open(SetupSheet(self._pages.ground, self.last_setup(game), self.offer(game), self._start))

    def _start(self, setup: Setup) -> None:
        self._settings.setups[setup.game] = setup
        self._save_settings()
        self._meet_and_begin(setup)

    def _meet_and_begin(self, setup: Setup) -> None:
        own_seats = setup.own_seats_of(HOST)

        def begin() -> None:
            self._begin(self._roster.welcome(setup))

        def begin_as_introduced() -> None:
            self._begin(self._roster.welcome(with_player(setup, own_seats[0], self._roster.household().current)))

        if own_seats:
            self.introduce(begin, setup.seats[own_seats[0]].name, begin_as_introduced)
        else:
            begin()

    def introduce(self, go_on: Callable[[], None], name: str = "", if_named: Callable[[], None] | None = None) -> None:
        """Asks who is playing, unless that is known or has been asked before."""
        household = self._roster.household()
        if self._settings.name_asked or household.current.name:
            go_on()
            return

        def finish(then: Callable[[], None]) -> None:
            self._settings.name_asked = True
            self._save_settings()
            then()

        def accept(name: str, face: str) -> None:
            self._roster.change(lambda household: household.renamed(household.current.id, name, face))
            finish(if_named or go_on)

        sheet = NamingSheet(
            self._pages.ground,
            title=_("Who is playing?"),
            name=name or self._settings.name,
            face=household.free_face(self._settings.face if self._settings.face in REGULARS else ""),
            taken=[player.name for player in household.players],
            accept=(_("Play"), accept),
            others=[(_("Skip"), partial(finish, go_on))],
        )
        self._pages.sheets.open(sheet)

    def _begin(self, setup: Setup) -> None:
        """The first time, the guided game is offered."""
        game = setup.game
        if game in self._settings.lessons_offered:
            self._tables.start_game(setup)
            return

        def skip() -> None:
            self._remember_offer(game)
            self._tables.start_game(setup)

        title = _("Is this your first {game} game?", game=manifest_of(game).title)
        offer = _(
            "A three-minute guided game walks you through every kind of move. You can also find it later under Rules."
        )
        if setup.variant().house_rules():
            offer += " " + _("It follows the book, and not your house rules.")
        self._pages.sheets.open(
            MessageSheet(
                self._pages.ground,
                title,
                offer,
                (_("Guide me"), partial(self.teach, game)),
                (_("Skip, and play"), skip),
            )
        )

    def teach(self, game: str) -> None:
        self._remember_offer(game)
        self._tables.teach(game, self._roster.seated)

    def _remember_offer(self, game: str) -> None:
        if game not in self._settings.lessons_offered:
            self._settings.lessons_offered.append(game)
            self._save_settings()

    def last_setup(self, game: str) -> Setup:
        setup = self._roster.seated(self._settings.setups.get(game) or quick_setup(game, Random()))
        workshop = self.workshop(game)
        return evolve(setup, extras=workshop.up_to_date(setup.extras)) if workshop else setup

    def offer(self, game: str) -> Offer:
        return Offer(
            workshop=self.workshop(game),
            mixes=Mixes(self._settings.mixes, game, self._save_settings),
            household=self._roster.household(),
            even_level=self._roster.even_level,
        )

    def workshop(self, game: str) -> Workshop | None:
        workshop: type[Workshop] | None = part_of(game, "workshop")
        return workshop(self._folder, partial(self._remember_extras, game)) if workshop else None

    def _remember_extras(self, game: str, extras: Written) -> None:
        setup = evolve(self.last_setup(game), extras=extras)
        if not obstacle_to(setup):
            self._settings.setups[game] = setup
            self._save_settings()
