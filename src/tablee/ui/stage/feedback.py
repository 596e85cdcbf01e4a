"""How the table answers the pointer: what lights up, what rises, and the shape of the cursor."""

from collections.abc import Mapping, Sequence

from attrs import Factory, frozen
from PySide6.QtCore import Qt

from tablee.ui.stage.gesture import Gesture
from tablee.ui.stage.holding import held_sprites
from tablee.ui.stage.sprites import Sprite

HOVER_LIFT = 1.5
HELD_LIFT = 5


@frozen
class Feedback:
    cursor: Qt.CursorShape
    lifts: Mapping[str, float] = Factory(dict)  # by sprite id
    sprites: Sequence[Sprite] = ()


def feedback_for(gesture: Gesture, *, is_on_link: bool) -> Feedback:
    if held := gesture.held:
        sprites = held_sprites(held, gesture.carried_rect)
        return Feedback(Qt.CursorShape.ClosedHandCursor, {held.sprite.id: HELD_LIFT}, sprites)
    if is_on_link:
        return Feedback(Qt.CursorShape.PointingHandCursor)
    hovered = gesture.hovered
    if hovered and hovered.inviting:
        cursor = Qt.CursorShape.OpenHandCursor if hovered.pick else Qt.CursorShape.PointingHandCursor
        return Feedback(cursor, {hovered.id: HOVER_LIFT})
    return Feedback(Qt.CursorShape.ArrowCursor)
