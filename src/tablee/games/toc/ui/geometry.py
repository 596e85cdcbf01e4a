"""Where the holes are: a cross for 4 players and a star for 6, with one arm pointing at the viewer."""

from math import pi, tan

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, Place
from tablee.games.toc.rules.track import ARM, PAWNS
from tablee.ui.style.painting import around

HALF_ARM = 1.5  # everything is counted in the distance between two holes
RIM = 0.78


@frozen
class Geometry:
    players: int
    nearest: int
    box: QRectF

    @property
    def corner(self) -> float:
        return HALF_ARM / tan(pi / self.players)

    @property
    def tip(self) -> float:
        return self.corner + 6

    @property
    def pitch(self) -> float:
        # A star's slanting arms are wider than they are long, but the stage has more room across than down.
        return self.box.height() / (2 * (self.tip + RIM) + (0.5 if self.players == 6 else 0.1))

    def on_arm(self, seat: int, across: float, out: float) -> QPointF:
        turn = QTransform().rotate(360 * (seat - self.nearest) / self.players)
        return self.box.center() + turn.map(QPointF(across, out)) * self.pitch

    def point(self, place: Place, pawn: int) -> QPointF:
        """The pawn says whose garage or reserve is meant."""
        seat, number = divmod(pawn, PAWNS)
        if place == IN_RESERVE:
            return self.reserve(seat).center() + QPointF(number % 2 - 0.5, number // 2 - 0.5) * self.pitch * 0.96
        if isinstance(place, str):
            return self.on_arm(seat, 0, self.tip - 1.15 - GARAGE.index(place))
        # The base is just past the middle of an arm's tip; the track then climbs that arm and descends the next.
        seat, step = divmod(place, ARM)
        if step <= 7:
            return self.on_arm(seat, -HALF_ARM if step else -0.5, self.tip - max(0, step - 1))
        return self.on_arm(seat + 1, 0.5 if step == ARM - 1 else HALF_ARM, self.corner + min(6, step - 7))

    def hole(self, place: Place, pawn: int, *, size: float = 1) -> QRectF:
        return around(self.point(place, pawn), self.pitch * size)

    def reserve(self, seat: int) -> QRectF:
        across, out = (-3.95, 6.3) if self.players == 4 else (-3.85, 6.67)
        return around(self.on_arm(seat, across, out), self.pitch * 2.6)

    def portrait(self, seat: int) -> QRectF:
        across, out = (-6.35, 6.3) if self.players == 4 else (-4.93, 8.54)
        return around(self.on_arm(seat, across, out), self.pitch * (1.7 if self.players == 4 else 1.45))

    def centre(self) -> QRectF:
        return around(self.box.center(), self.pitch * 2 * (self.corner - 0.3))
