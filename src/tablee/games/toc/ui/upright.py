"""TOC, upright: the teams in a strip, the board as wide as the screen, and the hand under the thumb."""

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.games.toc.rules.events import Discarded
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.ui.drawing import TocDrawing
from tablee.games.toc.ui.geometry import Geometry
from tablee.games.toc.ui.layout import Layout
from tablee.games.toc.ui.plan import Plan, extent_of
from tablee.games.toc.ui.recap import Recap, cards_laid
from tablee.games.toc.ui.teams import Teams, team_tip
from tablee.text.language import _, listed
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch, Player, Tag
from tablee.ui.stage.sprites import BOARD, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.emblems import colour_chip
from tablee.ui.style.fonts import BODY, SMALL, TINY, Face
from tablee.ui.style.painting import LEFT, abreast, around, band, inset, pen, rounded, row, stacked, write
from tablee.ui.table.strip import drawer, drawer_handle
from tablee.ui.table.table import Table

STRIP_HEIGHT = 42
LEAST_DESK = 46
LEAST_TRAY = 100
RANKS_ABREAST = 7
NARROW_CHIP = 120
TEAM_HEIGHT = 84  # in the drawer


def toc_drawing(table: Table[TocView], view: TocView) -> TocDrawing:
    return (UprightDrawing if table.is_upright else TocDrawing)(table, view)


@frozen
class TeamChip(Look):
    players: tuple[Player, ...]
    parked: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        is_due = any(player.due for player in self.players)
        edge = pen(palette.GLOW, 2) if is_due else pen(palette.faded(palette.OAK, 0.5), 1)
        rounded(painter, inset(box, 1), 9, palette.faded(palette.DARK_WALNUT, 0.8), edge)
        if len(self.players) == 1 and box.width() < NARROW_CHIP:
            self._paint_alone(painter, inset(box, 2, 3), self.players[0])
            return
        names, count = abreast(inset(box, 5, 4), (None, 28), gap=0)
        write(painter, count, self.parked, Face.CHALK, BODY, palette.BRASS, grows=False)
        for player, line in zip(self.players, stacked(names, [None] * len(self.players), gap=0), strict=True):
            colour_chip(painter, around(QPointF(line.left() + 7, line.center().y()), 14), player.colour)
            ink = palette.GLOW if player.due else palette.CREAM
            write(painter, line.adjusted(17, 0, 0, 0), player.name, Face.STRONG, TINY + 1, ink, LEFT)

    def _paint_alone(self, painter: QPainter, box: QRectF, player: Player) -> None:
        name, foot = stacked(box, (None, None), gap=0)
        chip, count = abreast(around(foot.center(), 44, foot.height()), (14, None), gap=2)
        write(painter, name, player.name, Face.STRONG, TINY + 1, palette.GLOW if player.due else palette.CREAM)
        colour_chip(painter, around(chip.center(), 14), player.colour)
        write(painter, count, self.parked, Face.CHALK, BODY, palette.BRASS, grows=False)


