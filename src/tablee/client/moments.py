"""A screen with several seats is told of each moment once for each seat, and then in public."""

from typing import TypeVar

from tablee.protocol.match import AboutMatch, Outlook, Step, Sync

Told = TypeVar("Told", Sync, Step)


class Moments:
    """Holds each seat's message until the public one completes them."""

    def __init__(self) -> None:
        self._held: list[Outlook] = []

    def holds_back(self, message: AboutMatch, *, has_several_seats: bool) -> bool:
        if not isinstance(message, Sync | Step) or message.seat is None:
            return False
        is_one_of_several = len(message.seats) > 1 if isinstance(message, Sync) else has_several_seats
        if is_one_of_several:
            self._held.append(message)
        return is_one_of_several

    def completed_by(self, last: Told) -> dict[int, Told]:
        """What each seat has been told of that moment."""
        told = [each for each in (*self._held, last) if isinstance(each, type(last))]
        self.forget()
        return {each.seat: each for each in told if each.seat is not None}

    def forget(self) -> None:
        self._held.clear()
