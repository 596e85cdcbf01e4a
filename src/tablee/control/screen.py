"""Who may look at the screen, when people share one."""

from tablee.rules.contract import PUBLIC, State, Viewer


class Screen:
    """One person has the screen for good. Several take it in turn, behind a curtain, and only to see a secret."""

    def __init__(self, people: tuple[int, ...]) -> None:
        self._shared = len(people) > 1
        self.anchor = people[0] if people else 0  # the seat drawn nearest
        self._holder = None if self._shared else self.anchor

    @property
    def viewer(self) -> Viewer:
        return PUBLIC if self._holder is None else self._holder

    @property
    def log_viewer(self) -> Viewer:
        """The log stays on screen from one person to the next."""
        return PUBLIC if self._shared else self.anchor

    def actor(self, state: State, people_due: list[int]) -> int | None:
        """The person for whom the mouse acts."""
        if self._holder in people_due:
            return self._holder
        return next((seat for seat in people_due if not state.needs_secret(seat)), None)

    def curtain_for(self, state: State, people_due: list[int]) -> int | None:
        return people_due[0] if people_due and self.actor(state, people_due) is None else None

    def give_to(self, seat: int) -> None:
        self._holder = self.anchor = seat

    def release(self, seat: int) -> None:
        if self._shared and self._holder == seat:
            self._holder = None
