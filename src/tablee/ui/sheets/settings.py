from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLayout, QSlider, QWidget

from tablee.store.settings import LOUDEST, Settings
from tablee.text.language import LANGUAGE_NAMES, _
from tablee.text.wording import forced_move_names, memory_aid_names, speed_names
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label, segments


class SettingsSheet(Sheet):
    def __init__(self, parent: QWidget, settings: Settings, changed: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._settings = settings
        self._changed = changed

    def title(self) -> str:
        return _("Settings")

    def body(self) -> QLayout:
        languages: dict[object, str] = {None: _("System default"), **dict(LANGUAGE_NAMES.items())}
        speeds: dict[object, str] = dict(speed_names().items())
        sizes: dict[object, str] = {False: _("Window"), True: _("Full screen")}
        texts: dict[object, str] = {False: _("Normal"), True: _("Larger")}
        motions: dict[object, str] = {False: _("Normal"), True: _("Reduced")}
        sounds: dict[object, str] = {False: _("On"), True: _("Off")}
        form = QFormLayout()
        for key, caption, choices in (
            ("language", _("Language"), languages),
            ("speed", _("Speed"), speeds),
            ("full_screen", _("Display"), sizes),
            ("larger_text", _("Text"), texts),
            ("reduced_motion", _("Motion"), motions),
            ("forced_moves", _("Forced moves"), forced_move_names()),
            ("memory_aids", _("Memory aids"), memory_aid_names()),
            ("muted", _("Sound"), sounds),
        ):
            chooser = segments(choices, getattr(self._settings, key), partial(self._set, key), caption)
            form.addRow(label(caption, "caption"), chooser)
        volume = QSlider(Qt.Orientation.Horizontal)
        volume.setSingleStep(LOUDEST // 10)
        volume.setTracking(False)
        volume.setRange(0, LOUDEST)
        volume.setValue(self._settings.volume)
        volume.setAccessibleName(_("Volume"))
        volume.valueChanged.connect(partial(self._set, "volume"))
        form.addRow(label(_("Volume"), "caption"), volume)
        return form

    def _set(self, key: str, value: object) -> None:
        setattr(self._settings, key, value)
        self._changed(key)
