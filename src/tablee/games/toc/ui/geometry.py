"""Where a board's holes are on the stage, with one arm pointing at the viewer."""

from functools import cached_property

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, Place
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.ui.plan import SAUCER, Plan, Spot, extent_of
from tablee.ui.style.painting import around


@frozen
class Geometry:
    plan: Plan
    nearest: int
    box: QRectF

    @cached_property
    def pitch(self) -> float:
        """The distance between two holes."""
        extent = extent_of(self.plan)
        return min(self.box.width() / extent.width, self.box.height() / extent.height)

    @cached_property
    def middle(self) -> QPointF:
        return self.box.center() - QPointF(0, extent_of(self.plan).drop * self.pitch)

    def on_arm(self, arm: int, spot: Spot) -> QPointF:
        return self.middle + QPointF(*self.plan.turned(arm - self.plan.arm_of(self.nearest), spot)) * self.pitch

    def at_seat(self, seat: int, spot: Spot) -> QPointF:
        return self.on_arm(self.plan.arm_of(seat), spot)

    def point(self, place: Place, pawn: int) -> QPointF:
        """The pawn says whose garage or reserve is meant."""
        seat, number = divmod(pawn, PAWNS)
        if place == IN_RESERVE:
            return self.reserve(seat).center() + QPointF(number % 2 - 0.5, number // 2 - 0.5) * self.pitch * 0.96
        if isinstance(place, str):
            return self.at_seat(seat, self.plan.garage(GARAGE.index(place)))
        return self.on_arm(*self.plan.square(place))

    def hole(self, place: Place, pawn: int, *, size: float = 1) -> QRectF:
        return around(self.point(place, pawn), self.pitch * size)

    def base(self, seat: int) -> int:
        return self.plan.arm_of(seat) * self.plan.side

    def reserve(self, seat: int) -> QRectF:
        return around(self.at_seat(seat, self.plan.reserve), self.pitch * SAUCER)

    def portrait(self, seat: int) -> QRectF:
        return around(self.at_seat(seat, self.plan.portrait), self.pitch * self.plan.portrait_size)

    def centre(self) -> QRectF:
        return around(self.middle, self.pitch * 2 * (self.plan.corner - 0.3))
