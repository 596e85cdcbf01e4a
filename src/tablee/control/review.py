"""One seat's decisions in a finished game, judged one at a time in the bots' process."""

from collections.abc import Callable, Iterator
from functools import partial

from tablee.bots.judging import LEAST_COST, Decision, Verdict, chance_after, glance_at, scrutinise
from tablee.control.match import Match
from tablee.control.record import Record
from tablee.control.thinking import Job, Thinker

SUSPECTS, MISTAKES_SHOWN = 6, 3
GLANCES_SHARE = 0.7  # of the work, roughly


class Review:
    def __init__(self, record: Record, seat: int, thinker: Thinker, effort: float = 1) -> None:
        self.record, self.seat, self._thinker, self._effort = record, seat, thinker, effort
        self._match = Match.replayed(record)
        result = self._match.state.result()
        if result is None:
            raise ValueError("only a finished game can be reviewed")
        self.has_won = seat in result.winners
        self.glances: list[Verdict] = []
        self.scrutinies: list[Verdict] = []
        self.is_done = self.is_running = self._is_waiting = False
        self.unjudged = 0  # decisions on which the bots' process failed
        self.on_progress: Callable[[], None] = lambda: None
        self._decisions = sum(mover == seat for mover, _ in self._match.played)
        self._jobs = self._plan()

    @property
    def progress(self) -> float:
        glanced = len(self.glances) / max(1, self._decisions)
        return 1 if self.is_done else GLANCES_SHARE * glanced + (1 - GLANCES_SHARE) * len(self.scrutinies) / SUSPECTS

    def mistakes(self) -> list[Verdict]:
        """The costliest first. There may be none."""
        sure = (verdict for verdict in self.scrutinies if verdict.is_mistake)
        return sorted(sure, key=lambda verdict: -verdict.cost.mean)[:MISTAKES_SHOWN]

    def chances(self) -> list[Verdict]:
        """The best estimate for each decision so far."""
        closer = {verdict.decision.number: verdict for verdict in self.scrutinies}
        return [closer.get(verdict.decision.number, verdict) for verdict in self.glances]

    def run(self) -> None:
        """Starts, or goes on from where it was cancelled."""
        self.is_running = not self.is_done
        self._ask()

    def cancel(self) -> None:
        self.is_running = False

    def _plan(self) -> Iterator[tuple[Job[Verdict], list[Verdict]]]:
        for number, seat, move, state in self._match.retraced():
            if seat == self.seat:
                decision = Decision(self.record.setup.game, number, state.view(seat), move)
                yield (
                    partial(chance_after if number in self.record.stand_ins else glance_at, decision, self._effort),
                    self.glances,
                )
        suspects = (verdict for verdict in self.glances if verdict.cost.mean >= LEAST_COST)
        for verdict in sorted(suspects, key=lambda verdict: -verdict.cost.mean)[:SUSPECTS]:
            yield partial(scrutinise, verdict, self._effort), self.scrutinies

    def _ask(self) -> None:
        if not self.is_running or self._is_waiting:
            return
        if following := next(self._jobs, None):
            self._is_waiting = True
            self._thinker.ask(following[0], partial(self._receive, following[1]))
        else:
            self.is_done, self.is_running = True, False
            self.on_progress()

    def _receive(self, verdicts: list[Verdict], verdict: Verdict | None) -> None:
        self._is_waiting = False
        if verdict:
            verdicts.append(verdict)
        else:
            self.unjudged += 1
        self.on_progress()
        self._ask()
