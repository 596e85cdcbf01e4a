"""Pîc Assiettes, upright: rivals and the standings above the cloth, and the market and the rack under the thumb."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.pic.text.wording import plate_colour
from tablee.games.pic.ui.drawing import PicDrawing, standings_tip
from tablee.games.pic.ui.layout import Layout
from tablee.games.pic.ui.looks import SmallStanding, WaiterCard, tile_look
from tablee.text.language import _, ngettext
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Patch, Tag
from tablee.ui.stage.sprites import BOARD, PIECE, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import SMALL, TINY, Face
from tablee.ui.style.painting import LEFT, abreast, around, band, inset, row, stacked
from tablee.ui.table.strip import STRIP_HEIGHT, Chip, chip_places, drawer, drawer_handle

CARD_WIDTH = 32  # of a rival's waiter
CAPTION = 54  # the width of the market's
SHAPE = 1.1  # the cloth's height against its width, at most


class UprightLayout(Layout):
    badge_side = 19

    def _lay_out(self, stage: QRectF, seats: list[int]) -> None:
        whole = column(stage)
        me, *rivals = seats
        strip, self.standings, middle, shelf, own, foot = stacked(whole, (STRIP_HEIGHT, 34, None, 54, 64, 44), gap=4)
        self.cloth = around(middle.center(), middle.width(), min(middle.height(), middle.width() * SHAPE))
        self.market, bag = abreast(shelf, (None, 46), gap=2)
        self.bag = around(bag.center(), 46)
        self.bag_count = around(self.bag.bottomRight() - QPointF(13, 7), 26, 17)
        waiter, self.rack = abreast(own, (58, None), gap=4)
        self.panels = {me: waiter, **chip_places(strip, rivals)}
        self.buttons = abreast(foot, (None, 130), gap=5)

    def rack_places(self) -> list[QRectF]:
        return row(self.rack.center(), count=5, width=52, height=52, gap=4)

    def market_places(self) -> list[QRectF]:
        return row(self.market.center() + QPointF(CAPTION / 2, 0), count=5, width=45, height=45, gap=3)

    def collected(self, seat: int, is_nearest: bool) -> QPointF:
        if is_nearest:
            return self.cloth.bottomLeft() + QPointF(50, -26)
        return QPointF(self.panels[seat].left() + 26, self.cloth.top() + 66)

    def sink(self, seat: int) -> QRectF:
        panel = self.panels[seat]
        is_below = panel.top() > self.cloth.top()
        centre = QPointF(panel.right() + 20, panel.top() - 24) if is_below else panel.bottomRight() + QPointF(-34, 60)
        return around(centre, 64)


class UprightDrawing(PicDrawing):
    layout_kind = UprightLayout

    def _captions(self) -> list[Sprite]:
        caption = abreast(inset(self.layout.market, 3), (CAPTION, None), gap=0)[0]
        return [
            Sprite("market:caption", caption, Label(_("Market"), SMALL + 1, face=Face.CHALK)),
            Sprite("bag:count", self.layout.bag_count, Tag(str(self.view.bag_size), palette.CREAM), PIECE + 1),
        ]

    def standings(self, plates: dict[str, int]) -> list[Sprite]:
        box = self.layout.standings
        title, *places = abreast(inset(box, 3, 2), (62, *[None] * len(plates)), gap=2)
        heading = Label(self._standings_title(), TINY + 1, palette.CHALK, Face.CHALK)
        mine = self.view.waiters[self.me]
        sprites = [
            Sprite("standings", box, Patch(palette.SLATE, radius=8), BOARD, tip=standings_tip()),
            Sprite("standings:title", inset(title, 0, -2), heading),
        ]
        for (colour, count), place in zip(plates.items(), places, strict=True):
            look = SmallStanding(colour, count, is_own=colour == mine)
            sprites.append(Sprite(f"standing:{colour}", place, look, name=f"{plate_colour(colour)}, {count}"))
        return sprites

    def _own_corner(self) -> list[Sprite]:
        colour = self.view.waiters[self.me]
        tip = _("Your secret colour. At the end you collect every pile that has it on top.")
        name = plate_colour(colour) if colour else ""
        place = self.layout.panels[self.me]
        sprites = [Sprite(f"waiter:{self.me}", place, WaiterCard(colour), side=colour or "", tip=tip, name=name)]
        words = _("Your secret colour: piles topped with it are yours.") if colour else self.table.names[self.me]
        if self.table.client.actor is None and not self.view.result:
            foot = self.layout.buttons[0].united(self.layout.buttons[1])
            sprites.append(Sprite("waiter:advice", foot, Label(words, SMALL, face=Face.ITALIC, align=LEFT)))
        return sprites

    def _rival(self, seat: int) -> list[Sprite]:
        view = self.view
        table = self.table
        panel = self.layout.panels[seat]
        colour = view.waiters[seat]
        held = view.hand_sizes[seat]
        words = self._detail(seat) or ngettext("{count} tile", "{count} tiles", held)
        figure = str(view.result.scores[seat]) if view.result else ""
        chip = Chip(table.player(seat, view), figure, words, is_lit=seat in view.actors, margin=CARD_WIDTH + 2)
        handle = drawer_handle(table, seat, Sprite(f"panel:{seat}", panel, chip, BOARD))
        remembers = table.aids.memory and not view.result
        card = around(QPointF(panel.right() - CARD_WIDTH / 2 - 5, panel.center().y()), CARD_WIDTH, 39)
        sprites = [handle, Sprite(f"waiter:{seat}", card, WaiterCard(colour), handle.z + PIECE, side=colour or "")]
        if remembers:
            sprites += self._remembered(seat, handle)
        if seat == table.drawer:
            box = band(self.layout.standings, 0, 170)
            top, foot = stacked(inset(box, 6), (118, None), gap=0)
            advice = _("A rival: their colour and their tiles are secret, but watch what they lay and take.")
            things = self._rivals_things(seat, inset(top, 12, 4))
            sprites += drawer(table, box, [*things, Sprite("advice", foot, Label(advice, SMALL, face=Face.ITALIC))])
        return sprites

    def _remembered(self, seat: int, handle: Sprite) -> list[Sprite]:
        """The tiles that the seat was seen to take, tucked under its chip."""
        tiles = self.view.hands[seat]
        places = row(QPointF(handle.rect.center().x(), handle.rect.bottom() + 1), len(tiles), 16, 16, gap=1)
        return [
            Sprite(f"seen:{seat}:{index}", place, tile_look(tile), handle.z + PIECE + 1)
            for index, (tile, place) in enumerate(zip(tiles, places, strict=True))
        ]

    def home_of(self, seat: int) -> QPointF:
        return self.layout.rack.center() if seat == self.me else self.layout.panels[seat].center()
