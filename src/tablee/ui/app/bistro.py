"""All that the window holds: the home screen or a table, with sheets laid over it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QWidget

from tablee.bots.thinker import Thinker
from tablee.files import resource
from tablee.match.setup import Setup
from tablee.store.library import Library
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.banner import Banner
from tablee.ui.app.pages import Pages
from tablee.ui.app.preferences import Preferences
from tablee.ui.pages.home import HomePage
from tablee.ui.pages.page import Page
from tablee.ui.style.fonts import load_fonts
from tablee.ui.style.keys import FULL_SCREEN, OPEN, QUIT, SAVE
from tablee.ui.style.widgets import DESIGN_HEIGHT, DESIGN_WIDTH

if TYPE_CHECKING:
    from tablee.ui.app.staff import Staff


class Bistro(QWidget):
    def __init__(
        self,
        preferences: Preferences,
        thinker: Thinker,
        library: Library,
        window: QWidget | None = None,
        background: Thinker | None = None,
    ) -> None:
        """The background thinker works ahead on a game's review."""
        super().__init__(window)
        load_fonts()
        self._thinker = thinker
        self._background = background
        self.library = library
        self._is_painted = False
        self.pages = Pages(self)
        self.sheets = self.pages.sheets
        self.banner = Banner(self)
        self._adjustments = Adjustments(self.pages, preferences, self.banner)
        self.settings = preferences.settings
        self.lettering = preferences.lettering
        self.speaker = self._adjustments.speaker
        self.pages.entered.connect(self.banner.raise_)
        self.window().setWindowIcon(QIcon(str(resource("art", "icon.svg"))))
        self.resize(window.size() if window else QSize(DESIGN_WIDTH, DESIGN_HEIGHT))
        self.setAcceptDrops(True)
        self._bind_keys()
        self._show_home()
        self._adjustments.report_trouble()

    @property
    def page(self) -> Page | None:
        return self.pages.current

    @cached_property
    def staff(self) -> "Staff":
        """It brings the tables and the sheets, none of which the home screen should wait for."""
        from tablee.ui.app.staff import Staff

        return Staff(
            self.pages, self.library, self._thinker, self._background, self._adjustments, self.banner, self._show_home
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_painted:
            self._is_painted = True
            QTimer.singleShot(0, self, lambda: self.staff)  # while the person is still choosing a game

    def _bind_keys(self) -> None:
        actions: dict[str, Callable[[], object]] = {
            "Esc": lambda: self.staff.escape(),
            "F1": lambda: self.staff.help.open_nearest_rules(),
            "F2": lambda: self.staff.help.open_keys(),
            "M": self._adjustments.toggle_sound,
            FULL_SCREEN: self._adjustments.toggle_full_screen,
            QUIT: self.window().close,
            SAVE: lambda: self.staff.ask_to_save(),
            OPEN: lambda: self.staff.saved_games.ask_to_open(),
        }
        for keys, action in actions.items():
            QShortcut(QKeySequence(keys), self).activated.connect(action)

    def _show_home(self) -> None:
        self.pages.leave()  # first, since a game that nobody touched is then no longer on offer
        home = HomePage(self, self.library.unfinished())
        commands: dict[str, Callable[[], object]] = {
            "host": lambda: self.staff.evenings.host(),
            "join": lambda: self.staff.evenings.ask_where(),
            "open": lambda: self.staff.saved_games.ask_to_open(),
            "deal": lambda: self.staff.deals.open(),
            "players": lambda: self.staff.players.open(),
            "settings": lambda: self.staff.open_settings(),
            "about": lambda: self.staff.help.open_about(),
            "quit": self.window().close,
        }
        home.command_asked.connect(lambda command: commands[command]())
        home.play_asked.connect(lambda game: self.staff.new_games.play(game))
        home.setup_asked.connect(lambda game: self.staff.new_games.set_up(game))
        home.rules_asked.connect(lambda game: self.staff.help.open_rules_of(game))
        home.album_asked.connect(lambda game: self.staff.open_album(game))
        home.resume_asked.connect(self.open_file)
        home.discard_asked.connect(lambda path: self.staff.saved_games.ask_to_discard(path, then=self._show_home))
        home.damage_found.connect(lambda path, error: self.staff.saved_games.report_damage(path, error))
        self.pages.enter(home, "Tablée")

    def start_game(self, setup: Setup, seed: int | None = None) -> None:
        self.staff.tables.start_game(setup, seed)

    def open_file(self, path: Path) -> None:
        self.staff.saved_games.open(path)

    def survive(self, error: BaseException) -> None:
        self.staff.crashes.report(error)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._adjustments.restyle()
        self.pages.fit()
        self.banner.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.staff.must_ask_before_closing():
            event.ignore()
            self.staff.tables.if_nothing_is_lost(self.window().close)
            return
        self.pages.leave()
        self.staff.end_evening()
        self.staff.annals.close()
        self._thinker.close()
        if self._background:
            self._background.close()
        self.speaker.close()
