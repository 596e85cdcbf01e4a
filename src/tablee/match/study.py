"""A game that has ended, as one screen goes over it."""

from tablee.match.analyst import Analyst
from tablee.match.record import Record
from tablee.match.review import Review


class Study:
    def __init__(self, record: Record, guest: int, analyst: Analyst) -> None:
        """It begins with that guest's seat."""
        setup = record.setup
        self.record = record
        self.analyst = analyst
        self.seats = setup.people or tuple(range(len(setup.seats)))  # that can be reviewed
        self.seat = next(iter(setup.seats_of(guest) or self.seats))
        self._reviews: dict[int, Review] = {}

    @property
    def review(self) -> Review:
        if self.seat not in self._reviews:
            self._reviews[self.seat] = Review(self.record, self.seat, self.analyst)
        return self._reviews[self.seat]

    @property
    def next_seat(self) -> int:
        return self.seats[(self.seats.index(self.seat) + 1) % len(self.seats)]
