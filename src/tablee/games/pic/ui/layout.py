"""Where everything lies on the Pîc Assiettes table."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.pic.rules.box import Square
from tablee.games.pic.ui.looks import on_cloth
from tablee.ui.style.painting import abreast, around, inset, row

SIDE = 262
TILE = 66
SHELF = 82


class Layout:
    badge_side = 25

    def __init__(self, stage: QRectF, size: int, seats: list[int]) -> None:
        """The first of the seats sits nearest."""
        self.size = size
        self._lay_out(stage, seats)

    def _lay_out(self, stage: QRectF, seats: list[int]) -> None:
        whole = around(stage.center(), min(stage.width(), stage.height() * 2.1) - 20, stage.height() - 16)
        middle = whole.center().x()
        self.market = around(QPointF(middle - 30, whole.top() + SHELF / 2), 5 * (TILE + 12) + 116, SHELF)
        self.bag = QRectF(self.market.right() + 8, whole.top(), SHELF, SHELF)
        self.bag_count = self.bag.adjusted(self.bag.width(), 0, 130, 0)
        self.rack = around(QPointF(middle, whole.bottom() - SHELF / 2), 5 * (TILE + 14) + 20, SHELF)
        width = whole.width() - 2 * SIDE - 20
        self.cloth = around(whole.center(), width, min(whole.height() - 2 * SHELF - 20, width * 0.8))
        self.standings = QRectF(whole.right() - SIDE, whole.center().y() - 190, SIDE, 350)
        strip = QRectF(self.rack.right() + 16, self.rack.top() + 14, whole.right() - self.rack.right() - 16, 54)
        main, other = abreast(strip, (strip.width() * 0.55, None), gap=10)
        self.buttons = [main, inset(other, 0, 6)]
        me, *rivals = seats
        self.panels = {me: QRectF(whole.left(), whole.bottom() - 190, SIDE, 190)}
        pitch = min(150, (whole.height() - 196) / len(rivals))
        for index, seat in enumerate(rivals):
            self.panels[seat] = QRectF(whole.left(), whole.top() + index * pitch, SIDE, pitch - 12)

    def cell(self, square: Square) -> QRectF:
        def at(across: float, down: float) -> QPointF:
            return on_cloth(self.cloth, self.size, square.column + across, square.row + down)

        return QRectF(QPointF(at(0, 0.5).x(), at(0, 0).y()), QPointF(at(1, 0.5).x(), at(0, 1).y()))

    def plate(self, square: Square, level: int) -> QRectF:
        cell = self.cell(square)
        width = min(cell.width() * 0.76, cell.height() * 1.1)
        return around(cell.center() + QPointF(0, cell.height() * (0.15 - 0.088 * level)), width, width * 0.58)

    def badge(self, square: Square) -> QRectF:
        bottom = self.plate(square, 0)
        return around(QPointF(bottom.right() - 3, bottom.bottom() - 0.36 * self.badge_side), self.badge_side)

    def rack_places(self) -> list[QRectF]:
        return row(self.rack.center(), count=5, width=TILE, height=TILE, gap=14)

    def market_places(self) -> list[QRectF]:
        return row(self.market.center() + QPointF(48, 0), count=5, width=TILE, height=TILE, gap=12)

    def collected(self, seat: int, is_nearest: bool) -> QPointF:
        """Where the first plate that a seat collects is put down."""
        return self.panels[seat].bottomLeft() + QPointF(140 if is_nearest else 34, -20)

    def sink(self, seat: int) -> QRectF:
        return around(self.panels[seat].bottomRight() + QPointF(-6, -34), 76)
