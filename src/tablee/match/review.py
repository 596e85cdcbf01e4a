"""One seat's decisions in a game that has ended: its chances, its mistakes and its good moves."""

from collections.abc import Callable, Iterator

from attrs import frozen

from tablee.bots.appraisal import Appraisal, Comparison, Decision
from tablee.match.analyst import Analyst, Order
from tablee.match.match import Match
from tablee.match.record import Record


@frozen
class Finding:
    number: int  # how many moves came before it
    decision: Decision
    comparison: Comparison

    @property
    def is_mistake(self) -> bool:
        return self.comparison.poor == self.decision.played

    @property
    def chance(self) -> float:
        return self.comparison.poor_chance if self.is_mistake else self.comparison.good_chance


class Review:
    def __init__(self, record: Record, seat: int, analyst: Analyst) -> None:
        match = Match.replayed(record)
        result = match.state.result()
        if result is None and not record.is_given_up:
            raise ValueError("only a finished game can be reviewed")
        self.record = record
        self.seat = seat
        winners = result.winners if result and seat not in record.resigned else ()
        winning_teams = [team for team in record.setup.teams() if team[0] in winners]
        self.share_won = (seat in winners) / max(1, len(winning_teams))
        self.on_progress: Callable[[], None] = lambda: None
        self._analyst = analyst
        self._decisions = {
            number: Decision(record.setup.game, state.view(seat), move)
            for number, mover, move, state in match.retraced()
            if mover == seat
        }
        self._chartings = {number: analyst.charting(decision) for number, decision in self._decisions.items()}
        own = {number: each for number, each in self._decisions.items() if number not in record.stand_ins}
        self._appraisings = {number: analyst.appraising(decision) for number, decision in own.items()}
        self._order = Order([*self._chartings.values(), *self._appraisings.values()], lambda: self.on_progress())

    def run(self) -> None:
        """Starts, or goes on from where it was cancelled."""
        self._analyst.take(self._order)

    def cancel(self) -> None:
        self._analyst.cancel(self._order)

    @property
    def is_charted(self) -> bool:
        return all(task in self._order.findings for task in self._chartings.values())

    @property
    def is_done(self) -> bool:
        return self._order.is_done

    @property
    def progress(self) -> float:
        """A point of the chart is about a sixth of a decision's work."""
        weights = dict.fromkeys(self._chartings.values(), 1) | dict.fromkeys(self._appraisings.values(), 5)
        return sum(weights[task] for task in self._order.findings) / sum(weights.values()) if weights else 1

    @property
    def unappraised(self) -> int:
        """How many decisions the bots' process failed on."""
        return sum(self._order.findings.get(task, Appraisal()) is None for task in self._appraisings.values())

    def chances(self) -> dict[int, float]:
        """After each decision so far, by its number. One that was looked at closely has the closer figure."""
        charted = {number: self._order.findings.get(task) for number, task in self._chartings.items()}
        closer = {finding.number: finding.chance for finding in self._findings()}
        return {number: closer.get(number, chance) for number, chance in charted.items() if chance is not None}

    def findings(self) -> list[Finding]:
        """The widest gap first."""
        return sorted(self._findings(), key=lambda finding: -finding.comparison.gap)

    def _findings(self) -> Iterator[Finding]:
        for number, task in self._appraisings.items():
            appraisal = self._order.findings.get(task)
            if appraisal and (comparison := appraisal.mistake or appraisal.merit):
                yield Finding(number, self._decisions[number], comparison)
