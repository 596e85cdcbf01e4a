from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from tablee.ui.widgets import styled

BULLET = "• "


class Log(QTextEdit):
    """What has happened, an entry to a paragraph. Entries go in as plain text, since they hold names."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False)
        styled(self, "log")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def add(self, entries: Iterable[str]) -> None:
        hanging, indent = QTextBlockFormat(), self.fontMetrics().horizontalAdvance(BULLET)
        hanging.setLeftMargin(indent)
        hanging.setTextIndent(-indent)
        hanging.setBottomMargin(self.fontMetrics().height() / 3)
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for entry in entries:
            (cursor.setBlockFormat if self.document().isEmpty() else cursor.insertBlock)(hanging)
            cursor.insertText(BULLET + entry)
        self.show_the_end()

    def show_the_end(self) -> None:
        if self.isVisible():
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
