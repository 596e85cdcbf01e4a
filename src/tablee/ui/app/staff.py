"""Who carries out each command of the pages and the keys."""

from collections.abc import Callable
from functools import partial

from tablee.bots.thinker import Thinker
from tablee.match.record import Record
from tablee.match.setup import Setup
from tablee.store.library import Library
from tablee.text.language import _
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.banner import Banner
from tablee.ui.app.crash_report import Crashes
from tablee.ui.app.help import Help
from tablee.ui.app.new_games import NewGames
from tablee.ui.app.pages import Pages
from tablee.ui.app.reviews import Reviews
from tablee.ui.app.saved_games import SavedGames
from tablee.ui.app.tables import Tables
from tablee.ui.pages.page import Page
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.table_page import TablePage, log_floats
from tablee.ui.sheets.consent import consent_sheet
from tablee.ui.sheets.pause import PauseSheet
from tablee.ui.sheets.picture import PictureSheet
from tablee.ui.sheets.settings import SettingsSheet
from tablee.ui.sheets.statistics import StatisticsSheet


class Staff:
    def __init__(
        self,
        pages: Pages,
        library: Library,
        thinker: Thinker,
        adjustments: Adjustments,
        banner: Banner,
        show_home: Callable[[], None],
    ) -> None:
        self.tables = Tables(pages, library, thinker, adjustments.lettering)
        self.reviews = Reviews(pages, self.tables, thinker)
        self.saved_games = SavedGames(pages, self.tables, library, adjustments, banner)
        self.new_games = NewGames(pages, self.tables, adjustments, library.folder)
        self.help = Help(pages, self.new_games.teach)
        self.crashes = Crashes(pages, self.tables, library, show_home)
        self._pages = pages
        self._library = library
        self._adjustments = adjustments
        self._show_home = show_home
        self.tables.troubled.connect(banner.warn)
        pages.entered.connect(self._wait_on)

    def go_home(self) -> None:
        self.tables.if_nothing_is_lost(self._show_home)

    def open_settings(self) -> None:
        self._pages.sheets.open(SettingsSheet(self._pages.ground, self._adjustments.settings, self._adjustments.apply))

    def open_statistics(self) -> None:
        sheet = StatisticsSheet(self._pages.ground, self._library, self.saved_games.open, self.new_games.play)
        self._pages.sheets.open(sheet)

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
            page.consent_needed.connect(lambda: sheets.open(consent_sheet(ground, page.client, page.undo)))

    def _carry_out(self, setup: Setup, choice: str) -> None:
        match choice, self.tables.record():
            case "home", _:
                self.go_home()
            case "again", _:
                self.tables.start_game(setup)
            case "play", _:
                self.new_games.play(setup.game)
            case "replay", Record() as record:
                self.tables.replay(record, running=True)
            case "review", Record() as record:
                self.reviews.open(record)

    def _pause(self, page: TablePage) -> None:
        sheet = PauseSheet(
            self._pages.ground, page.client, can_hand_over=page.can_hand_over, actions=self._pause_actions
        )
        self._pages.sheets.open(sheet)

    def _pause_actions(self) -> dict[str, Callable[[], object]]:
        saving = {_("Save as…"): self.saved_games.ask_to_save} if self.tables.record() else {}
        return {
            _("Rules"): self.help.open_nearest_rules,
            _("Keys"): self.help.open_keys,
            _("Settings"): self.open_settings,
            **saving,
            _("Open…"): self.saved_games.ask_to_open,
            _("About"): self.help.open_about,
            _("Home"): self.go_home,
            _("Quit"): self._pages.ground.window().close,
        }
