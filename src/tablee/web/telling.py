"""Frames as a page reads them, in CSS pixels. resources/web/types.js describes the result."""

from math import sqrt

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablee.ui.sound.speech import sentences
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch
from tablee.ui.stage.sprites import Field, Sprite, Target
from tablee.ui.stage.stage import zoom_to_fit
from tablee.web.courier import Courier
from tablee.web.deeds import Size
from tablee.web.pictures import picture_of

Json = dict[str, object]
SHORTEST_SIDE = 160
LONGEST_SIDE = 4000
LONGEST_SHAPE = 4  # one side against the other
SHARPEST = 3
MOST_PIXELS = 6_000_000
INVISIBLE = Patch(None)


@frozen
class Display:
    """A page's stage, within sensible bounds."""

    size: QSizeF
    pixel_ratio: float
    by_touch: bool

    @classmethod
    def of(cls, size: Size, by_touch: bool) -> "Display":
        width, height = (min(max(side, SHORTEST_SIDE), LONGEST_SIDE) for side in (size.width, size.height))
        bounded = QSizeF(min(width, LONGEST_SHAPE * height), min(height, LONGEST_SHAPE * width))
        affordable = sqrt(MOST_PIXELS / (bounded.width() * bounded.height()))
        return cls(bounded, min(max(size.ratio / 100, 1), SHARPEST, affordable), by_touch)

    @property
    def zoom(self) -> float:
        return zoom_to_fit(self.size)

    @property
    def stage(self) -> QRectF:
        return QRectF(QPointF(), self.size / self.zoom)


def given(**facts: object) -> Json:
    """Without those that are empty, which the page takes as their default."""
    return {key: fact for key, fact in facts.items() if fact}


class Teller:
    """It sends each picture that it names, ahead of the message that will need it."""

    def __init__(self, display: Display, courier: Courier) -> None:
        self.display = display
        self.courier = courier
        self._zoom = display.zoom

    def picture(self, look: Look, size: QSizeF, zoom: float = 1) -> str:
        return self.courier.deliver(picture_of(look, size, zoom, self.display.pixel_ratio))

    def sprite(self, sprite: Sprite) -> Json:
        is_painted = sprite.look != INVISIBLE
        told = {"id": sprite.id, "box": self._box(sprite.rect), "z": round(sprite.z, 2)}
        told |= given(
            picture=is_painted and self.picture(sprite.look, sprite.rect.size(), self._zoom),
            name=_name(sprite.spoken() or (sprite.tip if sprite.is_live else "")),
            clicks=sprite.click is not None,
            inviting=sprite.is_live and sprite.inviting,
            isTwin=sprite.is_twin,
            grip=round(sprite.grip * self._zoom),
            side=sprite.side,
            origin=sprite.origin is not None and self._point(sprite.origin),
            via=[self._point(point) for point in sprite.via],
            delay=sprite.delay,
            angle=sprite.angle,
        )
        if sprite.opacity != 1:
            told["opacity"] = sprite.opacity
        if sprite.pick:
            targets = sprite.pick() if sprite.inviting else ()
            told["targets"] = [self._target(target) for target in targets if not target.refusal]
        return told

    def field(self, field: Field, typed: str | None) -> Json:
        return {
            "id": field.id,
            "box": self._box(field.rect),
            "text": field.text if typed is None else typed,
            "placeholder": field.placeholder,
            "longest": field.max_length,
            "numeric": field.is_numeric,
            # A phone's keyboard would only be in the way of a suggestion.
            "opensKeyboard": not (self.display.by_touch and field.suggestions),
        }

    def _target(self, target: Target) -> Json:
        glow = not target.lit_place.isEmpty() and self._box(target.lit_place)
        details = given(
            glow=glow,
            round=target.round,
            default=target.default,
            byTap=target.by_tap,
            label=target.label,
            becomes=target.becomes,
        )
        return {"id": target.id, "box": self._box(target.rect), "name": _name(target.name), **details}

    def _point(self, point: QPointF) -> Json:
        return {"x": round(point.x() * self._zoom, 1), "y": round(point.y() * self._zoom, 1)}

    def _box(self, rect: QRectF) -> Json:
        size = rect.size() * self._zoom
        return {**self._point(rect.center()), "width": round(size.width(), 1), "height": round(size.height(), 1)}


def _name(words: str) -> str:
    return sentences(words) if "\n" in words.strip() else words.strip()
