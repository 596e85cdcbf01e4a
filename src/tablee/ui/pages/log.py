from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from tablee.text.direction import from_the_left
from tablee.ui.style import palette
from tablee.ui.style.widgets import styled

BULLET = "• "


class Log(QTextEdit):
    """What has happened, an entry to a paragraph. Entries go in as plain text, since they hold names."""

    placeholder = ""  # painted here, since Qt shows only the first line of its own

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False)
        styled(self, "log")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def add(self, entries: Iterable[str]) -> None:
        hanging = QTextBlockFormat()
        indent = self.fontMetrics().horizontalAdvance(BULLET)
        hanging.setLeftMargin(indent)
        hanging.setTextIndent(-indent)
        hanging.setBottomMargin(self.fontMetrics().height() / 3)
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for entry in entries:
            if self.document().isEmpty():
                cursor.setBlockFormat(hanging)
            else:
                cursor.insertBlock(hanging)
            cursor.insertText(from_the_left(BULLET + entry))
        self.show_the_end()

    def show_the_end(self) -> None:
        if self.isVisible():
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            if self.document().isEmpty():
                margin = round(self.document().documentMargin())
                place = self.viewport().rect().adjusted(margin, margin, -margin, -margin)
                painter.setPen(QColor(palette.FAINT_INK))
                painter.drawText(place, Qt.TextFlag.TextWordWrap, self.placeholder)
            for line in self._sliced_lines():
                painter.fillRect(line, QColor(palette.CREAM))

    def _sliced_lines(self) -> list[QRect]:
        """Those that the top or the bottom edge runs through."""
        sight = self.viewport().rect()
        carets = (self.cursorRect(self.cursorForPosition(QPoint(0, edge))) for edge in (sight.top(), sight.bottom()))
        lines = (QRect(0, caret.top(), sight.width(), caret.height()) for caret in carets)
        return [line for line in lines if not sight.contains(line)]

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.viewport().update()  # or a line that was hidden at the edge would stay blank
