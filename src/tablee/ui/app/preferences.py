"""The settings file, which never stops the program: its troubles are only reported."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tablee.rules.validation import Unreadable
from tablee.store.causes import cause_of
from tablee.store.settings import Settings, read_settings, write_changes
from tablee.store.storage import NewerFile, set_aside
from tablee.text.language import LANGUAGE_NAMES, _
from tablee.text.lettering import LARGER, Lettering


def system_language() -> str:
    spoken = (name[:2] for name in QLocale.system().uiLanguages())
    return next((language for language in spoken if language in LANGUAGE_NAMES), "en")


class Preferences:
    def __init__(self, path: Path | None, language: str | None = None) -> None:
        """With no path, nothing is read or kept. `language` overrides the setting until that is changed."""
        self._path = path
        self.language_override = language
        self.settings = Settings()
        self.lettering = Lettering()
        self.trouble = ""
        self._translator = QTranslator()
        self.apply_lettering()
        if path:
            self._load(path)
            self.apply_lettering()
        self._as_saved = deepcopy(self.settings)

    def _load(self, path: Path) -> None:
        try:
            self.settings = read_settings(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, Unreadable) as error:
            self._step_round(path, error)

    def _step_round(self, path: Path, error: OSError | Unreadable) -> None:
        if isinstance(error, NewerFile):
            self._path = None  # the newer version will want its file as it left it
        else:
            with suppress(OSError):
                path = set_aside(path)
        self.trouble = _(
            "Your settings could not be read ({cause}). They are kept in {path}.", cause=cause_of(error), path=path
        )

    def apply_lettering(self) -> None:
        self.lettering.language = self.language_override or self.settings.language or system_language()
        self.lettering.scale = LARGER if self.settings.larger_text else 1.0
        self.lettering.adopt()
        # Qt's own words, in its file dialogs.
        QCoreApplication.removeTranslator(self._translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._translator.load(f"qtbase_{self.lettering.language}", folder):
            QCoreApplication.installTranslator(self._translator)

    def save(self) -> None:
        if self._path is None:
            return
        try:
            write_changes(self._path, self._as_saved, self.settings)
        except Unreadable as error:
            self._step_round(self._path, error)  # the change is written with the next one
        except OSError as error:
            self.trouble = _("Your settings could not be saved ({cause}).", cause=cause_of(error))
        else:
            self._as_saved = deepcopy(self.settings)
