"""Dresses a replay with its review: the overview, or a card on a move that was remarked on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from tablee.host.replay_link import ReplayLink
from tablee.match.study import Study
from tablee.text.language import _
from tablee.ui.review.overview import PROGRESS_STEPS, Overview
from tablee.ui.review.remarks import Remark, remarks_on
from tablee.ui.stage.sprites import Choice, Frame
from tablee.ui.table.table import Table


def with_latest_move(frame: Frame, table: Table[Any], replay: ReplayLink) -> Frame:
    latest = "" if table.view.result else table.told(*replay.latest_events()[:1])
    return evolve(frame, status=latest or frame.status)


class LookingBack:
    def __init__(
        self,
        study: Study,
        replay: ReplayLink,
        *,
        try_again: Callable[[Remark], None],
        ways_out: Callable[[], Sequence[Choice]],
    ) -> None:
        self.study = study
        self.is_open = False  # the overview
        self.on_news: Callable[[], None] = lambda: None
        self._replay = replay
        self._try_again = try_again
        self._ways_out = ways_out
        self._progress_shown: object = None
        self._folded: Remark | None = None  # whose card was put aside, to look at the table

    def open(self) -> None:
        self.is_open = True
        self._replay.set_running(False)
        self.study.review.on_progress = self._follow_progress
        self.study.review.run()

    def close(self) -> bool:
        """Says whether it was open."""
        was_open = self.is_open
        self.is_open = False
        return was_open

    def leave(self) -> None:
        self.study.review.on_progress = lambda: None
        self.study.review.cancel()

    def go_to(self, number: int) -> None:
        """Just before that move, as its player saw the table."""
        self.close()
        self._folded = None
        self._replay.watch(self.study.seat)
        self._replay.seek(number)

    def dress(self, frame: Frame, table: Table[Any]) -> Frame:
        review = self.study.review
        remarks = remarks_on(review, table)
        if self.is_open:
            return Overview(review, remarks, self.go_to, self._try_again, self._choices(table)).over(frame, table)
        here = (each for each in remarks if each.finding.number == self._replay.moves_shown and each != self._folded)
        remark = next(here, None) if table.view.viewer == review.seat else None
        return self._with_card(frame, table, remark) if remark else with_latest_move(frame, table, self._replay)

    def _with_card(self, frame: Frame, table: Table[Any], remark: Remark) -> Frame:
        frame = evolve(frame, status=_("Just before move {number}", number=remark.finding.number + 1))
        advice = table.advice(table.view, remark.finding.comparison.good)
        choices: list[Choice] = [("review", _("Review"), self.open)]
        if remark.rank:
            title = _("Better: {move}", move=advice.title)
            words = f"{remark.reason}\n" + _("Your move was: {move}.", move=remark.played)
            choices.insert(0, ("again", _("Try again"), partial(self._try_again, remark)))
        else:
            title = _("Your best move: {move}", move=advice.title)
            words = remark.explanation
        close = partial(self._fold, remark)
        return table.advised(frame, evolve(advice, title=title, words=words, choices=choices, close=close))

    def _fold(self, remark: Remark) -> None:
        self._folded = remark

    def _choices(self, table: Table[Any]) -> list[Choice]:
        def see_the_table() -> None:
            self.close()

        choices: list[Choice] = [("table", _("See the table"), see_the_table), *self._ways_out()]
        if len(self.study.seats) > 1:
            choices.insert(0, ("seat", f"{table.names[self.study.next_seat]} ›", self._follow_next_seat))
        return choices

    def _follow_next_seat(self) -> None:
        self.leave()
        self.study.seat = self.study.next_seat
        self.open()

    def _follow_progress(self) -> None:
        """Not at every finding, since each would paint the chart again."""
        review = self.study.review
        progress = (review.is_charted, review.is_done, int(review.progress * PROGRESS_STEPS))
        if progress != self._progress_shown:
            self._progress_shown = progress
            self.on_news()
