"""Who may look at the screen, when people share one."""

from collections.abc import Mapping

PeopleDue = Mapping[int, bool]  # each person due to act, and whether they need a secret to do so


class Curtain:
    """Several people take the screen in turn, and only to see a secret."""

    def __init__(self) -> None:
        self.holder: int | None = None  # who has lifted it
        self.peeker: int | None = None  # who is holding a button down, to glance at their own secrets

    @property
    def onlooker(self) -> int | None:
        """Whose secrets are on show."""
        return self.holder if self.peeker is None else self.peeker

    def actor(self, due: PeopleDue) -> int | None:
        """The person for whom the mouse acts."""
        if self.holder in due:
            return self.holder
        return next((seat for seat, needs_secret in due.items() if not needs_secret), None)

    def waits_for(self, due: PeopleDue) -> int | None:
        return next(iter(due), None) if self.actor(due) is None else None

    def release(self, seat: int) -> None:
        if self.holder == seat:
            self.holder = None

    def drop(self) -> bool:
        """Takes the screen back from whoever has it, and says whether a secret was on show."""
        was_lifted = self.onlooker is not None
        self.holder = None
        self.peeker = None
        return was_lifted
