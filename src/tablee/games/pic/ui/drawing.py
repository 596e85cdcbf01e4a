"""Draws a view of Pîc Assiettes. Nothing here can be touched: `handling` adds that."""

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.pic.rules.box import BROKEN, WASH, Square, squares_of
from tablee.games.pic.rules.events import Laid, Passed, Struck
from tablee.games.pic.rules.moves import Lay
from tablee.games.pic.rules.view import PicView
from tablee.games.pic.text.readout import square_text
from tablee.games.pic.text.wording import counted_tiles, plate_colour
from tablee.games.pic.ui.layout import Layout
from tablee.games.pic.ui.looks import Cloth, Height, Plate, Standing, TileBack, WaiterCard, tile_look
from tablee.rules.contract import EVERYTHING
from tablee.text.language import _, listed, ngettext
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, NamePlate, Patch, Slate
from tablee.ui.stage.sprites import BOARD, CONTROL, PIECE, Sprite, numbered
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, SMALL, Face
from tablee.ui.style.painting import LEFT, band, inset, row
from tablee.ui.table.table import Table


def tile_tip(tile: str) -> str:
    tips = {WASH: _("Express wash: removes a whole pile."), BROKEN: _("Broken plate: removes the top plate of a pile.")}
    return tips.get(tile, "")


def standings_tip() -> str:
    return _("The plates in all the piles topped by each colour. A colour that belongs to no player does not score.")


