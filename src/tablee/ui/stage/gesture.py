"""Turns presses, moves and releases into clicks and drops. A drag, two clicks and the keyboard all end in `drop`."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import define, evolve, frozen
from PySide6.QtCore import QPointF, QRectF

from tablee.text.language import _
from tablee.ui.stage.sprites import BOARD, Action, Objection, Sprite, Target
from tablee.ui.style.painting import around

_BIG_TARGET = 130  # a note goes beside the pointer, not the target, when the target is taller than this


@define
class Held:
    sprite: Sprite
    targets: Sequence[Target]
    grasp: QPointF | None = None  # from the pointer to the piece's centre; None when it was picked up by a click
    over: Target | None = None
    steered_to: str | None = None  # the target that the keyboard chose; the pointer has no say until it moves


@frozen
class _Press:
    """One that is not yet a click or a drag."""

    point: QPointF
    sprite_id: str | None


class Gesture:
    def __init__(self, perform: Callable[[Action, QRectF], None], land: Callable[[Sprite, Target], None]) -> None:
        self._perform = perform
        self._land = land
        self._sprites: list[Sprite] = []
        self._pressed: _Press | None = None
        self._double = False
        self._may_click = True
        self.drag_distance = 0.0  # in stage units
        self._held_down: Sprite | None = None
        self.pointer = QPointF(-1, -1)
        self.held: Held | None = None

    def set_sprites(self, sprites: Sequence[Sprite]) -> None:
        """The table may change under a held piece, as when a bot moves or the window is resized."""
        self._sprites = sorted(sprites, key=lambda sprite: sprite.z)[::-1]
        if held := self.held:
            sprite = self._named(held.sprite.id)
            self.held = evolve(held, sprite=sprite, targets=sprite.pick()) if sprite and sprite.pick else None
            self._aim()

    def sprite_at(self, point: QPointF, wanted: Callable[[Sprite], object]) -> Sprite | None:
        return next((sprite for sprite in self._sprites if wanted(sprite) and sprite.rect.contains(point)), None)

    @property
    def hovered(self) -> Sprite | None:
        return self.sprite_at(self.pointer, lambda sprite: sprite.is_live)

    @property
    def is_holding_down(self) -> bool:
        return self._held_down is not None

    @property
    def carried_rect(self) -> QRectF | None:
        if self.held is None or self.held.grasp is None:
            return None
        return around(self.pointer + self.held.grasp, self.held.sprite.rect.width(), self.held.sprite.rect.height())

    def press(self, point: QPointF, *, double: bool, may_click: bool) -> None:
        """A press that may not click can still begin a drag, which nobody does by accident."""
        self.pointer = point
        sprite = self.hovered
        self._pressed = _Press(point, sprite.id if sprite else None)
        self._double = double
        self._may_click = may_click
        if sprite and sprite.hold and may_click:
            self._pressed = None
            self.hold_down(sprite)

    def move(self, point: QPointF) -> None:
        self.pointer = point
        if self.held:
            self.held.steered_to = None
        pressed = self._pressed
        if pressed and (point - pressed.point).manhattanLength() >= self.drag_distance:
            sprite = self._named(pressed.sprite_id)
            if sprite and sprite.pick:
                self.held = Held(sprite, sprite.pick(), grasp=sprite.rect.center() - pressed.point)
                self._pressed = None
            elif sprite and sprite.click and not sprite.inviting and self._may_click:
                self._pressed = None
                self._perform(sprite.click, sprite.rect)  # it says why it does not come
        self._aim()

    def release(self, point: QPointF) -> None:
        self.let_go()
        self.move(point)
        pressed = self._pressed
        self._pressed = None
        if self.held and self.held.grasp is not None:
            self.drop(self.held.over or self._miss(self.held))
        elif pressed and self._may_click:
            sprite = self.hovered
            self._click(sprite if sprite and sprite.id == pressed.sprite_id else None)

    def drop_at(self, sprite: Sprite, target_id: str, point: QPointF) -> None:
        """For a drag that was followed elsewhere, and ended on that target or on none that lit up."""
        self.pointer = point
        held = self.held = Held(sprite, sprite.pick() if sprite.pick else (), grasp=QPointF())
        named = (target for target in held.targets if target.id == target_id)
        refusing = (target for target in held.targets if target.refusal and target.rect.contains(point))
        self.drop(next(named, None) or next(refusing, None) or self._miss(held))

    def _miss(self, held: Held) -> Target | None:
        """Why a drop on no target failed. A piece let go where it came from, or on the bare table, is only put back."""
        if held.targets and all(target.refusal for target in held.targets):
            has_left = not held.sprite.rect.contains(self.pointer)
            return evolve(held.targets[0], rect=held.sprite.rect) if has_left else None
        zone = self.sprite_at(self.pointer, lambda sprite: sprite.z == BOARD)
        if zone is None or zone.rect.intersects(held.sprite.rect):
            return None
        refusal = Objection(_("That cannot go there: drop it on a place that lights up."))
        return Target(zone.id, zone.rect, refusal=refusal)

    def hold_down(self, sprite: Sprite) -> None:
        if sprite.hold:
            self._held_down = sprite
            self._perform(partial(sprite.hold, True), sprite.rect)

    def let_go(self) -> None:
        sprite = self._held_down
        self._held_down = None
        if sprite and sprite.hold:
            self._perform(partial(sprite.hold, False), sprite.rect)

    def cancel(self) -> bool:
        self.let_go()
        was_holding = self.held is not None
        self.held = None
        self._pressed = None
        return was_holding

    def _named(self, sprite_id: str | None) -> Sprite | None:
        return next((sprite for sprite in self._sprites if sprite.id == sprite_id), None)

    def _click(self, sprite: Sprite | None) -> None:
        held = self.held
        if held and sprite and sprite.id == held.sprite.id:
            default = next((target for target in held.targets if target.default), None)
            self.drop(default if self._double else None)
        elif held and held.over and not (held.over.refusal and sprite and sprite.inviting):
            self.drop(held.over)
        else:
            self.held = None
            if sprite:
                self.use(sprite, by_grip=self.pointer.x() < sprite.rect.left() + sprite.grip)
                self._send_on()

    def _send_on(self) -> None:
        if self.held and self.held.targets[0].by_tap:
            self.drop(self.held.targets[0])

    def use(self, sprite: Sprite, *, by_grip: bool) -> None:
        """Presses a button or picks a piece up. A piece with nowhere to go says why."""
        if sprite.click and not (sprite.pick and by_grip):
            self._perform(sprite.click, sprite.rect)
            return
        targets = sprite.pick() if sprite.pick else ()
        if any(not target.refusal for target in targets):
            self.held = Held(sprite, targets)
        elif targets:
            self._perform(lambda: targets[0].refusal, sprite.rect)

    def steer_to(self, target: Target) -> None:
        if self.held:
            self.held.steered_to = target.id
            self._aim()

    def drop(self, target: Target | None) -> None:
        held = self.held
        if held is None or target is None:
            self.held = None
            return
        hand = self.carried_rect or around(self.pointer, 30)
        if held.steered_to:
            hand = around(target.rect.center(), 30)
        self.held = None
        near = hand if target.rect.height() > _BIG_TARGET else target.rect
        if target.refusal:
            self._perform(lambda: target.refusal, near)
        else:
            self._land(held.sprite, target)
            self._perform(target.drop, near)

    def _aim(self) -> None:
        """The legal target that the piece overlaps most, unless the piece is squarely on an illegal one."""
        if self.held is None:
            return
        if self.held.steered_to:
            self.held.over = next((each for each in self.held.targets if each.id == self.held.steered_to), None)
            return
        piece = self.carried_rect or around(self.pointer, 1)

        def overlap(target: Target) -> tuple[bool, float, float]:
            common = target.rect.intersected(piece)
            way = target.rect.center() - piece.center()
            # A small target right under the hand must not lose to a large one that the piece's corner reaches.
            is_pinned = piece.contains(target.rect) and any(map(target.rect.contains, (piece.center(), self.pointer)))
            return is_pinned, round(common.width() * common.height(), 3), -way.manhattanLength()

        touched = sorted((each for each in self.held.targets if each.rect.intersects(piece)), key=overlap, reverse=True)
        under = [target for target in touched if target.rect.contains(piece.center())]
        legal = [target for target in touched if not target.refusal]
        if under and all(target.refusal for target in under):
            self.held.over = under[0]
        else:
            self.held.over = next(iter(legal or touched), None)
