"""The wooden board."""

from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.ui.geometry import Geometry
from tablee.games.toc.ui.plan import RIM, Plan
from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.materials import grain
from tablee.ui.style.painting import around, disc, inset, line, pen, polygon, rounded, shape

MAPLE = "#dcb279"


@frozen
class Board(Look):
    elevation: ClassVar[float] = 5
    plan: Plan
    colours: tuple[str, ...]
    nearest: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        board = Geometry(self.plan, self.nearest, box)
        self._wood(painter, board)
        self._inlay(painter, board)
        ring = [board.point(square, pawn=0) for square in range(self.plan.ring)]
        shape(painter, polygon(ring), None, pen(palette.faded(palette.WALNUT, 0.28), board.pitch * 0.1))
        for seat, name in enumerate(self.colours):
            self._home(painter, board, seat, name)
        bases = [board.base(seat) for seat in range(self.plan.players)]
        for square, centre in enumerate(ring):
            if square not in bases:
                _drill(painter, around(centre, board.pitch * 0.56), MAPLE)

    def _wood(self, painter: QPainter, board: Geometry) -> None:
        plan = self.plan
        half = plan.half + RIM - 0.45
        out = plan.tip + RIM - 0.45
        notch = half * plan.corner / plan.half
        corners = [
            board.on_arm(arm, spot) for arm in range(plan.arms) for spot in ((half, out), (-half, out), (-half, notch))
        ]
        outline = polygon(corners)
        edge = board.pitch * 0.9
        for drop, colour, width in (
            (5, palette.darker(MAPLE, 0.45), edge),
            (0, palette.lighter(MAPLE, 0.3), edge),
            (0, MAPLE, edge - 4),
        ):
            shape(painter, outline.translated(0, drop), colour, pen(colour, width))
        painter.save()
        painter.setClipPath(outline)
        grain(painter, board.box, 11, 420)
        painter.restore()

    def _inlay(self, painter: QPainter, board: Geometry) -> None:
        """A compass rose in marquetry, with a point for each arm."""
        plan = self.plan
        reach = min(plan.corner + 0.5, plan.tip - 5.3, 2.35)
        for across in (1, -1):
            tone = palette.darker(MAPLE, 0.34) if across > 0 else palette.lighter(MAPLE, 0.55)
            for arm in range(plan.arms):
                corners = ((0, 0), (across * 0.42, 0.42 * plan.corner / plan.half), (0, reach))
                shape(painter, polygon([board.on_arm(arm, corner) for corner in corners]), tone)
        circle = around(board.middle, board.pitch * reach * 1.35)
        disc(painter, circle, None, pen(palette.darker(MAPLE, 0.34), 1.5))

    def _home(self, painter: QPainter, board: Geometry, seat: int, name: str) -> None:
        colour = palette.PIECE_COLOURS[name]
        pitch = board.pitch
        pawn = seat * PAWNS
        garage = [board.point(place, pawn) for place in GARAGE]
        door = board.point((board.base(seat) - self.plan.mouth) % self.plan.ring, pawn)
        line(painter, pen(colour, pitch * 0.2), door, garage[0])
        disc(painter, around(door, pitch * 0.78), colour)
        line(painter, pen(palette.darker(colour, 0.15), pitch * 1.14), garage[0], garage[-1])
        line(painter, pen(palette.lighter(colour, 0.55), pitch * 0.98), garage[0], garage[-1])
        for centre in garage:
            _drill(painter, around(centre, pitch * 0.56), colour)
        base = board.hole(board.base(seat), pawn, size=1.06)
        rounded(painter, base, pitch * 0.2, colour, pen(palette.darker(colour, 0.45), 1.5))
        _drill(painter, inset(base, pitch * 0.25), colour)
        beside_garage = -(self.plan.half + 0.06) / 2
        arrow = [
            board.at_seat(seat, (beside_garage + across, self.plan.tip - 1.05 + out))
            for across, out in ((0, -0.2), (0.16, 0.12), (-0.16, 0.12))
        ]
        shape(painter, polygon(arrow), palette.faded(palette.WALNUT, 0.6))
        saucer = board.reserve(seat)
        disc(painter, saucer.translated(0, 4), palette.darker(MAPLE, 0.45))
        disc(painter, saucer, MAPLE, pen(colour, 3.5))
        for number in range(PAWNS):
            _drill(painter, board.hole(IN_RESERVE, pawn + number, size=0.56), MAPLE)


def _drill(painter: QPainter, box: QRectF, wood: str) -> None:
    disc(painter, box.translated(0, 1.4), palette.lighter(wood, 0.45))
    disc(painter, box, palette.darker(wood, 0.72))
    disc(painter, box.adjusted(1.5, box.height() * 0.22, -1.5, 0), palette.darker(wood, 0.55))
