"""Makes the window follow its settings, and saves them as they change."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from tablee.store.settings import LOUDEST, PACES
from tablee.text.language import _
from tablee.ui.app.preferences import Preferences
from tablee.ui.pages.table_page import TablePage
from tablee.ui.sheets.settings import SettingsSheet
from tablee.ui.sound.sounds import Sound
from tablee.ui.sound.speaker import Speaker
from tablee.ui.style.fonts import set_larger_text, text_scale
from tablee.ui.style.stylesheet import stylesheet
from tablee.ui.style.widgets import window_zoom

if TYPE_CHECKING:
    from tablee.ui.app.bistro import Bistro


class Adjustments:
    def __init__(self, window: "Bistro", preferences: Preferences, speaker: Speaker) -> None:
        self._window, self._preferences, self._speaker = window, preferences, speaker
        self._settings = preferences.settings
        self._styled_for = (0.0, 0.0)
        self._tune()

    def open_sheet(self) -> None:
        self._window.sheets.open(SettingsSheet(self._window, self._settings, self._apply))

    def fit_table(self, page: TablePage) -> None:
        page.view.pace, page.view.is_calm = PACES[self._settings.speed], self._settings.reduced_motion

    def restyle(self) -> None:
        zoom = round(window_zoom(self._window), 1)
        if (zoom, text_scale()) != self._styled_for:
            self._styled_for = (zoom, text_scale())
            self._window.setStyleSheet(stylesheet(zoom))

    def toggle_full_screen(self) -> None:
        self._settings.full_screen = not self._window.window().isFullScreen()
        self._apply("full_screen")

    def toggle_sound(self) -> None:
        self._settings.muted = not self._settings.muted
        self._apply("muted")
        self._window.warn(_("Sound is off.") if self._settings.muted else _("Sound is on."), is_trouble=False)

    def remember_log(self, is_open: bool) -> None:
        self._settings.log_open = is_open
        self.save()

    def save(self) -> None:
        self._preferences.save()
        self.report_trouble()

    def report_trouble(self) -> None:
        if self._preferences.trouble:
            self._window.warn(self._preferences.trouble)
            self._preferences.trouble = ""

    def _tune(self) -> None:
        set_larger_text(self._settings.larger_text)
        self._speaker.volume = 0 if self._settings.muted else self._settings.volume / LOUDEST

    def _apply(self, key: str) -> None:
        window, page = self._window, self._window.page
        self.save()
        self._tune()
        if key == "full_screen":
            state, full = window.window().windowState(), Qt.WindowState.WindowFullScreen
            window.window().setWindowState(state | full if self._settings.full_screen else state & ~full)
        elif key in ("volume", "muted"):
            self._speaker.play(Sound.PLATE)
        elif key == "language":
            self._preferences.language_override = None
            self._preferences.apply_language()
        self.restyle()
        if isinstance(page, TablePage):
            self.fit_table(page)
        if page and key in ("language", "larger_text"):
            page.translate()
        for sheet in window.sheets:
            sheet.rebuild_soon()