class UprightLayout(Layout):
    def _lay_out(self, stage: QRectF, plan: Plan, nearest: int) -> None:
        whole = column(stage)
        room = whole.height() - STRIP_HEIGHT - LEAST_DESK - LEAST_TRAY - 14
        extent = extent_of(plan)
        width = whole.width() + (8 if plan.arms > 4 else 0)  # only faces reach the edges of a star
        side = min(room, width * extent.height / extent.width)
        spare = room - side
        heights = (STRIP_HEIGHT, None, LEAST_DESK + min(90, spare * 0.6), LEAST_TRAY + min(22, spare * 0.3))
        self.panel, middle, self.desk, self.tray = stacked(whole, heights, gap=4)
        self.board = Geometry(plan, nearest, around(middle.center() - QPointF(0, 1), width, side))
        self.slate, self.discards = abreast(self.desk, (None, 70), gap=4)
        self.fold = inset(self.slate, 40, max(1, self.slate.height() / 2 - 24))
        self.back = around(self.discards.center(), self.discards.width(), min(56, self.discards.height()))

    def team_place(self, number: int) -> QRectF:
        return abreast(self.panel, [None] * self.terms.teams, gap=4)[number]

    def seat_place(self, seat: int) -> QRectF:
        number = (seat - self.board.nearest) % self.terms.teams
        return inset(self.team_place(number), 6)

    def hand_places(self, count: int) -> list[QRectF]:
        width = min(78, (self.tray.width() - 4) / max(1, count) - 3)
        return row(self.tray.center(), count, width, self.tray.height() - 4, gap=3)

    def received_place(self, card: QRectF) -> QRectF:
        return band(inset(card, 4, 0), -card.height() - 9, 17)

    def thrown_place(self) -> QRectF:
        height = min(56, self.discards.height() - 8)
        return around(self.discards.center(), height * 0.7, height)

    def chalk_place(self, rank_count: int) -> QRectF:
        return inset(self.slate, 8, 2)

    def rank_places(self, count: int, *, are_short: bool) -> list[QRectF]:
        """Over the hand, which is of no use while a card is in play."""
        tray = inset(self.tray, 3)
        if not are_short:
            return abreast(inset(tray, 0, 16), [None] * count, gap=5)
        lines = [RANKS_ABREAST, count - RANKS_ABREAST] if count > RANKS_ABREAST else [count]
        strips = stacked(tray, [None] * len(lines), gap=3)
        return [
            place for line, strip in zip(lines, strips, strict=True) for place in row(strip.center(), line, 46, 44, 3)
        ]


class TeamStrip(Teams):
    def _team(self, number: int) -> list[Sprite]:
        table = self.table
        seats = self._team_seats(number)
        look = TeamChip(tuple(table.player(seat, self.view) for seat in seats), self._tally(seats))
        names = [table.names[seat] for seat in seats]
        chip = Sprite(
            f"team:{number}", self.layout.team_place(number), look, BOARD, tip=team_tip(names), name=listed(names)
        )
        handle = drawer_handle(table, number, chip)
        return [handle, *self._drawer()] if number == table.drawer else [handle]

    def _drawer(self) -> list[Sprite]:
        """Every team, and the latest cards."""
        rows = self.layout.rows
        seats = [seat for number in range(self.terms.teams) for seat in self._team_seats(number)]
        box = band(self.layout.panel, STRIP_HEIGHT + 4, rows * (TEAM_HEIGHT + 4) + 196)
        *lines, slate = stacked(inset(box, 8), (*[TEAM_HEIGHT] * rows, None), gap=4)
        sprites = [Sprite("slate", slate, Patch(palette.SLATE, palette.OAK), BOARD)]
        for number, line in enumerate(lines):
            sprites.append(Sprite(f"team:{number}", line, Patch(palette.WALNUT), BOARD))
            places = abreast(inset(line, 6), (None, None), gap=4)
            for seat, place in zip(seats[2 * number : 2 * number + 2], places, strict=False):
                sprites += self._seat(seat, place, plate_height=42)
        recap = Recap(self.table, cards_laid(self.table, self.view), self.table.client.anchor, lines=4)
        return drawer(self.table, box, [*sprites, *recap.sprites(slate)])


class UprightDrawing(TocDrawing):
    layout_kind = UprightLayout
    teams_kind = TeamStrip
    chalk_size = BODY

    def _discards_caption(self) -> list[Sprite]:
        if any(isinstance(event, Discarded) for event in self.view.history):
            return []  # the cards would hide it
        caption = Label(_("Discard"), SMALL, face=Face.CHALK)
        return [Sprite("discards:caption", inset(self.layout.discards, 2), caption, BOARD + 1)]

    def _recap_lines(self) -> int:
        return max(1, int(self.layout.slate.height() // 38))

    def _received(self) -> Look:
        return Tag(_("received"))
