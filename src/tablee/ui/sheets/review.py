from PySide6.QtWidgets import QWidget

from tablee.match.record import Record
from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet


class ReviewSheet(Sheet):
    """A sheet about a finished game."""

    paper_width = 980

    def __init__(self, parent: QWidget, record: Record) -> None:
        super().__init__(parent)
        self.record = record

    @classmethod
    def has_something_on(cls, record: Record) -> bool:
        """A game that was given up may have ended too soon."""
        return True

    def title(self) -> str:
        return _("Review")
