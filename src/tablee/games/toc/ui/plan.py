"""The shape of a board, in the distance between two holes: a star with an arm for each player, or four for two."""

from functools import cache
from math import cos, pi, sin, tan

from attrs import frozen

from tablee.games.toc.rules.house import BOOK
from tablee.games.toc.rules.terms import Terms, terms_for

Spot = tuple[float, float]  # across an arm, and out along it
RIM = 0.78
SAUCER = 2.6


@frozen(cache_hash=True)
class Plan:
    players: int
    arms: int
    side: int
    mouth: int  # how many squares before its base

    @classmethod
    def of(cls, terms: Terms) -> "Plan":
        return cls(terms.players, terms.arms, terms.side, terms.house.mouth)

    @property
    def ring(self) -> int:
        return self.arms * self.side

    def arm_of(self, seat: int) -> int:
        return seat * self.arms // self.players

    @property
    def width(self) -> int:
        """The steps across an arm's tip. Three arms are stouter, to leave room for a card where they meet."""
        return 4 - self.side % 2 + (2 if self.arms == 3 else 0)

    @property
    def length(self) -> int:
        return (self.side - self.width) // 2

    @property
    def half(self) -> float:
        return self.width / 2

    @property
    def corner(self) -> float:
        return self.half / tan(pi / self.arms)

    @property
    def tip(self) -> float:
        return self.corner + self.length

    def square(self, square: int) -> tuple[int, Spot]:
        """Its arm and its spot. The track descends an arm, crosses its tip past the garage's mouth, and climbs back."""
        # With an even number of holes across, the mouth is the one that leaves the base nearer the middle.
        mouth_from_corner = self.length + (self.width + (0 if self.mouth else 1)) // 2
        arm, step = divmod(square + self.mouth + mouth_from_corner, self.side)
        if step <= self.length:
            return arm, (self.half, self.corner + step)
        if step <= self.length + self.width:
            return arm, (self.half - (step - self.length), self.tip)
        return arm, (-self.half, self.corner + self.side - step)

    def garage(self, depth: int) -> Spot:
        return 0, self.tip - 1.15 - depth

    @property
    def reserve(self) -> Spot:
        """Beside its arm or, where the arms are too close for that, between two."""
        if self.arms <= 4:
            return -self.half - 2.45, self.tip - 1.2
        return self._between_arms(max(self.tip - 0.9, (self.half + 2.35) / sin(pi / self.arms)))

    @property
    def portrait(self) -> Spot:
        across, out = self.reserve
        if self.arms == 3:
            return across, out - 2.4
        if self.arms == 4:
            return across - 2.4, out
        return self._between_arms(out / cos(pi / self.arms) + 2.16)

    @property
    def portrait_size(self) -> float:
        return 1.7 if self.arms <= 4 else 1.45

    @property
    def card_width(self) -> float:
        """Of the card in the centre."""
        return min(2.4, 0.85 + 0.6 * self.corner)

    def _between_arms(self, distance: float) -> Spot:
        return -distance * sin(pi / self.arms), distance * cos(pi / self.arms)

    def turned(self, arm: int, spot: Spot) -> Spot:
        """Rightwards and downwards from the centre, with arm 0 pointing down."""
        angle = 2 * pi * arm / self.arms
        across, out = spot
        return across * cos(angle) - out * sin(angle), across * sin(angle) + out * cos(angle)


BOOK_PLAN = Plan.of(terms_for(BOOK, players=4))


@frozen
class Extent:
    width: float
    height: float
    drop: float  # of its middle, below the board's centre


@cache
def extent_of(plan: Plan) -> Extent:
    wood = RIM + 0.05
    discs = [
        ((plan.half, plan.tip), wood),
        ((-plan.half, plan.tip), wood),
        (plan.reserve, SAUCER / 2),
        (plan.portrait, plan.portrait_size / 2),
    ]
    placed = [(*plan.turned(arm, spot), radius) for arm in range(plan.arms) for spot, radius in discs]
    top = min(y - radius for _x, y, radius in placed)
    bottom = max(y + radius for _x, y, radius in placed)
    return Extent(2 * max(abs(x) + radius for x, _y, radius in placed), bottom - top, (top + bottom) / 2)
