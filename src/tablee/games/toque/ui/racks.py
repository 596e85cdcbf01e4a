"""At one screen, everyone keeps or swaps their rack together."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.client.held_seat import HeldSeat
from tablee.games.toque.rules.moves import Clear
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.readout import rack_text
from tablee.games.toque.ui.clearing import clearing, unused_magnets
from tablee.games.toque.ui.upright_dining import dining_room
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Button, NamePlate, Patch, button
from tablee.ui.stage.sprites import BOARD, CONTROL, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import SMALL
from tablee.ui.style.painting import LEFT, abreast, around, inset, row, stacked
from tablee.ui.table.table import Table

TALLEST_LINE = 108


class Racks:
    """Each choice is its seat's draft, until one button plays them all. It can be folded away, to see the slates."""

    def __init__(self, table: Table[ToqueView]) -> None:
        self._table = table
        self._folded_in: int | None = None  # the round

    def frame(self, view: ToqueView) -> Frame:
        table = self._table
        if self._folded_in == view.round:
            room = dining_room(table, view)
            back = button("racks:unfold", room.button_place(), _("Back to the racks"), partial(self._fold, None), True)
            return Frame([*clearing(room, cook=None).sprites, back], self._status(), focus=back.id)
        seats = table.client.seats_due()
        whole = column(table.stage) if table.is_upright else around(table.stage.center(), 1240, 656)
        whole = around(whole.center(), whole.width(), min(whole.height(), TALLEST_LINE * len(seats) + 60))
        *lines, foot = stacked(whole, [*[None] * len(seats), 50], gap=4 if table.is_upright else 10)
        sprites = [sprite for seat, line in zip(seats, lines, strict=True) for sprite in self._line(view, seat, line)]
        looking, going_on = row(foot.center(), 2, min(260, foot.width() / 2 - 4), foot.height(), gap=8)
        sprites += [
            button("racks:fold", looking, _("See the table"), partial(self._fold, view.round)),
            button("racks:done", going_on, _("Next round"), partial(self._play_all, view), primary=True),
        ]
        racks = [f"{table.names[seat.number]}\n{rack_text(view, seat.number)}" for seat in seats]
        return Frame(sprites, self._status(), spoken=racks, focus="racks:done")

    def _status(self) -> str:
        return _("Each of you: keep your unused tiles for the next round, or swap them all?")

    def _fold(self, round_number: int | None) -> None:
        self._folded_in = round_number

    def _choice(self, view: ToqueView, seat: HeldSeat) -> Clear:
        return seat.draft if isinstance(seat.draft, Clear) else Clear(keep=bool(view.unused(seat.number)))

    def _play_all(self, view: ToqueView) -> None:
        for seat in self._table.client.seats_due():
            seat.play(self._choice(view, seat))

    def _line(self, view: ToqueView, seat: HeldSeat, line: QRectF) -> list[Sprite]:
        table = self._table
        cook = seat.number
        if table.is_upright:
            left, choices = abreast(inset(line, 4, 3), (None, 78), gap=4)
            name, tiles = stacked(left, (16, None), gap=0)
            keeping, swapping = stacked(choices, (None, None), gap=3)
            plate = Sprite(f"racks:name:{cook}", name, Label(table.names[cook], SMALL, align=LEFT))
        else:
            middle = around(line.center(), line.width() - 28, 50)
            name, tiles, keeping, swapping = abreast(middle, (220, None, 120, 120), gap=8)
            tiles = around(tiles.center(), tiles.width(), line.height() - 8)
            look = NamePlate(table.player(cook), table.wording.score(view.totals[cook]))
            plate = Sprite(f"racks:name:{cook}", name, look)
        keeps = self._choice(view, seat).keep
        return [
            Sprite(
                f"racks:line:{cook}",
                line,
                Patch(),
                BOARD,
                tip=_("The tiles that you did not use. Keep them all, or swap them all."),
            ),
            plate,
            *(evolve(magnet, opacity=1 if keeps else 0.3) for magnet in unused_magnets(view, cook, tiles)),
            self._switch(seat, keeping, keep=True, is_chosen=keeps),
            self._switch(seat, swapping, keep=False, is_chosen=not keeps),
        ]

    def _switch(self, seat: HeldSeat, place: QRectF, *, keep: bool, is_chosen: bool) -> Sprite:
        move = Clear(keep)
        words = _("Keep") if keep else _("Swap")
        return Sprite(
            f"{move}:{seat.number}",
            place,
            Button(words, palette.GLOW, ready=is_chosen),
            CONTROL,
            click=partial(seat.set_draft, move),
            name="\n".join(filter(None, (self._table.names[seat.number], words, _("chosen") if is_chosen else ""))),
        )
