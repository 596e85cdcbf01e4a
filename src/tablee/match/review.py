"""One seat's decisions in a finished game, appraised one at a time in the bots' process."""

from collections.abc import Callable, Iterator
from functools import partial

from tablee.bots.appraisal import LEAST_COST, Appraisal, Decision, chance_after, glance_at, scrutinise
from tablee.bots.thinker import Job, Thinker
from tablee.match.match import Match
from tablee.match.record import Record

SUSPECTS = 6
MISTAKES_SHOWN = 3
GLANCES_SHARE = 0.7  # of the work, roughly


class Review:
    def __init__(self, record: Record, seat: int, thinker: Thinker, effort: float = 1) -> None:
        self.record = record
        self.seat = seat
        self._thinker = thinker
        self._effort = effort
        self._match = Match.replayed(record)
        result = self._match.state.result()
        if result is None:
            raise ValueError("only a finished game can be reviewed")
        self.has_won = seat in result.winners
        self.glances: list[Appraisal] = []
        self.scrutinies: list[Appraisal] = []
        self.is_done = False
        self.is_running = False
        self._is_waiting = False
        self.unappraised = 0  # decisions on which the bots' process failed
        self.on_progress: Callable[[], None] = lambda: None
        self._decisions = sum(mover == seat for mover, _ in self._match.played)
        self._jobs = self._plan()

    @property
    def progress(self) -> float:
        if self.is_done:
            return 1
        glanced = len(self.glances) / max(1, self._decisions)
        return GLANCES_SHARE * glanced + (1 - GLANCES_SHARE) * len(self.scrutinies) / SUSPECTS

    def mistakes(self) -> list[Appraisal]:
        """The costliest first. There may be none."""
        sure = (appraisal for appraisal in self.scrutinies if appraisal.is_mistake)
        return sorted(sure, key=lambda appraisal: -appraisal.cost.mean)[:MISTAKES_SHOWN]

    def chances(self) -> list[Appraisal]:
        """The best estimate for each decision so far."""
        closer = {appraisal.decision.number: appraisal for appraisal in self.scrutinies}
        return [closer.get(appraisal.decision.number, appraisal) for appraisal in self.glances]

    def run(self) -> None:
        """Starts, or goes on from where it was cancelled."""
        self.is_running = not self.is_done
        self._ask()

    def cancel(self) -> None:
        self.is_running = False

    def _plan(self) -> Iterator[tuple[Job[Appraisal], list[Appraisal]]]:
        for number, seat, move, state in self._match.retraced():
            if seat == self.seat:
                decision = Decision(self.record.setup.game, number, state.view(seat), move)
                appraise = chance_after if number in self.record.stand_ins else glance_at
                yield partial(appraise, decision, self._effort), self.glances
        suspects = (appraisal for appraisal in self.glances if appraisal.cost.mean >= LEAST_COST)
        for appraisal in sorted(suspects, key=lambda appraisal: -appraisal.cost.mean)[:SUSPECTS]:
            yield partial(scrutinise, appraisal, self._effort), self.scrutinies

    def _ask(self) -> None:
        if not self.is_running or self._is_waiting:
            return
        if following := next(self._jobs, None):
            job, appraisals = following
            self._is_waiting = True
            self._thinker.ask(job, partial(self._receive, appraisals))
        else:
            self.is_done = True
            self.is_running = False
            self.on_progress()

    def _receive(self, appraisals: list[Appraisal], appraisal: Appraisal | None) -> None:
        self._is_waiting = False
        if appraisal:
            appraisals.append(appraisal)
        else:
            self.unappraised += 1
        self.on_progress()
        self._ask()
