from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.store.causes import cannot_write
from tablee.store.writing import write_whole
from tablee.text.language import _
from tablee.ui.sheets.file_dialog import FileChooser
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label, push_button, window_zoom


class PictureSheet(Sheet):
    """Something from the table, to save or to paste elsewhere."""

    paper_width = 760

    def __init__(self, parent: QWidget, picture: QPixmap) -> None:
        super().__init__(parent)
        self._picture = picture

    def title(self) -> str:
        return _("A keepsake")

    def buttons(self) -> list[QPushButton]:
        return [
            push_button(_("Copy"), self._copy),
            push_button(_("Save as…"), self._save),
            push_button(_("Done"), self.closed.emit, "primary"),
        ]

    def body(self) -> QLayout:
        ratio = self.devicePixelRatioF()
        size = QSize(690, 420) * window_zoom(self) * ratio
        small = self._picture.scaled(
            size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        small.setDevicePixelRatio(ratio)
        self._outcome = label(" ", "help")
        layout = QVBoxLayout()
        layout.addWidget(QLabel(pixmap=small, alignment=Qt.AlignmentFlag.AlignCenter))
        layout.addWidget(self._outcome)
        return layout

    def _copy(self) -> None:
        QGuiApplication.clipboard().setImage(self._picture.toImage())
        self._outcome.setText(_("Copied."))

    def _save(self) -> None:
        path = FileChooser(self).ask(_("Save as…"), "PNG (*.png)", "tablee.png")
        if path is None:
            return
        png = QBuffer()
        self._picture.save(png, "PNG")
        try:
            write_whole(path, bytes(png.data().data()))
        except OSError as error:
            self._outcome.setText(cannot_write(path.name, error))
        else:
            self._outcome.setText(_("Saved in {path}", path=path))
