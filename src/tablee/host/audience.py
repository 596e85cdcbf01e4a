"""The screens that follow a match, and what each has been told."""

from collections.abc import Callable, Iterator

from tablee.host.live_match import LiveMatch
from tablee.host.screen import Screen
from tablee.host.telling import step_for, sync_for
from tablee.protocol.match import Status, Step


class Audience:
    def __init__(self, live: LiveMatch, status_for: Callable[[Screen], Status]) -> None:
        self.screens: list[Screen] = []
        self._live = live
        self._status_for = status_for

    def __iter__(self) -> Iterator[Screen]:
        return iter(self.screens)

    def holding(self, seat: int) -> list[Screen]:
        return [screen for screen in self.screens if seat in screen.seats]

    def is_behind(self) -> bool:
        return any(screen.is_behind(self._live) for screen in self.screens)

    def tell_all(self, screen: Screen) -> None:
        live = self._live
        screen.caught_up_to = None
        status = screen.status = self._status_for(screen)
        for viewer in screen.viewers:
            draft = live.drafts.get(viewer) if isinstance(viewer, int) else None
            screen.receive(sync_for(viewer, live.match, status, screen.seats, live.turn_of(viewer), draft))

    def tell_move(self) -> None:
        live = self._live
        told: dict[tuple[tuple[int, ...], Status], list[Step]] = {}  # so that all watchers share one
        for screen in self.screens:
            status = self._status_for(screen)
            if (screen.seats, status) not in told:
                steps = [step_for(viewer, live.match, status, live.turn_of(viewer)) for viewer in screen.viewers]
                told[screen.seats, status] = steps
            for step in told[screen.seats, status]:
                screen.status = step.status
                screen.receive(step)

    def tell_status(self) -> None:
        for screen in self.screens:
            status = self._status_for(screen)
            if status != screen.status:
                screen.status = status
                screen.receive(status)
