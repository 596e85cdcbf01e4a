"""The position before a mistake, set up again: one move is tried and weighed, and the game may go on from it."""

from collections.abc import Callable
from typing import Any

from attrs import frozen
from PySide6.QtCore import QPointF

from tablee.bots.appraisal import FAIRLY_SURE, LEAST_COST, LEAST_MERIT, Comparison, Decision, compare
from tablee.client.client import Client
from tablee.match.analyst import Analyst, Order, Task
from tablee.rules.contract import Move
from tablee.text.language import _, percent
from tablee.ui.review.remarks import Remark
from tablee.ui.stage.sprites import Choice, Frame
from tablee.ui.stage.stage import column
from tablee.ui.style.painting import around
from tablee.ui.table.advice import Advice, advised
from tablee.ui.table.table import Table

BATCHES = 4


@frozen
class WaysOn:
    show: Callable[[], None]  # the better move
    review: Callable[[], None]
    play_on: Callable[[], None]


class SecondTry:
    def __init__(self, remark: Remark, client: Client, analyst: Analyst, ways_on: WaysOn) -> None:
        self._remark = remark
        self._mistake = remark.finding.comparison
        self._client = client
        self._analyst = analyst
        self._ways_on = ways_on
        self._tried: Move | None = None
        self._weighing: Order | None = None
        self._is_folded = False
        client.on_decision = self._weigh
        client.turn_to(remark.finding.decision.view.seat)

    def dress(self, frame: Frame, table: Table[Any]) -> Frame:
        if self._tried is None:
            return frame if self._is_folded or self._client.draft else table.advised(frame, self._challenge())
        title, words = self._verdict(self._tried, table)
        choices: list[Choice] = [
            ("play-on", _("Play on"), self._ways_on.play_on),
            ("again", _("Try again"), self._take_back),
            ("review", _("Review"), self._ways_on.review),
        ]
        width = column(table.stage).width() if table.is_upright else table.stage.width()
        foot = around(QPointF(table.stage.center().x(), table.stage.bottom()), width, 1)
        still = Frame([sprite.inert() for sprite in frame.sprites], title, focus="advice:play-on")
        return advised(still, Advice(title, words, choices=choices), table.stage, [foot])

    def _challenge(self) -> Advice:
        def fold() -> None:
            self._is_folded = True

        choices: list[Choice] = [
            ("show", _("Show me"), self._ways_on.show),
            ("review", _("Review"), self._ways_on.review),
        ]
        words = _("Your move was: {move}.", move=self._remark.played)
        return Advice(_("Find a better move"), words, choices=choices, close=fold)

    def _weigh(self, decision: Decision, _is_own: bool) -> None:
        if self._tried is not None:  # a standing bid has gone on by itself
            return
        self._tried = decision.played
        if decision.played not in (self._mistake.good, self._mistake.poor):
            task = Task(_against, (self._remark.finding.decision, decision.played, self._analyst.effort))
            self._weighing = Order([task], lambda: self._client.on_news())
            self._analyst.take(self._weighing)

    def _take_back(self) -> None:
        self._tried = None
        self._weighing = None
        for _move in range(self._client.played - self._remark.finding.number):
            self._client.undo()
        self._client.turn_to(self._remark.finding.decision.view.seat)

    def _verdict(self, tried: Move, table: Table[Any]) -> tuple[str, str]:
        mistake = self._mistake
        if tried == mistake.good:
            return _("That is the expert’s move!"), self._remark.reason
        if tried == mistake.poor:
            return _("That is the move that you made"), self._remark.explanation
        assert self._weighing
        if not self._weighing.is_done:
            return _("The expert is thinking…"), table.move_text(self._remark.finding.decision.view, tried)
        (found,) = self._weighing.findings.values()
        if found is None:
            return _("That move could not be judged"), self._remark.explanation
        # On the review's own scale, so that the three figures can be read together.
        chance = min(1, max(0, mistake.poor_chance + found.gap))
        words = _(
            "It gives you about {chance}. Your first move gave {poor}, and the expert’s gives {good}.",
            chance=percent(chance),
            poor=percent(mistake.poor_chance),
            good=percent(mistake.good_chance),
        )
        if not found.is_clear(LEAST_MERIT, FAIRLY_SURE):
            return _("That is no better"), words
        if mistake.good_chance - chance < LEAST_COST:
            return _("Well found!"), words
        return _("Better, but there is better still"), words


def _against(decision: Decision, tried: Move, effort: float) -> Comparison:
    return compare(decision, tried, decision.played, effort, batches=BATCHES)
