"""What the window holds: the home screen or a table, with sheets laid over it."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from tablee.bots.appraisal import Appraisal
from tablee.bots.thinker import Thinker
from tablee.control.controller import Controller
from tablee.control.replay import Replay
from tablee.files import resource
from tablee.match.setup import Setup
from tablee.registry import manifest_of
from tablee.store.library import Library
from tablee.text.language import _
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.banner import Banner
from tablee.ui.app.crash_report import Keeper, report_crash
from tablee.ui.app.menus import Menus
from tablee.ui.app.new_games import NewGames
from tablee.ui.app.preferences import Preferences
from tablee.ui.app.press_guard import PressGuard
from tablee.ui.app.reviews import Reviews
from tablee.ui.app.saved_games import SavedGames
from tablee.ui.pages.home import HomePage
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.replay import ReplayPage
from tablee.ui.pages.table_page import TablePage, log_floats
from tablee.ui.pages.teaching import LessonPage
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.picture import PictureSheet
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.sheets.stack import SheetStack
from tablee.ui.sheets.statistics import StatisticsSheet
from tablee.ui.sound.speaker import Speaker
from tablee.ui.style.fonts import load_fonts
from tablee.ui.style.widgets import DESIGN_HEIGHT, DESIGN_WIDTH


class Bistro(QWidget):
    def __init__(
        self, preferences: Preferences, thinker: Thinker, library: Library, shell: QWidget | None = None
    ) -> None:
        super().__init__(shell)
        load_fonts()
        self._thinker, self.speaker = thinker, Speaker()
        self.settings = preferences.settings
        self._library = library
        self._adjustments = Adjustments(self, preferences, self.speaker)
        self.saved_games = SavedGames(self, library, thinker, self._adjustments.save)
        self._new_games = NewGames(self, library.folder, self._adjustments.save)
        self._menus = Menus(self, self._adjustments.open_sheet, self._new_games.teach)
        self.reviews = Reviews(self, thinker)
        self.keeper: Keeper | None = None
        self._surviving = False
        self._press_guard = PressGuard(self)
        self.sheets = SheetStack(self._follow_sheets)
        self.page: HomePage | TablePage | None = None
        self.warning = Banner(self)
        self.window().setWindowIcon(QIcon(str(resource("art", "icon.svg"))))
        self.resize(shell.size() if shell else QSize(DESIGN_WIDTH, DESIGN_HEIGHT))
        shortcuts: dict[str, Callable[[], object]]
        shortcuts = {
            "Esc": self._escape,
            "F1": self._menus.help,
            "F2": self._menus.open_keys,
            "M": self._adjustments.toggle_sound,
            "F11": self._adjustments.toggle_full_screen,
            "Ctrl+Q": self.window().close,
            "Ctrl+S": self._menus.save_as,
            "Ctrl+O": self.saved_games.ask_to_open,
        }
        self.setAcceptDrops(True)
        for keys, action in shortcuts.items():
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.go_home()
        self._adjustments.report_trouble()

    # Pages

    def go_home(self) -> None:
        self._if_nothing_is_lost(self._show_home)

    def _show_home(self) -> None:
        self._leave_page()
        home = HomePage(self, self._library.unfinished())
        commands = {
            "open": self.saved_games.ask_to_open,
            "statistics": lambda: self.sheets.open(
                StatisticsSheet(self, self._library, self.open_file, self._new_games.play)
            ),
            "settings": self._adjustments.open_sheet,
            "about": self._menus.open_about,
            "quit": self.window().close,
        }
        home.play_asked.connect(self._new_games.play)
        home.setup_asked.connect(self._new_games.set_up)
        home.rules_asked.connect(self._menus.open_rules)
        home.command_asked.connect(lambda command: commands[command]())
        home.resume_asked.connect(self.open_file)
        home.discard_asked.connect(self.saved_games.ask_to_discard)
        home.damage_found.connect(self.saved_games.report_damage)
        self._enter_page(home, "Tablée")

    def start_game(self, setup: Setup, seed: int | None = None) -> None:
        seed = secrets.randbelow(10**9) if seed is None else seed
        self.sit_at(Controller.new_game(setup, seed, self._thinker))

    def open_file(self, path: Path) -> None:
        self._if_nothing_is_lost(partial(self.saved_games.open, path))

    def sit_at(self, controller: Controller, slot: Path | None = None) -> None:
        self._leave_page()
        self.keeper = Keeper(self._library, controller, slot, self.warn)
        page = PlayPage(controller, self)
        page.consent_needed.connect(lambda: self._menus.ask_before_undoing(page))
        self._enter_table(page)

    def replay(self, replay: Replay, running: bool = False, mistake: Appraisal | None = None) -> None:
        self._leave_page()
        replay.running = running
        self._enter_table(ReplayPage(replay, self, mistake))

    def teach(self, game: str) -> None:
        def begin() -> None:
            self._leave_page()
            self._enter_table(LessonPage(game, self))

        self._if_nothing_is_lost(begin)

    def _enter_table(self, page: TablePage) -> None:
        setup, record = page.controller.setup, page.controller.record
        choices: dict[str, Callable[[], object]] = {
            "home": self.go_home,
            "again": lambda: self.start_game(setup),
            "play": lambda: self._new_games.play(setup.game),
            "replay": lambda: self.replay(Replay(record()), running=True),
            "review": lambda: self.reviews.open(record()),
        }
        page.asked.connect(lambda choice: choices[choice]())
        page.director.sounded.connect(self.speaker.play)
        page.director.picture_offered.connect(lambda picture: self.sheets.open(PictureSheet(self, picture)))
        page.menu_asked.connect(self._menus.pause)
        page.rules_asked.connect(self._menus.help)
        page.log_button.setChecked(self.settings.log_open and not log_floats(self.width()))
        page.log_button.toggled.connect(self._adjustments.remember_log)
        self._adjustments.fit_table(page)
        self._enter_page(page, f"{manifest_of(setup.game).title} – Tablée")
        QTimer.singleShot(0, page, self._pause_for_sheets)

    def _has_unsaved_moves(self) -> bool:
        if self.keeper and not self.keeper.is_saved:
            self.keeper.save()
        return self.keeper is not None and not self.keeper.is_saved and self.keeper.controller.is_begun

    def _if_nothing_is_lost(self, leave: Callable[[], object]) -> None:
        keeper = self.keeper
        if not self._has_unsaved_moves() or keeper is None:
            leave()
            return

        def leave_anyway() -> None:
            keeper.is_saved = True
            leave()

        warning = _("Your latest moves could not be saved. Ctrl+S saves the game elsewhere.")
        self.sheets.open(MessageSheet(self, _("Leave this game?"), warning, (_("Leave anyway"), leave_anyway)))

    def _leave_page(self) -> None:
        self.sheets.close_all()
        if isinstance(self.page, TablePage):
            self.page.director.stop()
        if self.keeper:
            self.keeper.leave()
            self.keeper = None
        if self.page:
            self.page.hide()
            self.page.deleteLater()

    def _enter_page(self, page: HomePage | TablePage, title: str) -> None:
        self.page = page
        self.window().setWindowTitle(title)
        page.setGeometry(self.rect())
        page.show()
        page.setFocus()
        self._press_guard.page_changed()
        self.warning.raise_()

    # Sheets

    def _follow_sheets(self) -> None:
        self._press_guard.page_changed()
        self._pause_for_sheets()

    def _pause_for_sheets(self) -> None:
        """Only what is on top takes the keyboard, and a game runs only while nothing covers it."""
        assert self.page
        self.page.setEnabled(not self.sheets)
        (self.sheets[-1] if self.sheets else self.page).setFocus()
        if isinstance(self.page, TablePage):
            self.page.director.set_paused(bool(self.sheets))

    @contextmanager
    def paused(self) -> Iterator[None]:
        if isinstance(self.page, TablePage):
            self.page.director.set_paused(True)
        yield
        self._pause_for_sheets()

    def survive(self, error: BaseException) -> None:
        """For an exception that nothing else caught. One report is enough, however often the fault repeats."""
        if not self._surviving:
            self._surviving = True
            sheet = MessageSheet(self, _("Something went wrong"), report_crash(self._library, self.keeper, error))
            sheet.destroyed.connect(lambda: setattr(self, "_surviving", False))
            QTimer.singleShot(0, sheet, partial(self._show_report, sheet))

    def _show_report(self, sheet: Sheet) -> None:
        self._show_home()
        self.sheets.open(sheet)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile()))

    def _escape(self) -> None:
        if self.sheets:
            self.sheets.close_top()
        elif isinstance(self.page, TablePage) and not self.page.escape():
            self._menus.pause()

    def warn(self, text: str, is_trouble: bool = True) -> None:
        self.warning.announce(text, is_trouble)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._adjustments.restyle()
        for widget in filter(None, (self.page, *self.sheets)):
            widget.setGeometry(self.rect())
        self.warning.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._has_unsaved_moves():
            event.ignore()
            self._if_nothing_is_lost(self.window().close)
            return
        if isinstance(self.page, TablePage):
            self.page.director.stop()
        if self.keeper:
            self.keeper.leave()
        self.sheets.close_all()
        self._thinker.close()
        self.speaker.close()
