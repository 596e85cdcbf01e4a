"""Opens the review of the game on the table, and keeps what it has found while that game stays there."""

from functools import partial

from tablee.bots.appraisal import Appraisal
from tablee.bots.thinker import Thinker
from tablee.match.record import Record
from tablee.match.review import Review
from tablee.protocol import HOST
from tablee.registry import part_of
from tablee.ui.app.pages import Pages
from tablee.ui.app.tables import Tables
from tablee.ui.sheets.mistakes import MistakesSheet


class Reviews:
    effort = 1.0

    def __init__(self, pages: Pages, tables: Tables, thinker: Thinker) -> None:
        self._pages = pages
        self._tables = tables
        self._thinker = thinker
        self._record: Record | None = None
        self._reviews: dict[int, Review] = {}
        self._seat = 0

    def open(self, record: Record, guest: int = HOST) -> None:
        """It opens on that guest's seat."""
        if record != self._record:
            self._record = record
            self._reviews = {}
            self._seat = next(iter(record.setup.seats_of(guest) or record.setup.people), 0)
        if own_sheet := part_of(record.setup.game, "review_sheet"):
            self._pages.sheets.open(own_sheet(self._pages.ground, record))
        else:
            sheet = MistakesSheet(
                self._pages.ground, partial(self._review, record), self._seat, partial(self._show, record)
            )
            self._pages.sheets.open(sheet)

    def _review(self, record: Record, seat: int) -> Review:
        self._seat = seat
        if seat not in self._reviews:
            self._reviews[seat] = Review(record, seat, self._thinker, self.effort)
        return self._reviews[seat]

    def _show(self, record: Record, mistake: Appraisal) -> None:
        self._tables.replay(record, mistake=mistake)
