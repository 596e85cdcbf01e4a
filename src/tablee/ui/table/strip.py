"""On an upright table, rivals shrink to a strip, and a tap on one opens a drawer with their things."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from attrs import evolve, frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.text.language import _
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch, Player, Portrait, shade
from tablee.ui.stage.sprites import BOARD, OVERLAY, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, SMALL, TINY, Face
from tablee.ui.style.painting import LEFT, abreast, around, band, inset, pen, rounded, write
from tablee.ui.table.table import Table

STRIP_HEIGHT = 48
WIDE_CHIP = 104  # from which the name goes beside the face
DRAWER = OVERLAY - 30  # what lies in one is raised by this much
SHADE = shade(0.6)


@frozen
class Chip(Look):
    """A face, a name and one figure. Where there is room, the figure is given in words."""

    player: Player
    figure: str
    words: str
    is_lit: bool = False
    margin: float = 0  # left free on the right

    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = pen(palette.GLOW, 2) if self.is_lit else pen(palette.faded(palette.OAK, 0.5), 1)
        rounded(painter, inset(box, 1), 9, palette.faded(palette.DARK_WALNUT, 0.8), edge)
        room = inset(box, 4).adjusted(0, 0, -self.margin, 0)
        if box.width() - self.margin >= WIDE_CHIP:
            side = min(34, room.height())
            face = around(QPointF(room.left() + side / 2 + 1, room.center().y()), side)
            text = around(room.center(), room.width(), 34).adjusted(side + 6, 0, 0, 0)
            write(painter, band(text, 0, 18), self.player.name, Face.STRONG, SMALL, palette.CREAM, LEFT)
            write(painter, band(text, 18, 16), self.words, Face.PLAIN, TINY, palette.PARCHMENT, LEFT)
        else:
            head = band(around(room.center(), 56 if self.figure else 26, room.height()), 0, 26)
            face = QRectF(head.left() + 2, head.top(), 25, 25)
            write(painter, head.adjusted(28, 0, 0, 0), self.figure, Face.ROUND, BODY, palette.BRASS, grows=False)
            write(painter, band(inset(room, -3, 0), -14, 15), self.player.name, Face.STRONG, TINY, palette.CREAM)
        Portrait(self.player).paint(painter, face)


def chip_places(box: QRectF, seats: Sequence[int]) -> dict[int, QRectF]:
    return dict(zip(seats, abreast(box, [None] * len(seats), gap=4), strict=True))


def drawer_handle(table: Table[Any], seat: int, sprite: Sprite) -> Sprite:
    """Makes a sprite open that seat's drawer. It stays above the shade, so that another can be opened at once."""
    z = BOARD if table.drawer is None else DRAWER
    return evolve(
        sprite, z=sprite.z + z, click=partial(table.toggle_drawer, seat), name=sprite.name or table.names[seat]
    )


def drawer(table: Table[Any], box: QRectF, contents: Iterable[Sprite]) -> list[Sprite]:
    def close() -> None:
        table.close_drawer()

    panel = Patch(palette.DARK_WALNUT, palette.BRASS)
    return [
        Sprite("drawer:shade", table.stage, SHADE, DRAWER - 2, click=close, inviting=False, name=_("Close")),
        Sprite("drawer", box, panel, DRAWER - 1),
        *(evolve(each.inert(), id=f"drawer:{each.id}", z=each.z + DRAWER, origin=None) for each in contents),
    ]
