"""Where everything lies on the Boursicocotte table."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.boursicocotte.rules.box import ANIMALS
from tablee.games.boursicocotte.rules.purse import NOTES
from tablee.ui.style.painting import around, band, inset, row

FARM_HEIGHT = 196
FARM_WIDTH = 400
CARD_WIDTH = 112
CARD_HEIGHT = 152


class Layout:
    def __init__(self, stage: QRectF, seats: list[int]) -> None:
        """The first of the seats sits nearest."""
        whole = around(stage.center(), min(stage.width(), 1420) - 16, min(stage.height(), 780) - 12)
        self.nearest, *rivals = seats
        width = min(FARM_WIDTH + 60, (whole.width() + 8) / len(rivals) - 8)
        gap = min(60, (whole.width() - width * len(rivals)) / (len(rivals) - 1))
        far_row = row(band(whole, 0, FARM_HEIGHT).center(), len(rivals), width, FARM_HEIGHT, gap)
        self.farms = dict(zip(rivals, far_row, strict=True))
        self.farms[self.nearest] = QRectF(whole.left(), whole.bottom() - FARM_HEIGHT, FARM_WIDTH + 60, FARM_HEIGHT)
        middle = around(whole.center() + QPointF(0, 12), whole.width(), 226)
        self.pile = around(QPointF(middle.left() + 216, middle.top() + 92), CARD_WIDTH, CARD_HEIGHT)
        self.desk = QRectF(middle.right() - 540, middle.top(), 540, middle.height() + 4)
        between_them = QPointF((self.pile.right() + self.desk.left()) / 2, middle.center().y())
        self.stall = around(between_them, 390, middle.height())
        self.block = around(self.stall.center() + QPointF(-92, 6), CARD_WIDTH, CARD_HEIGHT)
        self.shelf = QRectF(self.farms[self.nearest].topRight() + QPointF(14, 16), whole.bottomRight())

    def pen_place(self, seat: int, animal: str) -> QRectF:
        field = inset(self.farms[seat], 10, 0)
        line, column = divmod(ANIMALS.index(animal), 5)
        centre = band(field, 57 + line * 66, 62).center()
        return row(centre, count=5, width=field.width() / 5 - 4, height=62, gap=5)[column]

    def face_of(self, seat: int) -> QPointF:
        return self.farms[seat].topLeft() + QPointF(32, 30)

    def note_places(self, box: QRectF, width: float) -> dict[int, QRectF]:
        return dict(zip(NOTES, row(box.center(), len(NOTES), width, width * 0.6, gap=12), strict=True))
