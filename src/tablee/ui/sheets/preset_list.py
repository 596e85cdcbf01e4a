"""The ways to play a game, by name: the well-known ones, a family's own, and the door to making another."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton

from tablee.match.variant import Variant
from tablee.registry import game_named
from tablee.store.mixes import Mix, Mixes
from tablee.text.language import _
from tablee.text.wording import wording_for
from tablee.ui.style.widgets import label, push_button

LONGEST_LINE = 110  # characters


def preset_list(variant: Variant, mixes: Mixes, adopt: Callable[[Mix], None], edit: Callable[[], None]) -> QLayout:
    wording = wording_for(variant.game)
    presets = game_named(variant.game).presets()
    named = [(wording.preset_name(key), wording.preset_help(key), mix) for key, mix in presets.items()]
    named += [(name, _line_on(evolve(variant, options=mix)), mix) for name, mix in mixes.by_name().items()]
    buttons = [
        _button(name, line, partial(adopt, mix), is_down=mix == variant.house_rules()) for name, line, mix in named
    ]
    is_unnamed = all(mix != variant.house_rules() for _name, _line, mix in named)
    line = _line_on(variant) if is_unnamed else _("Change any rule, and give your mix a name.")
    buttons.append(_button(_("Our own rules…"), line, edit, is_down=is_unnamed))
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    for row, button in enumerate(buttons):
        grid.addWidget(button, row, 0, Qt.AlignmentFlag.AlignVCenter)  # or the row could be no taller than it
        grid.addWidget(label(button.accessibleDescription(), "help", wraps=True), row, 1)
    return grid


def _button(name: str, line: str, action: Callable[[], None], *, is_down: bool) -> QPushButton:
    button = push_button(name, action)
    button.setCheckable(True)
    button.setChecked(is_down)
    button.setAccessibleDescription(line)
    return button


def _line_on(variant: Variant) -> str:
    whole = " · ".join(variant.differences())
    return whole if 0 < len(whole) <= LONGEST_LINE else variant.summary()
