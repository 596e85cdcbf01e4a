"""The pause menu, and the sheets that can be called up from anywhere."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tablee.registry import game_ids
from tablee.text.language import _, whose
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.table_page import TablePage
from tablee.ui.sheets.about import AboutSheet
from tablee.ui.sheets.keys import KeysSheet
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.pause import PauseSheet
from tablee.ui.sheets.rules import RulesSheet
from tablee.ui.sheets.setup import SetupSheet

if TYPE_CHECKING:
    from tablee.ui.app.bistro import Bistro


class Menus:
    def __init__(self, window: "Bistro", open_settings: Callable[[], None], teach: Callable[[str], None]) -> None:
        self._window, self._open_settings, self._teach = window, open_settings, teach

    def pause(self) -> None:
        if not isinstance(page := self._window.page, TablePage):
            return

        def actions() -> dict[str, Callable[[], object]]:
            return {
                _("Rules"): self.help,
                _("Keys"): self.open_keys,
                _("Settings"): self._open_settings,
                **({_("Save as…"): self.save_as} if page.is_saveable else {}),
                _("Open…"): self._window.saved_games.ask_to_open,
                _("About"): self.open_about,
                _("Home"): self._window.go_home,
                _("Quit"): self._window.window().close,
            }

        self._window.sheets.open(PauseSheet(self._window, page.controller, page.can_hand_over, actions))

    def ask_before_undoing(self, page: PlayPage) -> None:
        controller, title = page.controller, _("Take your move back?")
        words = _("You have seen what came next, so this game will become practice, and stay out of the statistics.")
        if controller.is_shared and (seat := controller.last_decider()) is not None:
            title = _("Does everyone agree?")
            words = _(
                "This takes back {whose} last move. If anything was revealed since, the game becomes practice, and "
                "stays out of the statistics.",
                whose=whose(controller.setup.names()[seat]),
            )
        # Not "Undo", which in French is also "Cancel".
        yes, no = (_("Take it back"), page.undo), (_("No, play on"), lambda: None)
        self._window.sheets.open(MessageSheet(self._window, title, words, yes, no))

    def save_as(self) -> None:
        if isinstance(self._window.page, TablePage) and self._window.page.is_saveable:
            self._window.saved_games.ask_to_save(self._window.page.controller.record())

    def help(self) -> None:
        if isinstance(self._window.page, TablePage):
            self.open_rules(self._window.page.controller.setup.game, self._window.page.view.broken_rule)
        elif self._window.sheets and isinstance(self._window.sheets[-1], SetupSheet):
            self.open_rules(self._window.sheets[-1].setup.game)
        elif self._window.page:
            pointed_at = (game for game, box in self._window.page.boxes.items() if box.underMouse() or box.hasFocus())
            self.open_rules(next(pointed_at, game_ids()[0]))

    def open_rules(self, game: str, rule: str = "") -> None:
        extras: list[tuple[str, Callable[[], object]]]
        extras = [(_("Guided game"), partial(self._teach, game)), (_("Keys"), self.open_keys)]
        if not any(isinstance(sheet, RulesSheet) for sheet in self._window.sheets):
            self._window.sheets.open(RulesSheet(self._window, game, rule, extras))

    def open_keys(self) -> None:
        if not any(isinstance(sheet, KeysSheet) for sheet in self._window.sheets):
            self._window.sheets.open(KeysSheet(self._window))

    def open_about(self) -> None:
        self._window.sheets.open(AboutSheet(self._window))
