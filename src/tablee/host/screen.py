"""What the host knows of one client's screen."""

from attrs import define

from tablee.host.live_match import LiveMatch
from tablee.protocol.match import Receiver, Status
from tablee.rules.contract import PUBLIC, Viewer


@define(eq=False)
class Screen:
    seats: tuple[int, ...]  # none for a watcher
    is_awaited: bool  # no bot moves until it has shown every move so far
    receive: Receiver
    caught_up_to: int | None = None
    is_on_show: bool = False
    status: Status | None = None  # as it was last told

    @property
    def viewers(self) -> tuple[Viewer, ...]:
        """It is told of each moment once for each of these."""
        return self.seats if len(self.seats) == 1 else (*self.seats, PUBLIC)

    def holds_everyone(self, live: LiveMatch) -> bool:
        """Whether all who must agree to an undo, or to a change of bots, are in front of it."""
        return bool(self.seats) and set(live.setup.people) <= set(self.seats)

    def is_behind(self, live: LiveMatch) -> bool:
        return self.is_awaited and self.caught_up_to != len(live.match.played)
