"""What a review has found, in words. Nothing is named without a reason that can be checked on the table."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from attrs import frozen

from tablee.match.review import Finding, Review
from tablee.text.language import _, ngettext, percent
from tablee.ui.table.table import Table

MISTAKES_NAMED = 3


@frozen
class Remark:
    finding: Finding
    rank: int  # 1 for the costliest mistake, and 0 for the best move
    played: str
    other: str  # the move that it is set against
    reason: str  # for the better of the two

    @property
    def heading(self) -> str:
        number = self.finding.number + 1
        return _("Move {number}", number=number) if self.rank else _("Your best: move {number}", number=number)

    @property
    def stakes(self) -> str:
        comparison = self.finding.comparison
        chances = {"good": percent(comparison.good_chance), "poor": percent(comparison.poor_chance)}
        if self.rank:
            return _("Your chance: {poor}, instead of {good}.", **chances)
        return _("Your chance: {good}, instead of {poor}.", **chances)

    @property
    def explanation(self) -> str:
        """It does not give the better move away."""
        if self.rank:
            return _("Another move was better, and here is why.") + f" {self.reason}"
        return _("Better than: {move}.", move=self.other) + f" {self.reason}"

    def spoken(self) -> str:
        return f"{self.heading}\n{self.played}\n{self.stakes}\n{self.explanation}"


def remarks_on(review: Review, table: Table[Any]) -> list[Remark]:
    """The mistakes that cost most, and then the best move."""
    if not review.is_done:
        return []
    findings = review.findings()
    mistakes = _with_reasons((each for each in findings if each.is_mistake), table)
    merits = _with_reasons((each for each in findings if not each.is_mistake), table)
    ranked = [*enumerate(islice(mistakes, MISTAKES_NAMED), 1), *((0, merit) for merit in islice(merits, 1))]
    return [_remark(finding, rank, reason, table) for rank, (finding, reason) in ranked]


def _with_reasons(findings: Iterable[Finding], table: Table[Any]) -> Iterator[tuple[Finding, str]]:
    """Leaves out those that have none."""
    for finding in findings:
        reason = table.contrast(finding.decision.view, finding.comparison.good, finding.comparison.poor)
        if reason:
            yield finding, reason


def _remark(finding: Finding, rank: int, reason: str, table: Table[Any]) -> Remark:
    view = finding.decision.view
    played = " · ".join(filter(None, (table.move_text(view, finding.decision.played), table.occasion(view))))
    other = finding.comparison.good if finding.is_mistake else finding.comparison.poor
    return Remark(finding, rank, played, table.move_text(view, other), reason)


def conclusion(review: Review, remarks: list[Remark]) -> str:
    if not review.is_done:
        return _("The expert is going over your decisions, knowing only what you knew…")
    words = _("Press the chart to go to a move. The chances are estimates.")
    if not any(remark.rank for remark in remarks):
        words = _("No mistake that mattered was found.") + f" {words}"
    if count := review.unappraised:
        failed = ngettext("{count} decision could not be judged.", "{count} decisions could not be judged.", count)
        return f"{words} {failed}"
    return words


def chart_text(review: Review) -> str:
    chances = list(review.chances().values()) or [0]
    return _(
        "Your chance of winning began at {first}, and went between {low} and {high}.",
        first=percent(chances[0]),
        low=percent(min(chances)),
        high=percent(max(chances)),
    )
