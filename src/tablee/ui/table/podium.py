"""What the final screen has in either layout."""

from random import Random
from typing import Any

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.rules.contract import Result
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Artwork, Portrait
from tablee.ui.stage.sprites import OVERLAY, Sprite
from tablee.ui.style import palette
from tablee.ui.style.emblems import emblem
from tablee.ui.style.painting import around, row
from tablee.ui.table.table import Table


@frozen
class Confetti(Look):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        rng = Random(4)
        for _piece in range(46):
            name = rng.choice(list(palette.PIECE_COLOURS))
            painter.save()
            painter.translate(rng.uniform(8, box.width() - 8), rng.triangular(8, box.height() - 8, 0))
            painter.rotate(rng.uniform(-50, 50))
            emblem(painter, around(QPointF(), rng.uniform(6, 13)), name, palette.lighter(palette.PIECE_COLOURS[name]))
            painter.restore()


def winners(table: Table[Any], result: Result, centre: QPointF, side: float) -> list[Sprite]:
    sprites = []
    for seat, face in zip(result.winners, row(centre, len(result.winners), side, side, gap=8), strict=True):
        hat = around(face.center() - QPointF(-side * 0.06, side * 0.68), side * 0.72)
        above = hat.center() - QPointF(0, 200)
        sprites += [
            Sprite(f"finale:winner:{seat}", face, Portrait(table.player(seat)), OVERLAY + 3),
            Sprite(f"finale:hat:{seat}", hat, Artwork(table.trophy()), OVERLAY + 4, origin=above, angle=8),
        ]
    return sprites


def score_ground(rank: int) -> str:
    return palette.lighter(palette.GLOW, 0.35) if rank == 1 else palette.faded(palette.PARCHMENT, 0.6)
