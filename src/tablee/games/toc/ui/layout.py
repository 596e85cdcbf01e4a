"""Where everything lies on the TOC table. `geometry` places the board's own holes."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toc.rules.terms import Terms
from tablee.games.toc.ui.geometry import Geometry
from tablee.games.toc.ui.plan import Plan
from tablee.ui.style.painting import abreast, around, band, inset, row

PANEL_WIDTH = 512
CARD_WIDTH = 96
CARD_HEIGHT = 140


class Layout:
    def __init__(self, stage: QRectF, terms: Terms, nearest: int) -> None:
        self.terms = terms
        self.rows = ceil(terms.players / 2)  # of seats, two abreast
        self._lay_out(stage, Plan.of(terms), nearest)

    def _lay_out(self, stage: QRectF, plan: Plan, nearest: int) -> None:
        side = min(stage.height() - 14, (stage.width() - PANEL_WIDTH - 14) / 1.135)
        spare = (stage.width() - PANEL_WIDTH - side * 1.135) / 2
        centre = QPointF(spare + side * 0.5675 - 6, stage.center().y() - 2)
        self.board = Geometry(plan, nearest, around(centre, side * 1.1, side))
        self.panel = around(QPointF(stage.right() - spare - PANEL_WIDTH / 2 - 4, stage.center().y()), PANEL_WIDTH, 656)
        self.tray = band(self.panel, -CARD_HEIGHT - 40, CARD_HEIGHT + 40)
        self._team_height = 92 if self.rows == 3 else 124
        self.desk = self.panel.adjusted(0, self.rows * (self._team_height + 8), 0, -self.tray.height() - 8)
        self.discards = QRectF(self.desk.right() - 118, self.desk.top(), 118, self.desk.height())
        self.slate = self.desk.adjusted(0, 0, -126, 0)
        self.fold = around(self.slate.center(), 240, 54)
        self.back = inset(band(inset(self.slate, 12, 10), -40, 40), 90, 2)

    def row_place(self, number: int) -> QRectF:
        return band(self.panel, number * (self._team_height + 8), self._team_height)

    def team_place(self, number: int) -> QRectF:
        if self.terms.is_solo:
            return abreast(self.row_place(number // 2), (None, None), gap=8)[number % 2]
        return self.row_place(number)

    def seat_place(self, seat: int) -> QRectF:
        side, number = divmod((seat - self.board.nearest) % self.terms.players, self.terms.teams)
        team = self.team_place(number)
        return QRectF(
            team.left() + 10 + side * 298, team.top() + 8, 180 if self.terms.is_solo else 194, team.height() - 16
        )

    def tally_place(self, number: int) -> QRectF:
        """For the count of a team's parked pawns."""
        team = self.team_place(number)
        if self.terms.is_solo:
            return around(QPointF(team.right() - 32, team.center().y()), 58, 60)
        return around(team.center(), 96, 60)

    def hand_places(self, count: int) -> list[QRectF]:
        width = min(CARD_WIDTH, (self.tray.width() - 7) / max(1, count) - 5)
        return row(self.tray.center() - QPointF(0, 8), count, width, CARD_HEIGHT, gap=5)

    def received_place(self, card: QRectF) -> QRectF:
        return band(card, CARD_HEIGHT + 4, 18)

    def thrown_place(self) -> QRectF:
        return around(self.discards.center() + QPointF(0, 14), 62, 88)

    def chalk_place(self, rank_count: int) -> QRectF:
        """For the words about a card in play, above its buttons."""
        return band(inset(self.slate, 16, 8), 0, 34 if rank_count > 1 else self.slate.height() - 66)

    def rank_places(self, count: int, *, are_short: bool) -> list[QRectF]:
        centre = self.slate.center() - QPointF(0, 6)
        if not are_short:
            return row(centre, count, width=172, height=44, gap=8)
        lines = [7, count - 7] if count > 7 else [count]
        places = []
        for number, line in enumerate(lines):
            drop = 36 * (number - (len(lines) - 1) / 2)
            places += row(centre + QPointF(0, drop), line, width=46, height=32, gap=5)
        return places

    def force_place(self, rank_count: int) -> QRectF:
        """For the button that makes the next player discard, where the words would be."""
        words = self.chalk_place(rank_count)
        return around(words.center(), words.width(), min(50, words.height()))
