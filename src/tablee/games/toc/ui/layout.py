"""Where everything lies on the TOC table. `geometry` places the board's own holes."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toc.ui.geometry import Geometry
from tablee.ui.style.painting import around, band

PANEL_WIDTH = 512
CARD_WIDTH = 96
CARD_HEIGHT = 140


class Layout:
    def __init__(self, stage: QRectF, players: int, nearest: int) -> None:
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

    def team_place(self, number: int) -> QRectF:
        return band(self.panel, number * (self._team_height + 8), self._team_height)

    def seat_place(self, seat: int) -> QRectF:
        side, number = divmod((seat - self.board.nearest) % self.board.players, self.board.players // 2)
        team = self.team_place(number)
        return QRectF(team.left() + 10 + side * 298, team.top() + 8, 194, team.height() - 16)
