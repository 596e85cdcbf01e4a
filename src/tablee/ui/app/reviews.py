"""Opens the review of the game on the table, and keeps what it has found until another game is reviewed."""

from collections.abc import Callable
from functools import partial

from tablee.host.practice import practice_at
from tablee.match.analyst import Analyst
from tablee.match.record import Record
from tablee.match.study import Study
from tablee.protocol.evening import HOST
from tablee.registry import part_of
from tablee.text.language import _
from tablee.ui.app.pages import Pages
from tablee.ui.app.tables import Tables
from tablee.ui.pages.replay import ReplayPage
from tablee.ui.pages.second_try import SecondTryPage
from tablee.ui.review.remarks import Remark
from tablee.ui.review.second_try import WaysOn
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.stage.sprites import Choice


class Reviews:
    def __init__(self, pages: Pages, tables: Tables, analyst: Analyst, is_alone: Callable[[], bool]) -> None:
        self.analyst = analyst
        self.study: Study | None = None
        self._pages = pages
        self._tables = tables
        self._is_alone = is_alone

    def open(self, record: Record, guest: int = HOST) -> None:
        """It opens on that guest's seat."""
        if own_sheet := part_of(record.setup.game, "review_sheet"):
            ground = self._pages.ground
            too_short = partial(MessageSheet, ground, _("Review"), _("The game ended too soon to have a review."))
            self._pages.sheets.open(own_sheet(ground, record) if own_sheet.has_something_on(record) else too_short())
            return
        if self.study is None or self.study.record != record:
            self.study = Study(record, guest, self.analyst)
        self._show(self.study)

    def _show(self, study: Study, at: int | None = None) -> None:
        page = self._pages.current
        if not (isinstance(page, ReplayPage) and page.replay.record == study.record):
            page = self._tables.replay(study.record, at=len(study.record.moves))
        if page.looking_back is None:
            page.second_try_asked.connect(partial(self._try_again, study))
        page.take_up(study, partial(self._ways_out, page), at)

    def _ways_out(self, page: ReplayPage) -> list[Choice]:
        if self._is_alone():
            return [page.choice("again", _("Play again")), page.choice("home", _("Home"))]
        return [page.choice("game", _("Back to the game"))]

    def _try_again(self, study: Study, remark: Remark) -> None:
        number = remark.finding.number
        live = practice_at(study.record, number, study.seat)
        ways_on = WaysOn(
            show=partial(self._show, study, number),
            review=partial(self._show, study),
            play_on=partial(self._tables.sit_at, live),
        )
        ground = self._pages.ground
        self._tables.set_up_again(live, lambda client: SecondTryPage(client, remark, self.analyst, ways_on, ground))
