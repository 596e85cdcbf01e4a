"""Draws Boursicocotte upright. The farms line up, so that a column shows who holds one species."""

from attrs import evolve, frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.games.boursicocotte.rules.box import ANIMALS, WORTH
from tablee.games.boursicocotte.rules.engine import FAMILY
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.games.boursicocotte.text.readout import farm_text
from tablee.games.boursicocotte.ui.drawing import RUNNING_LOW, BoursicocotteDrawing
from tablee.games.boursicocotte.ui.layout import FARM_HEIGHT, pen_in
from tablee.games.boursicocotte.ui.looks import GRASS
from tablee.games.boursicocotte.ui.purses import UprightPurses
from tablee.games.boursicocotte.ui.upright_layout import UprightLayout
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch, Player, Portrait, Tag
from tablee.ui.stage.sprites import BOARD, CONTROL, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, SMALL, TINY, Face
from tablee.ui.style.painting import LEFT, RIGHT, around, art, band, disc, inset, pen, rounded, row, slab, write
from tablee.ui.table.strip import drawer
from tablee.ui.table.table import Table

SHOWS_WORTH = 40  # a pen as tall as this has room for it


def boursicocotte_drawing(table: Table[BoursicocotteView], view: BoursicocotteView) -> BoursicocotteDrawing:
    return (UprightDrawing if table.is_upright else BoursicocotteDrawing)(table, view)


@frozen
class SmallPen(Look):
    animal: str
    count: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        has_worth = box.height() >= SHOWS_WORTH and box.width() > 28
        if self.count:
            top = slab(painter, box, 4, palette.GLOW if self.count == FAMILY else palette.WHITE, thickness=1)
        else:
            top = box
            rounded(painter, box, 4, palette.faded(palette.DARK_WALNUT, 0.3))
        if has_worth:
            ink = palette.INK if self.count else palette.lighter(GRASS, 0.7)
            write(painter, band(top, -12, 12), str(WORTH[self.animal]), Face.STRONG, TINY, ink, grows=False)
            top = top.adjusted(0, 0, 0, -10)
        pips = row(band(top, -8, 7).center(), FAMILY, 4.6, 4.6, gap=1)
        for index, pip in enumerate(pips if self.count else ()):
            disc(painter, pip, palette.RED if index < self.count else None, pen(palette.RED, 0.6))
        painter.setOpacity(1 if self.count else 0.22)
        picture = top.adjusted(0, 0, 0, -6)
        art(painter, around(picture.center(), min(picture.width(), picture.height())), f"animals/{self.animal}")


@frozen
class Farmer(Look):
    player: Player
    detail: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        words = around(box.center(), box.width(), 28).adjusted(29, 0, -1, 0)
        write(painter, band(words, 0, 14), self.player.name, Face.STRONG, TINY, palette.CREAM, LEFT)
        write(painter, band(words, 14, 14), self.detail, Face.PLAIN, TINY, palette.WHITE, LEFT)
        Portrait(self.player).paint(painter, around(QPointF(box.left() + 14, box.center().y()), 26))


class UprightDrawing(BoursicocotteDrawing):
    layout: UprightLayout
    layout_kind = UprightLayout
    purses_kind = UprightPurses
    recap_size = SMALL

    def _farm(self, seat: int) -> list[Sprite]:
        view = self.view
        table = self.table
        layout = self.layout
        field = Patch(GRASS, palette.GLOW if seat in view.actors else palette.darker(palette.OAK), radius=7)
        words = farm_text(view, seat, table.names)
        farm = Sprite(f"farm:{seat}", inset(layout.farms[seat], 1), field, BOARD, tip=words, name=words)
        if seat != layout.nearest:
            farm = evolve(
                farm, click=lambda: table.toggle_drawer(seat), inviting=False
            )  # or it would take a drop's tap
        sprites = [farm, *self._owner(seat)]
        for animal, count in zip(ANIMALS, view.farms[seat], strict=True):
            place = layout.pen_place(seat, animal)
            look = SmallPen(animal, count)
            empty = Sprite(f"empty:{seat}:{animal}", place, look, BOARD + 1)
            sprites.append(self._pen(seat, animal, place, look) if count else empty)
        if seat == table.drawer:
            box = band(layout.farms[seat], layout.farms[seat].height() + 2, FARM_HEIGHT)
            sprites += drawer(table, box, self._whole_farm(seat, box, lambda animal: pen_in(box, animal)))
        return sprites

    def _owner(self, seat: int) -> list[Sprite]:
        place = self.layout.owner_place(seat)
        player = self.table.player(seat, self.view)
        if seat != self.layout.nearest:
            detail = _("skips") if seat in self.view.skips else self._remembered(seat) or self._notes(seat)
            return [Sprite(f"name:{seat}", place, Farmer(player, detail))]
        name = Label(f"{player.name} · {self._state_of(seat)}", SMALL, align=LEFT)
        score = Label(self._points(seat), BODY, palette.GLOW, Face.ROUND, RIGHT)
        return [Sprite(f"name:{seat}", place.adjusted(0, 0, -80, 0), name), Sprite(f"score:{seat}", place, score)]

    def _pile_notes(self, words: str) -> list[Sprite]:
        is_low = len(self.view.pile) <= RUNNING_LOW and not self.view.result
        look = Label(words, TINY + 1, palette.GLOW if is_low else palette.CREAM)
        return [
            Sprite("pile:count", inset(self.layout.pile_count, -3, 0), look, tip=self._end_warning() if is_low else "")
        ]

    def bubble(self, seat: int, text: str, *, strong: bool) -> Sprite:
        farm = self.layout.farms[seat]
        if seat == self.layout.nearest:
            place = around(QPointF(farm.center().x() + 36, farm.top() + 10), 62, 22)
        else:
            drop = -8 if self._remembered(seat) else 8  # it hides whichever line matters less
            place = around(QPointF(farm.left() + 62, farm.center().y() + drop), 58, 17)
        look = Tag(text, palette.GLOW if strong else palette.WHITE)
        return Sprite(f"bubble:{seat}", place, look, CONTROL, side=text)

    def _recap_lines(self) -> int:
        return int(self.layout.words_place().height() // 32)
