from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.match.rulebook import rulebook_of
from tablee.match.variant import Variant
from tablee.text.rulebook import Rulebook
from tablee.ui.sheets.rules_page import RulesPage
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label, push_button
from tablee.ui.table.table import table_class


class RulesSheet(Sheet):
    """A game's rules. Given a refusal's code as `rule`, it opens at the passage that explains that refusal."""

    paper_width = 1000

    def __init__(
        self, parent: QWidget, variant: Variant, rule: str = "", extras: Sequence[tuple[str, Callable[[], object]]] = ()
    ) -> None:
        super().__init__(parent)
        self._variant = variant
        self._rule = rule
        self._extras = extras

    @property
    def _book(self) -> Rulebook:
        return rulebook_of(self._variant)

    @property
    def highlighted(self) -> str:
        """Empty if no passage explains the refusal."""
        passage = self._book.rule_for(self._rule)
        return passage.plain if passage else ""

    def title(self) -> str:
        return self._book.title

    def spoken(self) -> list[str]:
        return [self.title(), self.highlighted]

    def buttons(self) -> list[QPushButton]:
        extras = [push_button(words, action) for words, action in self._extras]
        return [*extras, *super().buttons()]

    def paper_height(self, needed: int) -> int:
        return round(self.height() * 0.95)

    def body(self) -> QLayout:
        book = self._book
        self.page = RulesPage(book, table_class(self._variant.game).illustrations, book.rule_for(self._rule))
        layout = QVBoxLayout()
        layout.addWidget(label(book.credit, "help"))
        layout.addWidget(self.page)
        return layout

    def build(self) -> None:
        super().build()
        self.page.setFocus()

    def uncovered(self) -> None:
        self.page.setFocus()
