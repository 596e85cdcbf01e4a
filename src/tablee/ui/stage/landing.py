"""The table between a drop and the host's word on it, which over a network takes long enough to see."""

from attrs import evolve, frozen
from PySide6.QtCore import QPointF

from tablee.ui.stage.sprites import CARRIED, Frame, Sprite
from tablee.ui.style.painting import around


@frozen
class Landing:
    piece: Sprite
    centre: QPointF
    becomes: str


def held_still(frame: Frame, landing: Landing | None) -> Frame:
    """Nothing more can be done on it, and a piece that was dropped stays where it landed."""
    sprites = list(frame.sprites)
    if landing:
        piece = landing.piece
        place = around(landing.centre, piece.rect.width(), piece.rect.height())
        landed = evolve(piece, id=landing.becomes or piece.id, rect=place, z=CARRIED - 1, angle=0, via=(), delay=0)
        sprites = [*(sprite for sprite in sprites if sprite.id not in (piece.id, landed.id)), landed]
    return Frame([sprite.inert() for sprite in sprites], frame.status)
