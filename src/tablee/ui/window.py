"""The one window: the home screen or a table, with sheets laid over it."""

import secrets
from collections.abc import Callable
from random import Random

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from tablee.control.controller import Controller
from tablee.control.settings import PACES
from tablee.control.setup import Setup, quick_setup
from tablee.control.thinking import Thinker
from tablee.files import resource
from tablee.rules.registry import GAME_IDS
from tablee.text.language import _
from tablee.text.wording import wording_for
from tablee.ui.home import HomePage
from tablee.ui.preferences import Preferences
from tablee.ui.sheets.pause import PauseSheet
from tablee.ui.sheets.rules import RulesSheet
from tablee.ui.sheets.settings import SettingsSheet
from tablee.ui.sheets.setup import SetupSheet
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.fonts import load_fonts
from tablee.ui.style.stylesheet import stylesheet
from tablee.ui.table.page import TablePage
from tablee.ui.widgets import DESIGN_HEIGHT, DESIGN_WIDTH, label, window_zoom

WARNING_MS = 12_000


class Window(QWidget):
    def __init__(self, preferences: Preferences, thinker: Thinker) -> None:
        super().__init__()
        load_fonts()
        self._preferences, self._thinker = preferences, thinker
        self.settings = preferences.settings
        self._unfinished: dict[str, Controller] = {}
        self._style_zoom = 0.0
        self.sheets: list[Sheet] = []
        self.page: HomePage | TablePage | None = None
        self.warning = label("", "warning", wraps=True)
        self.warning.setParent(self)
        self.warning.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.warning.hide()
        self.setWindowIcon(QIcon(str(resource("art", "icon.svg"))))
        self.setMinimumSize(1024, 576)
        self.resize(DESIGN_WIDTH, DESIGN_HEIGHT)
        shortcuts = {"Esc": self._escape, "F1": self._help, "F11": self._toggle_full_screen, "Ctrl+Q": self.close}
        for keys, action in shortcuts.items():
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.go_home()
        self._show_trouble()

    # Pages

    def go_home(self) -> None:
        self._leave_page()
        home = HomePage(self, self._unfinished)
        home.play_asked.connect(self._play)
        home.setup_asked.connect(lambda game: self.open_sheet(SetupSheet(self, self._last_setup(game), self._set_up)))
        home.rules_asked.connect(self._open_rules)
        home.settings_asked.connect(self._open_settings)
        home.quit_asked.connect(self.close)
        self._enter_page(home, "Tablée")

    def start_game(self, setup: Setup, seed: int | None = None) -> None:
        seed = secrets.randbelow(10**9) if seed is None else seed
        self.sit_at(Controller.new_game(setup, seed, self._thinker))

    def sit_at(self, controller: Controller) -> None:
        self._leave_page()
        self._unfinished.pop(controller.setup.game, None)
        page = TablePage(controller, self)
        page.menu_asked.connect(self._pause)
        page.rules_asked.connect(self._help)
        page.director.home_asked.connect(self.go_home)
        page.director.rematch_asked.connect(lambda: self.start_game(controller.setup))
        page.log_button.setChecked(self.settings.log_open)
        page.log_button.toggled.connect(self._remember_log)
        page.view.pace = PACES[self.settings.speed]
        self._enter_page(page, f"{wording_for(controller.setup.game).title} – Tablée")
        QTimer.singleShot(0, page, self._pause_for_sheets)

    def _leave_page(self) -> None:
        while self.sheets:
            self.sheets.pop().deleteLater()
        if isinstance(self.page, TablePage):
            controller = self.page.controller
            self.page.director.set_paused(True)
            controller.on_answer = lambda: None
            if controller.view().result is None and controller.setup.people:
                self._unfinished[controller.setup.game] = controller
        if self.page:
            self.page.hide()
            self.page.deleteLater()

    def _enter_page(self, page: HomePage | TablePage, title: str) -> None:
        self.page = page
        self.setWindowTitle(title)
        page.setGeometry(self.rect())
        page.show()
        page.setFocus()
        self.warning.raise_()

    def _last_setup(self, game: str) -> Setup:
        return self.settings.setups.get(game) or quick_setup(game, Random())

    def _play(self, game: str) -> None:
        if game in self._unfinished:
            self.sit_at(self._unfinished[game])
        else:
            self.start_game(self._last_setup(game))

    def _set_up(self, setup: Setup) -> None:
        self.settings.setups[setup.game] = setup
        self._save_settings()
        self.start_game(setup)

    # Sheets

    def open_sheet(self, sheet: Sheet) -> None:
        self.sheets.append(sheet)
        sheet.closed.connect(self._close_sheet)
        sheet.setGeometry(self.rect())
        sheet.show()
        self._pause_for_sheets()
        sheet.build()

    def _close_sheet(self) -> None:
        sheet = self.sheets.pop()
        sheet.hide()
        sheet.deleteLater()
        self._pause_for_sheets()

    def _pause_for_sheets(self) -> None:
        """Only what is on top takes the keyboard, and a game runs only while nothing covers it."""
        assert self.page
        self.page.setEnabled(not self.sheets)
        for sheet in self.sheets:
            sheet.setVisible(sheet is self.sheets[-1])
        (self.sheets[-1] if self.sheets else self.page).setFocus()
        if isinstance(self.page, TablePage):
            self.page.director.set_paused(bool(self.sheets))

    def _pause(self) -> None:
        def actions() -> dict[str, Callable[[], None]]:
            return {_("Rules"): self._help, _("Settings"): self._open_settings, _("Home"): self.go_home}

        if isinstance(self.page, TablePage):
            self.open_sheet(PauseSheet(self, self.page.controller, actions))

    def _escape(self) -> None:
        if self.sheets:
            self._close_sheet()
        elif isinstance(self.page, TablePage) and not self.page.director.escape():
            self._pause()

    def _help(self) -> None:
        if isinstance(self.page, TablePage):
            self._open_rules(self.page.controller.setup.game)
        elif self.sheets and isinstance(self.sheets[-1], SetupSheet):
            self._open_rules(self.sheets[-1].setup.game)
        elif self.page:
            pointed_at = (game for game, box in self.page.boxes.items() if box.underMouse() or box.hasFocus())
            self._open_rules(next(pointed_at, GAME_IDS[0]))

    def _open_rules(self, game: str) -> None:
        if not any(isinstance(sheet, RulesSheet) for sheet in self.sheets):
            self.open_sheet(RulesSheet(self, game))

    # Settings

    def _open_settings(self) -> None:
        self.open_sheet(SettingsSheet(self, self.settings, self._apply_setting))

    def _apply_setting(self, key: str) -> None:
        self._save_settings()
        if key == "full_screen":
            self.show_as_set()
        elif key == "language":
            self._preferences.language_override = None
            self._preferences.apply_language()
            if self.page:
                self.page.translate()
        elif isinstance(self.page, TablePage):
            self.page.view.pace = PACES[self.settings.speed]
        for sheet in self.sheets:
            sheet.rebuild_soon()

    def show_as_set(self) -> None:
        if self.settings.full_screen:
            self.showFullScreen()
        else:
            self.showNormal()

    def _toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.isFullScreen()
        self._apply_setting("full_screen")

    def _remember_log(self, is_open: bool) -> None:
        self.settings.log_open = is_open
        self._save_settings()

    def _save_settings(self) -> None:
        self._preferences.save()
        self._show_trouble()

    def _show_trouble(self) -> None:
        if self._preferences.trouble:
            self.warn(self._preferences.trouble)
            self._preferences.trouble = ""

    def warn(self, text: str) -> None:
        self.warning.setText(text)
        self._place_warning()
        self.warning.show()
        self.warning.raise_()
        QTimer.singleShot(WARNING_MS, self.warning, self.warning.hide)

    def _place_warning(self) -> None:
        width = self.width() * 3 // 4
        height = self.warning.heightForWidth(width)
        self.warning.setGeometry((self.width() - width) // 2, round(52 * window_zoom(self)), width, height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = round(window_zoom(self), 1)
        if zoom != self._style_zoom:
            self._style_zoom = zoom
            self.setStyleSheet(stylesheet(zoom))
        for widget in filter(None, (self.page, *self.sheets)):
            widget.setGeometry(self.rect())
        self._place_warning()

    def closeEvent(self, event: QCloseEvent) -> None:
        if isinstance(self.page, TablePage):
            self.page.director.set_paused(True)
        self._thinker.close()
