"""What a screen with no seat shows where a hand would lie: who is still thinking, large enough for the room."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF

from tablee.rules.contract import View
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Portrait
from tablee.ui.stage.sprites import Sprite
from tablee.ui.style.fonts import DISPLAY, HEADING, Face
from tablee.ui.style.painting import LEFT, around, band, inset, row
from tablee.ui.table.table import Table

NAME_HEIGHT = 32
SHALLOW = 110


def still_thinking(table: Table[Any], view: View, box: QRectF) -> list[Sprite]:
    room = inset(box, 16, 12) if box.height() > SHALLOW else inset(box, 6, 4)
    if not view.actors:
        return []
    cells = row(room.center(), len(view.actors), min(room.width() / len(view.actors), 620), room.height(), gap=0)
    sprites = []
    for seat, cell in zip(view.actors, cells, strict=True):
        player = table.player(seat, view)
        if cell.width() > 2 * cell.height():
            side = min(cell.height(), 130)
            face = around(QPointF(cell.left() + side / 2 + 10, cell.center().y()), side)
            place = cell.adjusted(side + 32, 0, 0, 0)
            name = Label(player.name, min(DISPLAY, max(HEADING, round(side * 0.6))), face=Face.CHALK, align=LEFT)
        else:
            line = min(NAME_HEIGHT, cell.height() / 3)
            side = min(cell.height() - line, cell.width() - 12)
            face = around(cell.center() - QPointF(0, line / 2), side)
            place = band(inset(cell, 1, 0), face.bottom() - cell.top(), line)
            name = Label(player.name, min(HEADING, round(line * 0.75)), face=Face.CHALK)
        sprites += [Sprite(f"thinker:{seat}", face, Portrait(player)), Sprite(f"thinker:{seat}:name", place, name)]
    return sprites
