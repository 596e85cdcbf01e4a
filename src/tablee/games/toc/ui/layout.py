"""Where everything lies on the TOC table. `geometry` places the board's own holes."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toc.ui.geometry import Geometry
from tablee.ui.style.painting import around, band, inset, row

PANEL_WIDTH = 512
CARD_WIDTH = 96
CARD_HEIGHT = 140


class Layout:
    def __init__(self, stage: QRectF, players: int, nearest: int) -> None:
        self._lay_out(stage, players, nearest)

    def _lay_out(self, stage: QRectF, players: int, nearest: int) -> None:
        side = min(stage.height() - 14, (stage.width() - PANEL_WIDTH - 14) / 1.135)
        spare = (stage.width() - PANEL_WIDTH - side * 1.135) / 2
        centre = QPointF(spare + side * 0.5675 - 6, stage.center().y() - 2)
        self.board = Geometry(players, nearest, around(centre, side * 1.13, side))
        self.panel = around(QPointF(stage.right() - spare - PANEL_WIDTH / 2 - 4, stage.center().y()), PANEL_WIDTH, 656)
        self.tray = band(self.panel, -CARD_HEIGHT - 40, CARD_HEIGHT + 40)
        self._team_height = 92 if players == 6 else 124
        self.desk = self.panel.adjusted(0, players // 2 * (self._team_height + 8), 0, -self.tray.height() - 8)
        self.discards = QRectF(self.desk.right() - 118, self.desk.top(), 118, self.desk.height())
        self.slate = self.desk.adjusted(0, 0, -126, 0)
        self.fold = around(self.slate.center(), 240, 54)
        self.back = inset(band(inset(self.slate, 12, 10), -40, 40), 90, 2)

    def team_place(self, number: int) -> QRectF:
        return band(self.panel, number * (self._team_height + 8), self._team_height)

    def seat_place(self, seat: int) -> QRectF:
        side, number = divmod((seat - self.board.nearest) % self.board.players, self.board.players // 2)
        team = self.team_place(number)
        return QRectF(team.left() + 10 + side * 298, team.top() + 8, 194, team.height() - 16)

    def hand_places(self, count: int) -> list[QRectF]:
        return row(self.tray.center() - QPointF(0, 8), count, CARD_WIDTH, CARD_HEIGHT, gap=5)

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
