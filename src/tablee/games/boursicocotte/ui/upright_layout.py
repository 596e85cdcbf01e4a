"""Boursicocotte, upright: a line for each rival's farm, the block, the desk, then one's own farm and purse."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.boursicocotte.rules.box import ANIMALS
from tablee.games.boursicocotte.rules.purse import NOTES
from tablee.games.boursicocotte.ui.layout import BiddingPlaces, Layout, PayingPlaces
from tablee.ui.stage.stage import column
from tablee.ui.style.painting import abreast, around, band, inset, row, stacked

OWNER_WIDTH = 92
OWN_HEAD = 19
LEAST = {"rival": 36, "stall": 100, "desk": 142, "farm": 68, "shelf": 60}
MOST = {"rival": 50, "stall": 150, "desk": 176, "farm": 78, "shelf": 70}


class UprightLayout(Layout):
    desk_frame = 4
    note_width = 50

    def _lay_out(self, stage: QRectF, seats: list[int]) -> None:
        whole = column(stage)
        self.nearest, *rivals = seats
        parts = [*["rival"] * len(rivals), "stall", "desk", "farm", "shelf"]
        spare = whole.height() - sum(LEAST[part] for part in parts) - 3 * (len(parts) - 1)
        growth = min(1, spare / sum(MOST[part] - LEAST[part] for part in parts))
        heights = [None if part == "stall" else LEAST[part] + growth * (MOST[part] - LEAST[part]) for part in parts]
        *lines, middle, self.desk, own, self.shelf = stacked(whole, heights, gap=3)
        self.farms = {**dict(zip(rivals, lines, strict=True)), self.nearest: own}
        middle = around(middle.center(), middle.width(), min(middle.height(), 170))
        height = min(112, middle.height() - 22)
        left, self.stall = abreast(middle, (104, None), gap=2)
        self.pile = around(left.center() - QPointF(-3, 10), height * 0.74, height)
        self.pile_count = band(left, self.pile.bottom() - left.top() + 4, 16)
        self.block = around(
            QPointF(self.stall.left() + 24 + height * 0.37, middle.center().y() + 1), height * 0.74, height
        )
        self.sign = QRectF(self.block.topRight() + QPointF(4, 4), QPointF(self.stall.right() - 14, self.block.bottom()))

    def owner_place(self, seat: int) -> QRectF:
        farm = inset(self.farms[seat], 3)
        if seat == self.nearest:
            return band(inset(farm, 4, 0), 0, OWN_HEAD)
        return farm.adjusted(0, 0, OWNER_WIDTH - farm.width(), -1)

    def pen_place(self, seat: int, animal: str) -> QRectF:
        farm = inset(self.farms[seat], 3).adjusted(0, 0, 0, -1)
        pens = farm.adjusted(0, OWN_HEAD, 0, 0) if seat == self.nearest else farm.adjusted(OWNER_WIDTH, 0, 0, 0)
        return abreast(pens, [None] * len(ANIMALS), gap=1.5)[ANIMALS.index(animal)]

    def face_of(self, seat: int) -> QPointF:
        farm = self.farms[seat]
        return QPointF(farm.left() + 26, farm.center().y())

    def note_places(self, box: QRectF, width: float) -> dict[int, QRectF]:
        width = min(width, box.width() / len(NOTES) - 5)
        return dict(
            zip(NOTES, row(box.center(), len(NOTES), width, min(box.height(), width * 0.68), gap=5), strict=True)
        )

    def _desk_top(self) -> QRectF:
        return inset(self.desk, 8, 7).adjusted(0, 0, 0, -1)

    def hammer_places(self) -> tuple[QRectF, QRectF]:
        call = around(QPointF(self.sign.center().x(), self.stall.top() + 7), 104, 18)
        return around(QPointF(self.stall.right() - 19, self.sign.center().y() + 6), 44), call

    def words_place(self) -> QRectF:
        return self._desk_top()

    def choice_places(self) -> tuple[QRectF, list[QRectF]]:
        words, buttons = stacked(self._desk_top(), (None, 52), gap=2)
        return words, abreast(buttons, (None, None), gap=5)

    def bidding_places(self) -> BiddingPlaces:
        first, second, footnote = stacked(self._desk_top(), (None, 40, 30), gap=2)
        paddle, way_out = abreast(first, (None, 130), gap=12)
        return BiddingPlaces(
            paddle=paddle,
            way_out=around(way_out.center(), way_out.width(), 48),
            extras=abreast(second, (None, 134), gap=8),
            dial=abreast(second, (38, 56, 38, None, 76), gap=3),
            footnote=footnote,
        )

    def paying_places(self) -> PayingPlaces:
        heading, tray, total, buttons = stacked(self._desk_top(), (25, None, 17, 40), gap=2)
        return PayingPlaces(heading=heading, tray=tray, total=total, buttons=buttons)
