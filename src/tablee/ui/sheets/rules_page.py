"""The scrolling page of the rules, set afresh whenever the zoom, the text size or the screen changes."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRectF, QUrl
from PySide6.QtGui import QResizeEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from tablee.text.rulebook import Passage, Rulebook
from tablee.ui.sheets.rules_markup import RulesMarkup
from tablee.ui.style.widgets import is_upright, window_zoom
from tablee.ui.table.illustration import CANVAS, Illustration, painted


class RulesPage(QTextBrowser):
    def __init__(self, book: Rulebook, illustrations: Mapping[str, Illustration], marked: Passage | None) -> None:
        super().__init__(openLinks=False)
        self._book = book
        self._illustrations = illustrations
        self._marked = marked
        self._set_for: tuple[float, float, int, bool] | None = None
        self._reader_has_scrolled = False
        self.setTabChangesFocus(True)
        self.setAccessibleName(book.title)
        self.setAccessibleDescription(marked.plain if marked else book.introduction)
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)

    def _note_scrolling(self) -> None:
        self._reader_has_scrolled = True

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange) and self.isVisible():
            self._refresh()
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        # The zoom goes in the style sheet's steps, which spares a repaint of every picture at each pixel of a resize.
        zoom = max(0.1, round(window_zoom(self), 1))
        wanted = (zoom, self.devicePixelRatioF(), self.fontInfo().pixelSize(), is_upright(self.window().size()))
        bar = self.verticalScrollBar()
        share = bar.value() / max(1, self._length())
        if wanted != self._set_for:
            self._set_for = wanted
            self._set(*wanted)
        # Qt lays a long page out bit by bit, and would leave the bar at its first guess.
        bar.setMaximum(max(0, self._length() - self.viewport().height()))
        bar.setValue(round(share * self._length()))
        if self._marked and not self._reader_has_scrolled:
            self._scroll_to(self._marked)

    def _length(self) -> int:
        return round(self.document().size().height())

    def _set(self, zoom: float, pixel_ratio: float, text_size: int, is_narrow: bool) -> None:
        for name, illustration in self._illustrations.items():
            image = painted(illustration, zoom, pixel_ratio)
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        picture_size = (CANVAS.size() * zoom).toSize()
        self.setHtml(RulesMarkup(self._book, self._marked, text_size, picture_size, is_narrow).html())

    def _scroll_to(self, passage: Passage) -> None:
        """From its section's heading if both fit, since the picture is up there."""
        heading = next(section.heading for section in self._book.sections if passage in section.passages)
        block = self._block(passage.plain)
        self.setTextCursor(QTextCursor(block))  # where a screen reader starts
        rule = self._place(block)
        line = self.fontMetrics().height()
        lowest_in_sight = rule.bottom() + 2 * line - self.viewport().height()
        top = max(self._place(self._block(heading)).top() - line / 2, lowest_in_sight)
        self.verticalScrollBar().setValue(round(top))

    def _block(self, text: str) -> QTextBlock:
        block = self.document().begin()
        while block.isValid() and block.text() != text:
            block = block.next()
        return block

    def _place(self, block: QTextBlock) -> QRectF:
        return self.document().documentLayout().blockBoundingRect(block)