class PicDrawing:
    layout_kind = Layout

    def __init__(self, table: Table[PicView], view: PicView) -> None:
        self.table = table
        self.view = view
        self.me, *self._rivals = table.seats_from_anchor()
        self.layout = self.layout_kind(table.stage, len(view.board), [self.me, *self._rivals])

    def sprites(self) -> list[Sprite]:
        return [*self.furniture(), *self.rack(self.view.hands[self.me]), *self.market(self.view.market)]

    def furniture(self) -> list[Sprite]:
        """Everything but the tiles on the rack and in the market."""
        layout = self.layout
        view = self.view
        sprites = [
            Sprite(
                "cloth",
                layout.cloth,
                Cloth(layout.size),
                BOARD,
                tip=_("The cloth. Lay plates of one colour in a straight line, longer than the tallest pile under it."),
            ),
            Sprite(
                "market",
                layout.market,
                Patch(),
                BOARD,
                tip=_("The market. After playing, you fill your rack back to 5 from here."),
            ),
            Sprite(
                "bag",
                layout.bag,
                Artwork("bag"),
                name=self._tiles_left(),
                tip=_("The bag refills the market, for as long as it lasts."),
            ),
            *self._captions(),
            *self._shelf(),
            *self._last_moves(),
            *self.standings(view.standings()),
            *self._own_corner(),
        ]
        for seat in self._rivals:
            sprites += self._rival(seat)
        for square in squares_of(layout.size):
            sprites += self._pile(square)
        return sprites

    def _shelf(self) -> list[Sprite]:
        look = Patch(palette.faded(palette.DARK_WALNUT, 0.7), palette.OAK)
        return [Sprite("rack", self.layout.rack, look, BOARD, tip=_("Your rack, which nobody else sees."))]

    def _tiles_left(self) -> str:
        left = self.view.bag_size
        return ngettext("{count} tile left", "{count} tiles left", left) if left else _("Empty bag")

    def _captions(self) -> list[Sprite]:
        market = self.layout.market
        caption = QRectF(market.left() + 8, market.top(), 96, market.height())
        return [
            Sprite("market:caption", caption, Label(_("Market"), LARGE + 2, face=Face.CHALK)),
            Sprite("bag:count", self.layout.bag_count, Label(self._tiles_left(), BODY, align=LEFT)),
        ]

    def plate(self, square: Square, level: int, colour: str) -> Sprite:
        z = PIECE + square.row + level / 10
        return Sprite(f"plate:{square}:{level}", self.layout.plate(square, level), Plate(colour), z)

    def _height(self, square: Square, height: Height) -> Sprite:
        return Sprite(f"height:{square}", self.layout.badge(square), height, CONTROL + 1)

    def _pile(self, square: Square) -> list[Sprite]:
        pile = square.pile_on(self.view.board)
        if not pile:
            return []
        tip = _("From the top: {colours}", colours=listed(map(plate_colour, reversed(pile))))
        plates = [self.plate(square, level, colour) for level, colour in enumerate(pile)]
        zone = Sprite(
            f"pile:{square}", self.layout.cell(square), Patch(None), tip=tip, name=square_text(self.view, square)
        )
        return [*plates, self._height(square, Height(len(pile))), zone]

    def planned(self, lay: Lay, *, opacity: float = 1, standings: bool = True) -> list[Sprite]:
        """The plates of a line that is not played yet, with the heights and the standings that it would give."""
        sprites = []
        for square, colour in zip(lay.squares, lay.plates, strict=True):
            level = len(square.pile_on(self.view.board))
            sprites += [
                evolve(self.plate(square, level, colour), opacity=opacity),
                self._height(square, Height(level + 1, planned=True)),
            ]
        if standings:
            sprites += self.standings(self.view.standings(lay))
        return sprites

    def _last_moves(self) -> list[Sprite]:
        """One for each rival while they wait for you, and otherwise the last alone."""
        moves = [event for event in self.view.history if isinstance(event, Laid | Struck)]
        rivals_wait = self.me in self.view.actors and not self.view.to_take
        marked = len(self._rivals) if rivals_wait else 1
        squares: list[Square] = []
        for move in moves[-marked:]:
            squares += move.squares if isinstance(move, Laid) else [move.square]
        mark = Patch(None, palette.faded(palette.INK, 0.6), radius=10, dashed=True)
        return [Sprite(f"last:{square}", inset(self.layout.cell(square), 6, 3), mark, BOARD + 1) for square in squares]

    def standings(self, plates: dict[str, int]) -> list[Sprite]:
        box = self.layout.standings
        view = self.view
        inner = inset(box, 22, 0)
        title = self._standings_title()
        sprites = [
            Sprite(
                "standings",
                box,
                Slate(frame=10),
                BOARD,
                tip=standings_tip(),
            ),
            Sprite("standings:title", band(inner, 20, 32), Label(title, LARGE + 2, palette.CHALK, Face.CHALK)),
        ]
        for index, (colour, count) in enumerate(plates.items()):
            owner = self.table.names[view.waiters.index(colour)] if colour in view.waiters else ""
            look = Standing(colour, count, most=max(24, *plates.values()), owner=owner)
            sprites.append(Sprite(f"standing:{colour}", band(inner, 60 + 54 * index, 50), look))
        return sprites

    def _standings_title(self) -> str:
        return _("Plates collected") if self.view.result else _("If it ended now")

    def _detail(self, seat: int) -> str:
        if result := self.view.result:
            return self.table.wording.score(result.scores[seat])
        return _("passed") if seat in self._passers() else ""

    def _panel(self, seat: int) -> Sprite:
        tip = _("A rival: their colour and their tiles are secret, but watch what they lay and take.")
        if seat == self.me and not self.table.is_onlooking:
            tip = _("Your secret colour. At the end you collect every pile that has it on top.")
        look = Patch(edge=palette.GLOW if seat in self.view.actors else None)
        return Sprite(f"panel:{seat}", self.layout.panels[seat], look, BOARD, tip=tip, name=self.table.names[seat])

    def _name(self, seat: int, place: QRectF) -> Sprite:
        return Sprite(f"name:{seat}", place, NamePlate(self.table.player(seat, self.view), self._detail(seat)))

    def _passers(self) -> set[int]:
        return {event.seat for event in self.view.history if isinstance(event, Passed)}

    def _own_corner(self) -> list[Sprite]:
        panel = inset(self.layout.panels[self.me], 12, 10)
        colour = self.view.waiters[self.me]
        card = QRectF(panel.left(), panel.top() + 56, 96, 114)
        words = Label(_("Your secret colour: piles topped with it are yours."), SMALL + 1, face=Face.ITALIC, align=LEFT)
        waiter = WaiterCard(colour, caption=plate_colour(colour) if colour else "")
        sprites = [
            self._panel(self.me),
            self._name(self.me, band(panel, 0, 48)),
            Sprite(f"waiter:{self.me}", card, waiter, side=colour or ""),
        ]
        if colour and not self.view.result:
            beside_card = QRectF(card.right() + 12, card.top(), panel.width() - 108, 114)
            sprites.append(Sprite("waiter:advice", beside_card, words))
        return sprites

    def _rival(self, seat: int) -> list[Sprite]:
        return [self._panel(seat), *self._rivals_things(seat, inset(self.layout.panels[seat], 12, 10))]

    def _rivals_things(self, seat: int, panel: QRectF) -> list[Sprite]:
        view = self.view
        colour = view.waiters[seat]
        card = QRectF(panel.right() - 54, panel.top(), 54, 64)
        sprites = [
            self._name(seat, band(panel.adjusted(0, 0, -58, 0), 2, 48)),
            Sprite(f"waiter:{seat}", card, WaiterCard(colour), side=colour or ""),
        ]
        # Remembering what a rival took is the player's job, unless they ask for help.
        is_open = seat in self._passers() or view.viewer is EVERYTHING or self.table.aids.memory
        shown = view.hands[seat] if is_open else ""
        places = row(QPointF(panel.center().x(), panel.bottom() - 21), count=5, width=40, height=40, gap=8)
        for index, place in enumerate(places[: view.hand_sizes[seat]]):
            if tile := shown[index : index + 1]:
                name = counted_tiles(tile, 1)
                sprites.append(Sprite(f"held:{seat}:{index}", place, tile_look(tile), side="open", name=name))
            else:
                sprites.append(Sprite(f"held:{seat}:{index}", place, TileBack()))
        return sprites

    def rack(self, tiles: str) -> list[Sprite]:
        places = self.layout.rack_places()
        if self.view.waiters[self.me] is None and self.me not in self._passers():
            return [
                Sprite(f"back:{n}", place, TileBack())
                for n, place in enumerate(places[: self.view.hand_sizes[self.me]])
            ]
        return [
            Sprite(
                f"hand:{name}",
                place,
                tile_look(tile),
                tip=tile_tip(tile),
                name=_("{tile}, on your rack", tile=counted_tiles(tile, 1)),
            )
            for (name, tile), place in zip(numbered(tiles), places, strict=False)
        ]

    def market(self, tiles: str) -> list[Sprite]:
        return [
            Sprite(
                f"market:{name}",
                place,
                tile_look(tile),
                tip=tile_tip(tile),
                name=_("{tile}, in the market", tile=counted_tiles(tile, 1)),
                origin=self.layout.bag.center(),
            )
            for (name, tile), place in zip(numbered(tiles), self.layout.market_places(), strict=False)
        ]

    def home_of(self, seat: int) -> QPointF:
        """Where a seat's tiles come from and go to."""
        return self.layout.rack.center() if seat == self.me else self.layout.panels[seat].center() + QPointF(0, 30)

    def sinks(self) -> list[Sprite]:
        centre = self.layout.cloth.center()
        return [
            Sprite(f"sink:{seat}", self.layout.sink(seat), Artwork("sink"), CONTROL, origin=centre)
            for seat in self.view.dishwashers()
        ]
