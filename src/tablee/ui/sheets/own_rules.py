"""Every house rule of a game, for a family to mix and to name."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from tablee.match.variant import Variant
from tablee.registry import game_named
from tablee.rules.contract import Choice, Option
from tablee.rules.validation import plain_text
from tablee.store.mixes import LONGEST_NAME, MOST_MIXES, Mix, Mixes
from tablee.text.language import _
from tablee.text.wording import wording_for
from tablee.ui.sheets.sheet import Sheet, columns
from tablee.ui.style.widgets import drop_down, is_upright, label, push_button, window_zoom


class OwnRulesSheet(Sheet):
    paper_width = 1160

    def __init__(self, parent: QWidget, variant: Variant, mixes: Mixes, adopt: Callable[[Mix], None]) -> None:
        super().__init__(parent)
        self.variant = variant
        self._mixes = mixes
        self._adopt = adopt
        self._opened_on = next((name for name, mix in mixes.by_name().items() if mix == variant.house_rules()), "")
        self._name = self._opened_on

    def title(self) -> str:
        return _("Our own rules")

    def body(self) -> QLayout:
        options = self.variant.offered()
        half = ceil(len(options) / 2)
        layout = QVBoxLayout()
        right = self._form(options[half:])
        right.setContentsMargins(0 if is_upright(self.size()) else round(14 * window_zoom(self)), 0, 0, 0)
        self._field = self._name_field()
        right.addRow(label(_("Call them"), "caption"), self._field)
        layout.addLayout(columns(self._form(options[:half]), right))
        self._problem = label("", "problem", wraps=True)
        self._problem.hide()
        layout.addWidget(self._problem)
        return layout

    def buttons(self) -> list[QPushButton]:
        forget = [push_button(_("Forget them"), self._forget)] if self._opened_on else []
        return [*forget, push_button(_("Back"), self.closed.emit), push_button(_("Use them"), self._use, "primary")]

    def _form(self, options: Sequence[Option]) -> QFormLayout:
        wording = wording_for(self.variant.game)
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for option in options:
            name = wording.option_name(option.key)
            choices = {choice: wording.choice_name(option.key, choice, ()) for choice in option.choices}
            chosen = self.variant.options.get(option.key, option.default)
            form.addRow(label(name, "caption"), drop_down(choices, chosen, partial(self._choose, option.key), name))
        return form

    def _name_field(self) -> QLineEdit:
        field = QLineEdit(self._name, maxLength=LONGEST_NAME, placeholderText=_("a name, to find them again"))
        field.setAccessibleName(_("Call them"))
        field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        field.textEdited.connect(self._rename)
        return field

    def _choose(self, key: str, choice: Choice) -> None:
        """Rules that are remembered change only if their name is typed again."""
        self.variant = evolve(self.variant, options={**self.variant.options, key: choice})
        if self._name == self._opened_on and not self._field.isModified():
            self._name = ""
            self._field.clear()

    def _rename(self, name: str) -> None:
        self._name = plain_text(name).strip()
        self._problem.hide()

    def _replaced(self) -> str:
        """The name of the mix that this one updates or renames, if any."""
        has_same_rules = self._mixes.by_name().get(self._opened_on) == self.variant.house_rules()
        return self._opened_on if has_same_rules or self._name.casefold() == self._opened_on.casefold() else ""

    def _obstacle(self) -> str:
        wording = wording_for(self.variant.game)
        presets = {wording.preset_name(key): mix for key, mix in game_named(self.variant.game).presets().items()}
        kept = {name: mix for name, mix in self._mixes.by_name().items() if name != self._replaced()}
        for name, mix in (presets | kept).items():
            if name.casefold() == self._name.casefold():
                return _("Other rules already go by that name.")
            if mix == self.variant.house_rules():
                return _("These very rules are already in the list, as “{name}”.", name=name)
        if len(kept) >= MOST_MIXES:
            return _("At most {count} sets of rules are remembered: forget one first.", count=MOST_MIXES)
        return ""

    def _use(self) -> None:
        if self._name and (obstacle := self._obstacle()):
            self._problem.setText(obstacle)
            self._problem.show()
            self.voice.say(obstacle)
            return
        mix = self.variant.house_rules()
        if self._name:
            self._mixes.keep(self._name, mix, replacing=self._replaced())
        self._adopt(mix)
        self.closed.emit()

    def _forget(self) -> None:
        self._mixes.forget(self._opened_on)
        self.closed.emit()
