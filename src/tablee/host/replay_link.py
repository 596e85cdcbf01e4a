"""A link with a record at its far end, in place of a host."""

from tablee.host.telling import seen_by, step_for, sync_for
from tablee.match.match import Match
from tablee.match.record import Record
from tablee.protocol.match import CaughtUp, ForMatch, Paused, Receiver, Status
from tablee.rules.contract import PUBLIC, Event, Viewer


class ReplayLink:
    """It starts at the record's end, as anyone may see it. Its client holds no seat, so nobody plays."""

    def __init__(self, record: Record) -> None:
        """Raises `Unreadable` if the record is no legal game."""
        self.record = record
        self.length = len(record.moves)
        self._whole = Match.replayed(record)
        self._match = self._whole
        self._status = Status(levels=tuple(seat.level for seat in record.setup.seats), resigned=record.resigned)
        self._viewer: Viewer = PUBLIC
        self._receive: Receiver | None = None
        self._caught_up_to: int | None = None
        self._steps_asked = 0
        self.is_running = False

    def open(self, receive: Receiver) -> None:
        self._receive = receive
        self._sync()

    def send(self, message: ForMatch) -> None:
        if isinstance(message, CaughtUp):
            self._caught_up_to = message.played
            self._step_if_wanted()
        elif isinstance(message, Paused):
            self._caught_up_to = None

    def close(self) -> None:
        self._receive = None

    @property
    def moves_shown(self) -> int:
        return len(self._match.played)

    def latest_events(self) -> tuple[Event, ...]:
        """Those of the last move shown."""
        return seen_by(self._viewer, self._match.latest_events())

    def watch(self, viewer: Viewer) -> None:
        if viewer is not PUBLIC and self._whole.state.result() is None and not self.record.is_given_up:
            raise ValueError("an unfinished game keeps its secrets")
        self._viewer = viewer
        self._sync()

    def seek(self, moves: int) -> None:
        self.is_running = False
        self._steps_asked = 0
        self._match = self._whole.rewound(max(0, min(moves, self.length)))
        self._sync()

    def step_forward(self) -> None:
        self.is_running = False
        self._steps_asked += 1
        self._step_if_wanted()

    def set_running(self, is_running: bool) -> None:
        self.is_running = is_running
        self._step_if_wanted()

    def _sync(self) -> None:
        self._caught_up_to = None
        if self._receive:
            self._receive(sync_for(self._viewer, self._match, self._status))

    def _step_if_wanted(self) -> None:
        if self._receive is None or self._caught_up_to != self.moves_shown:
            return
        if self.moves_shown == self.length:
            self.is_running = False
            self._steps_asked = 0
        elif self.is_running or self._steps_asked:
            self._steps_asked = max(0, self._steps_asked - 1)
            self._match.play(*self._whole.played[self.moves_shown])
            self._receive(step_for(self._viewer, self._match, self._status))
