"""Where everything lies on the Boursicocotte table."""

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from tablee.games.boursicocotte.rules.box import ANIMALS
from tablee.games.boursicocotte.rules.purse import NOTES
from tablee.ui.style.painting import abreast, around, band, inset, row, stacked

FARM_HEIGHT = 196
FARM_WIDTH = 400
CARD_WIDTH = 112
CARD_HEIGHT = 152


@frozen(kw_only=True)
class BiddingPlaces:
    paddle: QRectF
    way_out: QRectF
    extras: list[QRectF]  # taking out the dial, and being asked again
    dial: list[QRectF]  # in their place: less, the amount, more, bidding up to it, and bidding it
    footnote: QRectF


@frozen(kw_only=True)
class PayingPlaces:
    heading: QRectF
    tray: QRectF
    total: QRectF
    buttons: QRectF


def pen_in(farm: QRectF, animal: str) -> QRectF:
    field = inset(farm, 10, 0)
    line, column = divmod(ANIMALS.index(animal), 5)
    centre = band(field, 57 + line * 66, 62).center()
    return row(centre, count=5, width=field.width() / 5 - 4, height=62, gap=5)[column]


class Layout:
    desk_frame = 9
    note_width = 76  # of one that is shown to the table

    def __init__(self, stage: QRectF, seats: list[int]) -> None:
        """The first of the seats sits nearest."""
        self._lay_out(stage, seats)

    def _lay_out(self, stage: QRectF, seats: list[int]) -> None:
        whole = around(stage.center(), min(stage.width(), 1420) - 16, min(stage.height(), 780) - 12)
        self.nearest, *rivals = seats
        width = min(FARM_WIDTH + 60, (whole.width() + 8) / len(rivals) - 8)
        gap = min(60, (whole.width() - width * len(rivals)) / (len(rivals) - 1))
        far_row = row(band(whole, 0, FARM_HEIGHT).center(), len(rivals), width, FARM_HEIGHT, gap)
        self.farms = dict(zip(rivals, far_row, strict=True))
        self.farms[self.nearest] = QRectF(whole.left(), whole.bottom() - FARM_HEIGHT, FARM_WIDTH + 60, FARM_HEIGHT)
        middle = around(whole.center() + QPointF(0, 12), whole.width(), 226)
        self.pile = around(QPointF(middle.left() + 216, middle.top() + 92), CARD_WIDTH, CARD_HEIGHT)
        self.pile_count = inset(band(self.pile, CARD_HEIGHT + 10, 22), -30, 0)
        self.desk = QRectF(middle.right() - 540, middle.top(), 540, middle.height() + 4)
        between_them = QPointF((self.pile.right() + self.desk.left()) / 2, middle.center().y())
        self.stall = around(between_them, 390, middle.height())
        self.block = around(self.stall.center() + QPointF(-92, 6), CARD_WIDTH, CARD_HEIGHT)
        self.sign = QRectF(
            self.block.topRight() + QPointF(14, 0), QPointF(self.stall.right() - 26, self.block.bottom())
        )
        self.shelf = QRectF(self.farms[self.nearest].topRight() + QPointF(14, 16), whole.bottomRight())

    def pen_place(self, seat: int, animal: str) -> QRectF:
        return pen_in(self.farms[seat], animal)

    def face_of(self, seat: int) -> QPointF:
        return self.farms[seat].topLeft() + QPointF(32, 30)

    def note_places(self, box: QRectF, width: float) -> dict[int, QRectF]:
        return dict(zip(NOTES, row(box.center(), len(NOTES), width, width * 0.6, gap=12), strict=True))

    def hammer_places(self) -> tuple[QRectF, QRectF]:
        """Of the hammer, and of the auctioneer's call."""
        call = around(QPointF(self.stall.center().x(), self.stall.bottom() - 10), 128, 20)
        return around(self.stall.bottomRight() - QPointF(33, 46), 92), call

    def words_place(self) -> QRectF:
        return inset(self.desk, 24, 20)

    def choice_places(self) -> tuple[QRectF, list[QRectF]]:
        """Of a few words, and of two buttons."""
        buttons = row(band(inset(self.desk, 0, 40), -56, 56).center(), count=2, width=236, height=56, gap=14)
        return band(inset(self.desk, 24, 0), 16, 100), buttons

    def bidding_places(self) -> BiddingPlaces:
        first, second, footnote = stacked(inset(self.desk, 24, 20), (100, 44, None), gap=8)
        paddle, way_out = abreast(first, (None, 190), gap=26)
        return BiddingPlaces(
            paddle=paddle,
            way_out=inset(way_out, 0, 18),
            extras=abreast(second, (None, 200), gap=16),
            dial=abreast(second, (44, 84, 44, None, 110), gap=5),
            footnote=footnote,
        )

    def paying_places(self) -> PayingPlaces:
        inner = inset(self.desk, 22, 16)
        return PayingPlaces(
            heading=band(inner, 0, 30),
            tray=band(inner, 34, 76),
            total=band(inner, 114, 26),
            buttons=band(inner, -48, 46),
        )
