"""The sheets that explain: the rules, the keys, and what Tablée is."""

from collections.abc import Callable
from functools import partial

from tablee.match.setup import Setup
from tablee.match.variant import Variant
from tablee.registry import game_ids
from tablee.text.language import _
from tablee.ui.app.pages import Pages
from tablee.ui.pages.home import HomePage
from tablee.ui.pages.table_page import TablePage
from tablee.ui.sheets.about import AboutSheet
from tablee.ui.sheets.keys import KeysSheet
from tablee.ui.sheets.rules import RulesSheet
from tablee.ui.sheets.setup import SetupSheet


class Help:
    def __init__(
        self,
        pages: Pages,
        teach: Callable[[str], None],
        is_alone: Callable[[], bool],
        last_setup: Callable[[str], Setup],
    ) -> None:
        self._last_setup = last_setup
        self._is_alone = is_alone
        self._pages = pages
        self._sheets = pages.sheets
        self._teach = teach

    def open_nearest_rules(self) -> None:
        """Those of the game on the table, or being set up, or pointed at."""
        page = self._pages.current
        if isinstance(page, TablePage):
            self.open_rules(page.client.setup.variant(), page.stage_widget.broken_rule)
        elif self._sheets and isinstance(self._sheets[-1], SetupSheet):
            self.open_rules(self._sheets[-1].setup.variant())
        elif isinstance(page, HomePage):
            pointed_at = (game for game, box in page.boxes.items() if box.underMouse() or box.hasFocus())
            self.open_rules_of(next(pointed_at, game_ids()[0]))

    def open_rules_of(self, game: str) -> None:
        """As it would be played, if it were started now."""
        self.open_rules(self._last_setup(game).variant())

    def open_rules(self, variant: Variant, rule: str = "") -> None:
        extras: list[tuple[str, Callable[[], object]]] = [(_("Keys"), self.open_keys)]
        if self._is_alone():  # a guided game would mean leaving the others
            extras.insert(0, (_("Guided game"), partial(self._teach, variant.game)))
        if not self._sheets.has(RulesSheet):
            self._sheets.open(RulesSheet(self._pages.ground, variant, rule, extras))

    def open_keys(self) -> None:
        if not self._sheets.has(KeysSheet):
            self._sheets.open(KeysSheet(self._pages.ground))

    def open_about(self) -> None:
        self._sheets.open(AboutSheet(self._pages.ground))
