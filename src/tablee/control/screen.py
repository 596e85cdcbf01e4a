"""Who may look at the screen, when people share one."""

from collections.abc import Mapping

from tablee.rules.contract import PUBLIC, Viewer

PeopleDue = Mapping[int, bool]  # each person due to act, and whether they need a secret to do so


class Screen:
    """One person has the screen for good. Several take it in turn, behind a curtain, and only to see a secret."""

    def __init__(self, people: tuple[int, ...]) -> None:
        self.is_shared = len(people) > 1
        self.anchor = people[0] if people else 0  # the seat drawn nearest
        self._holder = None if self.is_shared else self.anchor

    @property
    def viewer(self) -> Viewer:
        return PUBLIC if self._holder is None else self._holder

    @property
    def log_viewer(self) -> Viewer:
        """The log stays on screen from one person to the next."""
        return PUBLIC if self.is_shared else self.anchor

    def actor(self, due: PeopleDue) -> int | None:
        """The person for whom the mouse acts."""
        if self._holder in due:
            return self._holder
        return next((seat for seat, needs_secret in due.items() if not needs_secret), None)

    def curtain_for(self, due: PeopleDue) -> int | None:
        return next(iter(due), None) if self.actor(due) is None else None

    def give_to(self, seat: int) -> None:
        self._holder = self.anchor = seat

    def release(self, seat: int) -> None:
        if self.is_shared and self._holder == seat:
            self._holder = None

    def release_all(self) -> None:
        if self._holder is not None:
            self.release(self._holder)


class FixedScreen(Screen):
    """For a replay, which is watched through one pair of eyes throughout."""

    def __init__(self, viewer: Viewer, anchor: int) -> None:
        super().__init__((anchor,))
        self._viewer = viewer

    @property
    def viewer(self) -> Viewer:
        return self._viewer

    @property
    def log_viewer(self) -> Viewer:
        return self._viewer
