"""A replay's timeline, along the top of a browser's table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from tablee.text.language import _
from tablee.ui.stage.looks import Patch
from tablee.ui.stage.sprites import ADVICE, Sprite
from tablee.ui.style import palette
from tablee.ui.style.painting import abreast, around, band

STOPS = 30
HEIGHT = 18  # that takes a tap


def timeline(stage: QRectF, *, shown: int, length: int, seek: Callable[[int], None]) -> list[Sprite]:
    z = ADVICE + 5
    knob = QPointF(stage.left() + 6 + (stage.width() - 12) * shown / max(1, length), stage.top() + 6)
    sprites = [
        Sprite("timeline", band(stage, 0, 5), Patch(palette.OAK, radius=0), z),
        Sprite("timeline:knob", around(knob, 12), Patch(palette.GLOW, radius=6), z + 1),
    ]
    for stop, place in enumerate(abreast(band(stage, 0, HEIGHT), [None] * STOPS, gap=0)):
        moves = round(length * stop / (STOPS - 1))
        name = _("Move {number}", number=moves)
        sprites.append(
            Sprite(f"timeline:{stop}", place, Patch(None), z, click=partial(seek, moves), is_twin=True, name=name)
        )
    return sprites
