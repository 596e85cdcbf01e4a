"""Pîc Assiettes as the room sees it: every waiter alike, no rack, and the cloth as large as it can be."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.pic.ui.drawing import PicDrawing
from tablee.games.pic.ui.layout import SHELF, SIDE, Layout
from tablee.ui.stage.sprites import Sprite
from tablee.ui.style.painting import around, band, stacked
from tablee.ui.table.onlooker import still_thinking

TALLEST_PANEL = 150


class SharedLayout(Layout):
    def _lay_out(self, stage: QRectF, seats: list[int]) -> None:
        super()._lay_out(stage, seats)
        side = QRectF(self.panels[seats[0]].left(), self.market.top(), SIDE, self.rack.bottom() - self.market.top())
        height = min(side.height(), TALLEST_PANEL * len(seats))
        self.panels = dict(
            zip(seats, stacked(around(side.center(), SIDE, height), [None] * len(seats), gap=12), strict=True)
        )
        self.cloth = QRectF(self.cloth.left(), side.top() + SHELF + 6, self.cloth.width(), side.height() - SHELF - 8)
        self.standings.moveTop(self.cloth.top())
        self.thinker = band(self.standings, self.standings.height() + 8, side.bottom() - self.standings.bottom() - 8)

    def collected(self, seat: int, is_nearest: bool) -> QPointF:
        return super().collected(seat, is_nearest=False)


class SharedDrawing(PicDrawing):
    layout: SharedLayout
    layout_kind = SharedLayout

    def _own_corner(self) -> list[Sprite]:
        return [*self._rival(self.me), *still_thinking(self.table, self.view, self.layout.thinker)]

    def _shelf(self) -> list[Sprite]:
        return []

    def rack(self, tiles: str) -> list[Sprite]:
        return []

    def home_of(self, seat: int) -> QPointF:
        return self.layout.panels[seat].center() + QPointF(0, 30)
