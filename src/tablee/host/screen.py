"""What the host knows of one client's screen, and all that it tells it."""

from attrs import define

from tablee.host.live_match import LiveMatch
from tablee.host.telling import step_for, sync_for
from tablee.protocol import Receiver, Status
from tablee.rules.contract import PUBLIC, Viewer


@define(eq=False)
class Screen:
    seats: tuple[int, ...]  # none for a watcher
    is_awaited: bool  # no bot moves until it has shown every move so far
    receive: Receiver
    caught_up_to: int | None = None

    def holds_everyone(self, live: LiveMatch) -> bool:
        """Whether all who must agree to an undo, or to a change of bots, are in front of it."""
        return bool(self.seats) and set(live.setup.people) <= set(self.seats)

    def is_behind(self, live: LiveMatch) -> bool:
        return self.is_awaited and self.caught_up_to != len(live.match.played)

    def tell_all(self, live: LiveMatch) -> None:
        self.caught_up_to = None
        status = self._status(live)
        for viewer in self._viewers():
            draft = live.drafts.get(viewer) if isinstance(viewer, int) else None
            self.receive(sync_for(viewer, live.match, status, self.seats, _turn(live, viewer), draft))

    def tell_move(self, live: LiveMatch) -> None:
        status = self._status(live)
        for viewer in self._viewers():
            self.receive(step_for(viewer, live.match, status, _turn(live, viewer)))

    def tell_status(self, live: LiveMatch) -> None:
        self.receive(self._status(live))

    def _viewers(self) -> tuple[Viewer, ...]:
        return self.seats if len(self.seats) == 1 else (*self.seats, PUBLIC)

    def _status(self, live: LiveMatch) -> Status:
        may_undo = self.holds_everyone(live)
        number = live.last_decision() if may_undo else None
        return Status(
            levels=tuple(live.levels),
            practice=live.practice,
            undo_seat=None if number is None else live.match.played[number][0],
            undo_makes_practice=number is not None and live.is_spoilt_by_undoing(number),
            can_redo=may_undo and live.can_redo,
        )


def _turn(live: LiveMatch, viewer: Viewer) -> int:
    return live.turns[viewer] if isinstance(viewer, int) else 0
