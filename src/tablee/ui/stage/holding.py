"""What the table shows while a piece is in the hand: where it may go, and what would come of it."""

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.ui.stage.gesture import Held
from tablee.ui.stage.label import FocusRing
from tablee.ui.stage.looks import Glow, RoundGlow
from tablee.ui.stage.sprites import CARRIED, CONTROL, LANDING, Sprite, Target
from tablee.ui.style.painting import around, inset


def focus_ring(name: str, rect: QRectF, angle: float = 0) -> Sprite:
    return Sprite(f"focus-ring:{name}", inset(rect, -4), FocusRing(), CARRIED - 1, angle=angle)


def _glow(target: Target, *, aimed: bool) -> Sprite:
    look = RoundGlow(target.label, aimed) if target.round else Glow(aimed)
    return Sprite(f"glow:{target.id}", target.lit_place, look, CONTROL)


def held_sprites(held: Held, carried: QRectF | None) -> list[Sprite]:
    sprites = [
        _glow(target, aimed=target is held.over)
        for target in held.targets
        if not target.refusal and not target.lit_place.isEmpty()
    ]
    preview = held.over.preview() if held.over and not held.over.refusal else ()
    place = carried or held.sprite.rect.translated(0, -6)
    if held.over and held.steered_to:
        aim = held.over.landing_place()
        # Off to one side, unless it fits there, so that it hides neither its target nor the preview.
        fits = any(sprite.id == LANDING for sprite in preview)
        aside = QPointF(0, -6) if fits else QPointF(min(aim.width(), 90), -min(aim.height(), 90)) * 0.55
        place = around(aim.center() + aside, place.width(), place.height())
        sprites.append(focus_ring(held.over.id, aim))
    return [*sprites, *preview, evolve(held.sprite, rect=place, z=CARRIED, opacity=1, angle=0, via=(), delay=0)]
