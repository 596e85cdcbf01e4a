"""Plays a table without the mouse. It only chooses pieces and targets: `Gesture` picks up and drops, as for a click."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF, Qt

from tablee.text.language import _, ngettext
from tablee.ui.sound.speech import Voice
from tablee.ui.stage.arrows import ARROWS, towards
from tablee.ui.stage.freshness import ACTING
from tablee.ui.stage.gesture import Gesture, Held
from tablee.ui.stage.looks import Button
from tablee.ui.stage.sprites import Sprite, Target

Stop = TypeVar("Stop", Sprite, Target)
Key = Qt.Key
TABS = {Key.Key_Tab: 1, Key.Key_Backtab: -1}
TARGETS_NAMED = 5  # more than this are only counted


def _nearest(stops: Sequence[Stop], point: QPointF) -> Stop:
    return min(stops, key=lambda stop: (stop.rect.center() - point).manhattanLength())


def _neighbour(stops: Sequence[Stop], current: Stop, key: Key) -> Stop:
    """Tab goes round in order."""
    if key in TABS:
        ids = [stop.id for stop in stops]
        if current.id not in ids:
            return stops[0]
        return stops[(ids.index(current.id) + TABS[key]) % len(stops)]
    return towards(key, stops, current, lambda stop: stop.rect.center())


class Keyboard:
    def __init__(self, gesture: Gesture, voice: Voice) -> None:
        self._gesture = gesture
        self._voice = voice
        self._sprites: list[Sprite] = []
        self._last: Sprite | None = None  # outlives the frames in which there is nothing to do
        self._last_drop: QPointF | None = None
        self.is_in_use = False
        self.is_looking = False  # the focus was sent to look round the table, so it shows its explanation

    @property
    def focus(self) -> Sprite | None:
        wanted = self._last.id if self._last and self.is_in_use else None
        return next((sprite for sprite in self._stops(everything=self.is_looking) if sprite.id == wanted), None)

    def _stops(self, *, everything: bool = False) -> list[Sprite]:
        """A button that is not ready is a stop, so that it can say why."""
        if everything:
            return [sprite for sprite in self._sprites if sprite.opacity and (sprite.tip or sprite.is_live)]
        live = (each for each in self._sprites if each.is_live and not each.is_twin)
        return [each for each in live if each.inviting or isinstance(each.look, Button)]

    def set_sprites(self, sprites: Sequence[Sprite]) -> None:
        self._sprites = list({sprite.id: sprite for sprite in sprites}.values())
        if focus := self.focus:
            self._last = focus

    def find_focus(self) -> None:
        """When the focused piece has gone, the nearest one that can be used takes over."""
        stops = [stop for stop in self._stops() if stop.inviting] or self._stops()
        if self.is_in_use and stops and not self.focus and not self._gesture.is_holding_down:
            self.is_looking = False
            self._focus_on(_nearest(stops, self._last.rect.center()) if self._last else stops[0], urgent=False)

    def go_to(self, sprite_id: str) -> None:
        if sprite := next((stop for stop in self._stops() if stop.id == sprite_id), None):
            self.is_looking = False
            self._focus_on(sprite, urgent=False)

    def press(self, key: Key, *, shifted: bool) -> None:
        if not self.is_in_use:  # the first key only shows where the focus is
            self.is_in_use = True
            self.is_looking = False
            if self._gesture.held:
                self._aim_first(self._gesture.held)
            elif focus := self.focus:
                self._focus_on(focus)
            self.find_focus()
        elif held := self._gesture.held:
            self._carry(held, key, shifted=shifted)
        elif key in ACTING:
            self._use(by_grip=key == Key.Key_Space)
        else:
            self._walk(key, everything=shifted and key in ARROWS)

    def release(self, key: Key) -> None:
        if key in ACTING:
            self._gesture.let_go()

    def _walk(self, key: Key, *, everything: bool) -> None:
        if stops := self._stops(everything=everything):
            current = self.focus
            following = _neighbour(stops, current, key) if current else stops[0]
            self.is_looking = everything or (self.is_looking and following is current)
            self._focus_on(following)

    def _focus_on(self, sprite: Sprite, *, urgent: bool = True) -> None:
        self._last = sprite
        state = _("not ready") if sprite.click and not sprite.inviting and isinstance(sprite.look, Button) else ""
        both = _("Space picks it up, and Enter changes it.") if sprite.grip else ""
        if self.is_in_use:
            self._voice.say(sprite.spoken(), state, sprite.tip, both, urgent=urgent)

    def _use(self, *, by_grip: bool) -> None:
        if (sprite := self.focus) is None:
            return
        if sprite.hold:
            self._gesture.hold_down(sprite)
            return
        self._gesture.use(sprite, by_grip=by_grip)
        if held := self._gesture.held:
            self._aim_first(held)

    def _aim_first(self, held: Held) -> None:
        legal = [target for target in held.targets if not target.refusal]
        if not legal:
            return
        places = ngettext("It can go to {count} place.", "It can go to {count} places.", len(legal))
        if 1 < len(legal) <= TARGETS_NAMED:
            places = _("Where it can go: {places}.", places="; ".join(target.name.rstrip(".") for target in legal))
        self._voice.say(_("Picked up: {piece}.", piece=held.sprite.spoken()), places, urgent=True)
        default = next((target for target in legal if target.default), None)
        self._aim(default or _nearest(legal, self._last_drop or held.sprite.rect.center()), urgent=False)

    def _aim(self, target: Target, *, urgent: bool = True) -> None:
        self._gesture.steer_to(target)
        self._voice.say(target.name, target.refusal.words if target.refusal else "", urgent=urgent)

    def _carry(self, held: Held, key: Key, *, shifted: bool) -> None:
        targets = [target for target in held.targets if (shifted and key in ARROWS) or not target.refusal]
        if held.over is None or not held.steered_to:
            self._aim_first(held)
        elif key in ACTING:
            self._last_drop = held.over.rect.center()
            self._gesture.drop(held.over)
        elif targets:
            self._aim(_neighbour(targets, held.over, key))
