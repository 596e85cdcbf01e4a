from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLayout, QPushButton, QTextBrowser, QVBoxLayout, QWidget

from tablee.files import resource
from tablee.text.language import _, current_language, typeset
from tablee.text.wording import wording_for
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style import palette
from tablee.ui.style.fonts import Face
from tablee.ui.widgets import label, push_button


class RulesSheet(Sheet):
    paper_width = 820

    def __init__(self, parent: QWidget, game: str) -> None:
        super().__init__(parent)
        self._game = game

    def title(self) -> str:
        return wording_for(self._game).title

    def buttons(self) -> list[QPushButton]:
        return [push_button(_("Done"), self.closed.emit, "primary")]

    def paper_height(self, needed: int) -> int:
        return round(self.height() * 0.92)

    def body(self) -> QLayout:
        language = current_language()
        self.page = QTextBrowser(openLinks=False)
        self.page.setMarkdown(typeset(resource("rules", f"{self._game}.{language}.md").read_text("utf-8"), language))
        self._style_headings()
        layout = QVBoxLayout()
        layout.addWidget(label(wording_for(self._game).credit(), "help"))
        layout.addWidget(self.page)
        return layout

    def _style_headings(self) -> None:
        """Markdown takes no style sheet."""
        letters, spacing = QTextCharFormat(), QTextBlockFormat()
        letters.setFontFamilies([Face.SERIF.family])
        letters.setFontWeight(QFont.Weight.Bold)
        letters.setForeground(QColor(palette.WALNUT))
        spacing.setTopMargin(16)
        block = self.page.document().begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                cursor = QTextCursor(block)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(letters)
                cursor.mergeBlockFormat(spacing)
            block = block.next()
