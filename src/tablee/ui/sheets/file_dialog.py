import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from tablee.files import chosen_home
from tablee.text.language import _


def documents_folder() -> Path:
    if (home := chosen_home()) and home.is_dir():
        return home
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return documents if documents.is_dir() else Path.home()


def meant_by(typed: Path, endings: Sequence[str]) -> Path:
    """A date is part of the name: in `24/12` there is no folder, and in `24.12` no ending."""
    folder = next((parent for parent in typed.parents if parent.is_dir()), typed.parent)
    name = "-".join(typed.relative_to(folder).parts)
    return folder / (name if name.lower().endswith(tuple(endings)) else name.rstrip(".") + endings[0])


class FileChooser:
    """Asks for a file, starting each time where the last one was."""

    def __init__(self, parent: QWidget, folder: Path | None = None) -> None:
        self._parent = parent
        self._folder = folder or documents_folder()

    def ask(self, title: str, kinds: str, new_name: str = "") -> Path | None:
        """With a name to suggest, it asks where to save, and the answer ends as one of the `kinds` does."""
        typed = self._show(title, kinds, new_name)
        if typed is None:
            return None
        path = meant_by(typed, re.findall(r"\*(\.\w+)", kinds)) if new_name else typed
        self._folder = path.parent
        if path != typed and path.exists():
            return self.ask(title, kinds, path.name)  # the dialog has not asked about replacing this one
        return path

    def _show(self, title: str, kinds: str, new_name: str) -> Path | None:
        dialog = QFileDialog(self._parent, title, str(self._folder), f"{kinds};;" + _("All files") + " (*)")
        if new_name:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(new_name).suffix)
            dialog.selectFile(new_name)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        # Qt's own French lacks these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Folder"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Kind of file"))
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return chosen
