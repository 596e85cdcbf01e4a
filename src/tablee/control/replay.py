"""A game being looked back on, move by move."""

from tablee.bots.thinker import InlineThinker
from tablee.control.controller import Controller, Step
from tablee.control.screen import FixedScreen, PeopleDue
from tablee.match.match import Match
from tablee.match.record import Record
from tablee.rules.contract import PUBLIC, Event, View, Viewer


class Replay(Controller):
    """Nobody plays here: the moves come from the record."""

    def __init__(self, record: Record) -> None:
        self._whole = Match.replayed(record)
        super().__init__(self._whole, InlineThinker())
        self._record = record
        self._steps_asked = 0
        self.length = len(record.moves)
        self.is_finished = self._whole.state.result() is not None
        self.running = False
        self.watch(PUBLIC)

    def record(self) -> Record:
        return self._record

    @property
    def moves_shown(self) -> int:
        return len(self._match.played)

    def latest_events(self) -> list[Event]:
        """Those of the last move shown."""
        return [event.seen_by(self._screen.viewer) for event in self._match.latest_events()]

    def watch(self, viewer: Viewer) -> None:
        if viewer is not PUBLIC and not self.is_finished:
            raise ValueError("an unfinished game keeps its secrets")
        self._screen = FixedScreen(viewer, viewer if isinstance(viewer, int) else next(iter(self.setup.people), 0))
        self._steps.clear()
        self._events_told = self._events_handed_out = len(self._match.events)

    def seek(self, moves: int) -> None:
        self._steps_asked = 0
        self._take_up(self._whole.rewound(max(0, min(moves, self.length))))

    def step_forward(self) -> None:
        self._steps_asked += 1

    def next_step(self) -> Step[View] | None:
        if self.moves_shown == self.length:
            self.running, self._steps_asked = False, 0
        elif self.running or self._steps_asked:
            self._steps_asked = max(0, self._steps_asked - 1)
            self._play(*self._whole.played[self.moves_shown])
        return super().next_step()

    def _people_due(self) -> PeopleDue:
        return {}

    def _ask_a_bot(self) -> None:
        pass
