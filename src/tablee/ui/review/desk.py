"""Opens the review of the game on the table, and keeps what it has found while that game stays there."""

from functools import partial
from typing import TYPE_CHECKING

from tablee.bots.judging import Verdict
from tablee.control.record import Record
from tablee.control.replay import Replay
from tablee.control.review import Review
from tablee.control.thinking import Thinker
from tablee.ui.review.sheet import ReviewSheet
from tablee.ui.table.table import table_class

if TYPE_CHECKING:
    from tablee.ui.window import Window


class ReviewDesk:
    effort = 1.0

    def __init__(self, window: "Window", thinker: Thinker) -> None:
        self._window, self._thinker = window, thinker
        self._record: Record | None = None
        self._reviews: dict[int, Review] = {}
        self._seat = 0

    def open(self, record: Record) -> None:
        if record != self._record:
            self._record, self._reviews, self._seat = record, {}, next(iter(record.setup.people), 0)
        if recap := table_class(record.setup.game).recap:
            self._window.sheets.open(recap(self._window, record))
        else:
            sheet = ReviewSheet(self._window, partial(self._review, record), self._seat, partial(self._show, record))
            self._window.sheets.open(sheet)

    def _review(self, record: Record, seat: int) -> Review:
        self._seat = seat
        if seat not in self._reviews:
            self._reviews[seat] = Review(record, seat, self._thinker, self.effort)
        return self._reviews[seat]

    def _show(self, record: Record, mistake: Verdict) -> None:
        self._window.replay(Replay(record), mistake=mistake)
