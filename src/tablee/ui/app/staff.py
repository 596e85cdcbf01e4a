"""Who carries out each command of the pages and the keys."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from tablee.bots.thinker import Thinker
from tablee.match.analyst import Analyst
from tablee.match.record import Record
from tablee.match.setup import Setup
from tablee.protocol.evening import HOST
from tablee.store.library import Library
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.annals import Annals
from tablee.ui.app.banner import Banner
from tablee.ui.app.crash_report import Crashes
from tablee.ui.app.deals import Deals
from tablee.ui.app.help import Help
from tablee.ui.app.new_games import NewGames
from tablee.ui.app.pages import Pages
from tablee.ui.app.pause_menu import Actions, PauseMenu
from tablee.ui.app.players import Players
from tablee.ui.app.reviews import Reviews
from tablee.ui.app.roster import Roster
from tablee.ui.app.saved_games import SavedGames
from tablee.ui.app.souvenirs import Souvenirs, album_of
from tablee.ui.app.tables import Tables
from tablee.ui.pages.page import Page
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.table_page import TablePage, log_floats
from tablee.ui.sheets.consent import consent_sheet
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.picture import PictureSheet
from tablee.ui.sheets.settings import SettingsSheet

if TYPE_CHECKING:
    from tablee.ui.app.evenings import Evenings
    from tablee.ui.app.party import Party


class Staff:
    def __init__(
        self,
        pages: Pages,
        library: Library,
        thinker: Thinker,
        background: Thinker | None,
        adjustments: Adjustments,
        banner: Banner,
        show_home: Callable[[], None],
    ) -> None:
        self.tables = Tables(pages, library, thinker, adjustments.lettering)
        self.reviews = Reviews(pages, self.tables, Analyst(thinker, background), is_alone=lambda: self.party is None)
        self.saved_games = SavedGames(
            pages, self.tables, library, adjustments, banner, bring_guests_back=lambda slot: self.evenings.host(slot)
        )
        self.annals = Annals(pages, library, background, banner.tell)
        self.roster = Roster(library, self.annals, banner.warn)
        self.new_games = NewGames(pages, self.tables, adjustments, self.roster, library.folder)
        self.players = Players(
            pages,
            self.roster,
            self.annals,
            library,
            adjustments,
            play=self.new_games.play_alone,
            watch=partial(self.tables.replay, running=True),
            review=self.reviews.open,
        )
        self.deals = Deals(
            pages,
            self.tables,
            self.roster,
            self.annals,
            library,
            background or thinker,
            banner,
            introduce=self.new_games.introduce,
            resume=self.saved_games.open,
        )
        self.help = Help(
            pages, self.new_games.teach, is_alone=lambda: self.party is None, last_setup=self.new_games.last_setup
        )
        self.crashes = Crashes(pages, self.tables, library, show_home)
        commands: Actions = {
            "settings": self.open_settings,
            "save": self.ask_to_save,
            "open": self.saved_games.ask_to_open,
            "home": self.go_home,
        }
        self._pause_menu = PauseMenu(pages, self.tables, self.help, commands)
        self._pages = pages
        self._library = library
        self._adjustments = adjustments
        self._banner = banner
        self._show_home = show_home
        self._evenings: Evenings | None = None
        self.tables.after_guests = self._after_guests
        self.tables.troubled.connect(banner.warn)
        pages.entered.connect(self._wait_on)

    @property
    def evenings(self) -> "Evenings":
        """It brings the network's code, which someone who plays alone never loads."""
        if self._evenings is None:
            from tablee.ui.app.evenings import Evenings

            commands = {"home": self.go_home, "settings": self.open_settings, "rules": self._open_rules_to_come}
            self._evenings = Evenings(
                self._pages, self._library, self._adjustments, self._banner, self.roster, self.new_games, commands
            )
        return self._evenings

    @property
    def party(self) -> "Party | None":
        return self._evenings.party if self._evenings else None

    def must_ask_before_closing(self) -> bool:
        return self.tables.has_unsaved_moves() or bool(self.party and self.evenings.warning_on_leaving())

    def end_evening(self) -> None:
        if self._evenings:
            self._evenings.end()

    def _after_guests(self, leave: Callable[[], object]) -> None:
        def end_and_leave() -> None:
            if self.party:
                self.end_evening()
                self._show_home()  # in case `leave` comes to nothing
            leave()

        if self.party and (warning := self.evenings.warning_on_leaving()):
            title, words, yes = warning
            self._pages.sheets.open(MessageSheet(self._pages.ground, title, words, (yes, end_and_leave)))
        else:
            end_and_leave()

    def ask_to_save(self) -> None:
        if self.party and self.tables.record() is None:
            self.evenings.ask_for_copy(self.saved_games.ask_where_to_save)
        else:
            self.saved_games.ask_to_save()

    def go_home(self) -> None:
        self.tables.if_nothing_is_lost(self._show_home)

    def open_settings(self) -> None:
        self._pages.sheets.open(SettingsSheet(self._pages.ground, self._adjustments.settings, self._adjustments.apply))

    def open_album(self, game: str) -> None:
        if album := album_of(game, self._library):
            self._pages.sheets.open(album.sheet(self._pages.ground))

    def escape(self) -> None:
        page = self._pages.current
        if self._pages.sheets:
            self._pages.sheets.close_top()
        elif isinstance(page, TablePage) and not page.escape():
            self._pause(page)

    def _wait_on(self, page: Page) -> None:
        if not isinstance(page, TablePage):
            return
        ground = self._pages.ground
        sheets = self._pages.sheets
        page.asked.connect(partial(self._carry_out, page.client.setup))
        page.director.sounded.connect(self._adjustments.speaker.play)
        page.director.picture_offered.connect(lambda picture: sheets.open(PictureSheet(ground, picture)))
        page.menu_asked.connect(partial(self._pause, page))
        page.rules_asked.connect(self.help.open_nearest_rules)
        page.log_button.setChecked(self._adjustments.settings.log_open and not log_floats(ground.width()))
        page.log_button.toggled.connect(self._adjustments.remember_log)
        if isinstance(page, PlayPage):
            page.client.on_decision = self.reviews.analyst.work_ahead
            page.consent_needed.connect(lambda: sheets.open(consent_sheet(ground, page.client, page.undo)))
            souvenirs = Souvenirs(page.client, self._library, self._banner.warn)
            page.director.shown.connect(lambda: souvenirs.collect())  # a bound method would not keep it alive

    def _carry_out(self, setup: Setup, choice: str) -> None:
        match choice:
            case "home":
                self.go_home()
            case "again":
                self.tables.start_game(setup.at_one_screen())
            case "play":
                self.new_games.play(setup.game)
            case "replay":
                self._with_record(partial(self.tables.replay, running=True))
            case "review":
                guest = self.party.visit.number if self.party else None
                self._with_record(partial(self.reviews.open, guest=guest or HOST))
            case "deal":
                self._with_record(lambda record: self.deals.open(date.fromisoformat(record.day)))
            case "album":
                self.open_album(setup.game)
            case "lobby" if self.party:
                self.party.show_lobby()
            case "game" if self.party:
                self.party.show_table()
            case "claim" if self.party:
                self.party.offer_seats()

    def _open_rules_to_come(self) -> None:
        if self.party and (variant := self.party.visit.variant()):
            self.help.open_rules(variant)

    def _with_record(self, use: Callable[[Record], object]) -> None:
        if record := self.tables.record():
            use(record)
        elif self.party:
            self.party.with_record(use)

    def _pause(self, page: TablePage) -> None:
        self._pause_menu.open(page, self.party)
