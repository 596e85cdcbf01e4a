"""The end of a game: the waiters turn over one by one, and only then is anything counted."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF

from tablee.games.pic.rules.box import squares_of
from tablee.games.pic.rules.view import PicView
from tablee.games.pic.text.wording import plate_colour
from tablee.games.pic.ui.drawing import PicDrawing
from tablee.games.pic.ui.drawings import pic_drawing
from tablee.games.pic.ui.looks import WaiterCard
from tablee.text.language import _, listed, ngettext
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import shade
from tablee.ui.stage.sprites import CONTROL, OVERLAY, Beat, Frame, Sprite
from tablee.ui.style.fonts import HEADING, Face
from tablee.ui.style.painting import around, band, inset, row
from tablee.ui.table.table import Table

WIDEST_CARD = 190
CARD_SHAPE = 1.2
SHADE = shade(0.72)


def unscored(sprites: list[Sprite]) -> list[Sprite]:
    """With the slate wiped, since its figures would tell who has won."""
    return [sprite for sprite in sprites if not sprite.id.startswith(("standing:", "standings:title"))]


class Ending:
    def __init__(self, table: Table[PicView], before: PicView, after: PicView) -> None:
        self._table = table
        self._view = after
        self._unrevealed = evolve(after, waiters=before.waiters, result=None)

    def beats(self) -> list[Beat]:
        view = self._view
        hidden = [seat for seat in self._table.seats_from_anchor() if self._unrevealed.waiters[seat] is None]
        losers = [self._table.names[seat] for seat in view.dishwashers()]
        dishes = ngettext("{names} does the dishes!", "{names} do the dishes!", len(losers), names=listed(losers))

        def collecting() -> Frame:
            sprites = self._collected(pic_drawing(self._table, view))
            return Frame(sprites, _("Each waiter collects the piles with their colour on top."))

        def washing_up() -> Frame:
            drawing = pic_drawing(self._table, view)
            return Frame(self._collected(drawing) + drawing.sinks(), dishes, phase="dishes")

        turns = (partial(self._turning, hidden[: number + 1]) for number in range(len(hidden)))
        return [
            Beat(partial(self._turning, []), seconds=1.4, lingers=True, motion=0.6, sound=Sound.DRUM),
            *(Beat(turn, seconds=1.3, motion=0.5, sound=Sound.CARD) for turn in turns),
            Beat(collecting, seconds=2.2, lingers=True, motion=1.4),
            Beat(washing_up, seconds=2.4, lingers=True, motion=0.8),
        ]

    def _turning(self, turned: list[int]) -> Frame:
        table = self._table
        drawing = pic_drawing(table, self._unrevealed)
        seats = table.seats_from_anchor()
        width = min(WIDEST_CARD, (table.stage.width() - 24) / len(seats) - 8)
        places = row(drawing.layout.cloth.center(), len(seats), width, CARD_SHAPE * width, gap=width / 14)
        sprites = [*unscored(drawing.sprites()), Sprite("shade", table.stage, SHADE, OVERLAY)]
        for seat, place in zip(seats, places, strict=True):
            colour = (self._view if seat in turned else self._unrevealed).waiters[seat]
            card = WaiterCard(colour, caption=plate_colour(colour) if colour else "")
            name = Label(table.names[seat], HEADING, face=Face.CHALK)
            sprites += [
                Sprite(f"waiter:{seat}", place, card, OVERLAY + 1, side=colour or ""),
                Sprite(f"waiter:{seat}:name", band(inset(place, -2, 0), place.height() + 8, 32), name, OVERLAY + 1),
            ]
        if not turned:
            return Frame(sprites, _("The game is over. Who played which colour?"))
        colour = plate_colour(self._view.waiters[turned[-1]] or "")
        words = _("{name} played for {colour}.", name=table.names[turned[-1]], colour=colour)
        return Frame(sprites, words, phase="waiters")

    def _collected(self, drawing: PicDrawing) -> list[Sprite]:
        view = drawing.view
        layout = drawing.layout
        sprites = {sprite.id: sprite for sprite in drawing.sprites() if not sprite.id.startswith(("held:", "last:"))}
        collected = set()
        stacked = [0] * view.players
        for square in squares_of(layout.size):
            pile = square.pile_on(view.board)
            if not pile or pile[-1] not in view.waiters:
                continue
            seat = view.waiters.index(pile[-1])
            del sprites[f"height:{square}"]
            corner = layout.collected(seat, is_nearest=seat == drawing.me)
            for level, colour in enumerate(pile):
                column, height = divmod(stacked[seat], 10)
                plate = drawing.plate(square, level, colour)
                place = around(corner + QPointF(column * 30, -4.5 * height), 44, 26)
                z = CONTROL - 1 + stacked[seat] / 100
                sprites[plate.id] = evolve(plate, rect=place, z=z, delay=square.row / 14)
                stacked[seat] += 1
                collected.add(plate.id)
        if self._table.is_upright:  # the piles are collected onto the cloth, so what is left there steps back
            left = (name for name in sprites if name.startswith(("plate:", "height:")))
            sprites |= {name: evolve(sprites[name], opacity=0.15) for name in left if name not in collected}
        return list(sprites.values())
