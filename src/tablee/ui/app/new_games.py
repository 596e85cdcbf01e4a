"""Starting a game from the home screen: at once, or through its set-up."""

from functools import partial
from pathlib import Path
from random import Random

from attrs import evolve

from tablee.match.setup import Setup, obstacle_to, quick_setup
from tablee.registry import manifest_of, part_of
from tablee.store.mixes import Mixes
from tablee.text.language import _
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.pages import Pages
from tablee.ui.app.tables import Tables
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.setup import SetupSheet
from tablee.ui.sheets.workshop import Workshop, Written


class NewGames:
    def __init__(self, pages: Pages, tables: Tables, adjustments: Adjustments, folder: Path) -> None:
        self._pages = pages
        self._tables = tables
        self._settings = adjustments.settings
        self._save_settings = adjustments.save
        self._folder = folder

    def play(self, game: str) -> None:
        if obstacle_to(setup := self.last_setup(game)):
            self.set_up(game)
        else:
            self._begin(setup)

    def set_up(self, game: str) -> None:
        sheet = SetupSheet(
            self._pages.ground, self.last_setup(game), self.workshop(game), self.mixes(game), self._start
        )
        self._pages.sheets.open(sheet)

    def _start(self, setup: Setup) -> None:
        self._settings.setups[setup.game] = setup
        self._save_settings()
        self._begin(setup)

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
        self._tables.teach(game)

    def _remember_offer(self, game: str) -> None:
        if game not in self._settings.lessons_offered:
            self._settings.lessons_offered.append(game)
            self._save_settings()

    def last_setup(self, game: str) -> Setup:
        setup = self._settings.setups.get(game) or quick_setup(game, Random())
        workshop = self.workshop(game)
        return evolve(setup, extras=workshop.up_to_date(setup.extras)) if workshop else setup

    def mixes(self, game: str) -> Mixes:
        return Mixes(self._settings.mixes, game, self._save_settings)

    def workshop(self, game: str) -> Workshop | None:
        workshop: type[Workshop] | None = part_of(game, "workshop")
        return workshop(self._folder, partial(self._remember_extras, game)) if workshop else None

    def _remember_extras(self, game: str, extras: Written) -> None:
        setup = evolve(self.last_setup(game), extras=extras)
        if not obstacle_to(setup):
            self._settings.setups[game] = setup
            self._save_settings()
