from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from tablee.text.language import _


class FileChooser:
    """Asks for a file, starting each time where the last one was."""

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent
        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        self._folder = documents if documents.is_dir() else Path.home()

    def ask(self, title: str, kinds: str, new_name: str = "") -> Path | None:
        """With a name to suggest, it asks where to save."""
        dialog = QFileDialog(self._parent, title, str(self._folder), f"{kinds};;" + _("All files") + " (*)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave if new_name else QFileDialog.AcceptMode.AcceptOpen)
        # Qt's own French lacks these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Folder"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Kind of file"))
        dialog.setDefaultSuffix(Path(new_name).suffix)
        dialog.selectFile(new_name)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        self._folder = chosen.parent if chosen else self._folder
        return chosen
