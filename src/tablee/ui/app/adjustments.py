"""Makes the window follow its settings, and saves them as they change."""

from PySide6.QtCore import Qt

from tablee.store.settings import LOUDEST, PACES
from tablee.text.language import _
from tablee.ui.app.banner import Banner
from tablee.ui.app.pages import Pages
from tablee.ui.app.preferences import Preferences
from tablee.ui.pages.page import Page
from tablee.ui.sound.sounds import Sound
from tablee.ui.sound.speaker import Speaker
from tablee.ui.stage.aids import Aids
from tablee.ui.style.stylesheet import stylesheet
from tablee.ui.style.widgets import window_zoom


class Adjustments:
    def __init__(self, pages: Pages, preferences: Preferences, banner: Banner) -> None:
        self.settings = preferences.settings
        self.lettering = preferences.lettering
        self.speaker = Speaker()
        self._pages = pages
        self._preferences = preferences
        self._banner = banner
        self._styled_for = (0.0, 0.0)
        self._set_volume()
        pages.entered.connect(self._set_up)

    def restyle(self) -> None:
        zoom = round(window_zoom(self._pages.ground), 1)
        if (zoom, self.lettering.scale) != self._styled_for:
            self._styled_for = (zoom, self.lettering.scale)
            with self.lettering.applied():
                self._pages.ground.setStyleSheet(stylesheet(zoom))

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self._pages.ground.window().isFullScreen()
        self.apply("full_screen")

    def toggle_sound(self) -> None:
        self.settings.muted = not self.settings.muted
        self.apply("muted")
        self._banner.tell(_("Sound is off.") if self.settings.muted else _("Sound is on."))

    def remember_log(self, is_open: bool) -> None:
        self.settings.log_open = is_open
        self.save()

    def save(self) -> None:
        self._preferences.save()
        self.report_trouble()

    def report_trouble(self) -> None:
        if self._preferences.trouble:
            self._banner.warn(self._preferences.trouble)
            self._preferences.trouble = ""

    def apply(self, key: str) -> None:
        """That setting has just changed."""
        self.save()
        page = self._pages.current
        assert page
        match key:
            case "full_screen":
                window = self._pages.ground.window()
                full = Qt.WindowState.WindowFullScreen
                state = window.windowState()
                window.setWindowState(state | full if self.settings.full_screen else state & ~full)
            case "volume" | "muted":
                self._set_volume()
                self.speaker.play(Sound.PLATE)
            case "language" | "larger_text":
                if key == "language":
                    self._preferences.language_override = None
                self._preferences.apply_lettering()
                self.restyle()
                page.translate()
            case _:
                self._set_up(page)
        for sheet in self._pages.sheets:
            sheet.rebuild_soon()

    def _set_volume(self) -> None:
        self.speaker.volume = 0 if self.settings.muted else self.settings.volume / LOUDEST

    def _set_up(self, page: Page) -> None:
        page.set_motion(PACES[self.settings.speed], is_calm=self.settings.reduced_motion)
        page.set_aids(Aids(self.settings.forced_moves, self.settings.memory_aids))
