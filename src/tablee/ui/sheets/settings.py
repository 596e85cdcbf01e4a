from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QLayout, QPushButton, QWidget

from tablee.control.settings import Settings
from tablee.text.language import LANGUAGE_NAMES, _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.widgets import label, push_button, segments


class SettingsSheet(Sheet):
    def __init__(self, parent: QWidget, settings: Settings, changed: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._settings, self._changed = settings, changed

    def title(self) -> str:
        return _("Settings")

    def buttons(self) -> list[QPushButton]:
        return [push_button(_("Done"), self.closed.emit, "primary")]

    def body(self) -> QLayout:
        languages: dict[object, str] = {None: _("System default"), **dict(LANGUAGE_NAMES.items())}
        speeds: dict[object, str] = {
            "slow": _("Slow"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        sizes: dict[object, str] = {False: _("Window"), True: _("Full screen")}
        form = QFormLayout()
        for key, caption, choices in (
            ("language", _("Language"), languages),
            ("speed", _("Speed"), speeds),
            ("full_screen", _("Display"), sizes),
        ):
            form.addRow(
                label(caption, "caption"), segments(choices, getattr(self._settings, key), partial(self._set, key))
            )
        return form

    def _set(self, key: str, value: object) -> None:
        setattr(self._settings, key, value)
        self._changed(key)
