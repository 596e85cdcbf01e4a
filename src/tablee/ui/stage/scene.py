"""The one scene: it shows a list of sprites, and animates whatever differs from the list before."""

from collections.abc import Iterable, Mapping
from time import perf_counter  # on Windows, `monotonic` moves in steps as long as a frame

from attrs import define, evolve, frozen
from PySide6.QtCore import QEasingCurve, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from tablee.text.lettering import current_lettering
from tablee.ui.stage.pixmaps import PIXMAPS
from tablee.ui.stage.sprites import Sprite

_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)
_FLYING = 30  # added to the z of a piece on its way across the table


@frozen
class _Pose:
    centre: QPointF
    scale: float
    angle: float
    opacity: float
    z: float


@frozen
class _Motion:
    start: _Pose
    begins: float
    seconds: float
    via: tuple[QPointF, ...] = ()
    old_side: QPixmap | None = None


@define
class _Piece:
    item: QGraphicsPixmapItem
    sprite: Sprite
    pixmap: QPixmap
    pose: _Pose
    goal: _Pose
    motion: _Motion | None = None
    leaving: bool = False
    painted_as: object = None


class TableScene(QGraphicsScene):
    """Its own coordinates are the widget's, so that a piece at rest is copied pixel for pixel."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.zoom = 1.0
        self.pixel_ratio = 1.0
        self._pieces: dict[str, _Piece] = {}  # PySide6 may delete an item that Python does not hold
        self._clock = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)

    @property
    def is_moving(self) -> bool:
        return self._clock.isActive()

    @property
    def shown(self) -> dict[str, Sprite]:
        return {sprite_id: piece.sprite for sprite_id, piece in self._pieces.items() if not piece.leaving}

    def centre_of(self, sprite_id: str) -> QPointF:
        return self._pieces[sprite_id].pose.centre

    def show(self, sprites: Iterable[Sprite], seconds: float, lifts: Mapping[str, float]) -> None:
        shown = {sprite.id: sprite for sprite in sprites}
        for sprite in shown.values():
            self._show(sprite, seconds, lifts.get(sprite.id, 0))
        for sprite_id, piece in self._pieces.items():
            if sprite_id not in shown and (not piece.leaving or not seconds):
                piece.leaving = True
                piece.goal = evolve(piece.pose, opacity=0)
                piece.motion = _Motion(piece.pose, perf_counter(), min(seconds, 0.18))
        self._tick()

    def empty(self) -> None:
        """Lets go of the pixmaps now, without waiting for Python to collect the page."""
        self._clock.stop()
        while self._pieces:
            self.removeItem(self._pieces.popitem()[1].item)

    def rename(self, old_id: str, new_id: str) -> None:
        piece = self._pieces.pop(old_id)
        if replaced := self._pieces.pop(new_id, None):
            self.removeItem(replaced.item)
        self._pieces[new_id] = piece

    def carry(self, sprite_id: str, centre: QPointF) -> None:
        """Keeps a piece under the pointer, with no lag."""
        if piece := self._pieces.get(sprite_id):
            piece.pose = piece.goal = evolve(piece.goal, centre=centre)
            piece.motion = None
            self._place(piece)

    def _show(self, sprite: Sprite, seconds: float, lift: float) -> None:
        piece = self._pieces.get(sprite.id)
        recipe = (sprite.look, sprite.rect.size(), self.zoom * self.pixel_ratio, lift)
        painted_as = (recipe, self.zoom, current_lettering().key())
        # A piece holds its own pixmap, since a large screen shows more than the cache holds.
        pixmap = piece.pixmap if piece and piece.painted_as == painted_as else PIXMAPS.get(*recipe)
        goal = _Pose(sprite.rect.center(), scale=1, angle=sprite.angle, opacity=sprite.opacity, z=sprite.z)
        if piece is None:
            piece = self._add(sprite, pixmap, goal)
        flips = sprite.side != piece.sprite.side
        growth = piece.sprite.rect.height() / sprite.rect.height()
        is_cut_short = piece.motion is not None and not seconds
        if goal != piece.goal or flips or growth != 1 or is_cut_short:
            start = evolve(piece.pose, scale=piece.pose.scale * growth)
            wait = seconds * sprite.delay
            old_side = piece.pixmap if flips else None
            piece.motion = _Motion(start, perf_counter() + wait, seconds - wait, sprite.via, old_side)
        changed = piece.painted_as != painted_as
        piece.painted_as = painted_as
        piece.sprite = sprite
        piece.pixmap = pixmap
        piece.goal = goal
        piece.leaving = False
        if changed and not piece.motion:
            self._place(piece)

    def _add(self, sprite: Sprite, pixmap: QPixmap, goal: _Pose) -> _Piece:
        start = evolve(goal, opacity=0)
        if sprite.origin is not None:
            start = evolve(goal, centre=sprite.origin, scale=0.6, opacity=0.01)
        item = self.addPixmap(pixmap)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        piece = _Piece(item, sprite, pixmap, pose=start, goal=start)
        self._pieces[sprite.id] = piece
        self._place(piece)
        return piece

    def _tick(self) -> None:
        now = perf_counter()
        for sprite_id, piece in list(self._pieces.items()):
            if not (motion := piece.motion):
                continue
            progress = max(0.0, (now - motion.begins) / motion.seconds) if motion.seconds > 0 else 1
            if progress < 1:
                self._place_between(piece, motion, progress)
            elif piece.leaving:
                self.removeItem(self._pieces.pop(sprite_id).item)
            else:
                piece.pose = piece.goal
                piece.motion = None
                self._place(piece)
        if not any(piece.motion for piece in self._pieces.values()):
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()

    def _place_between(self, piece: _Piece, motion: _Motion, progress: float) -> None:
        start = motion.start
        goal = piece.goal
        eased = progress if motion.via else _EASE.valueForProgress(progress)
        way = (start.centre, *motion.via, goal.centre)
        leg, along = divmod(min(eased, 0.9999) * (len(way) - 1), 1)
        here = way[int(leg)]
        there = way[int(leg) + 1]
        far = (goal.centre - start.centre).manhattanLength() > 60
        fading = min(1.0, progress * 4) if goal.opacity > start.opacity and far else eased
        piece.pose = _Pose(
            centre=here + (there - here) * along,
            scale=start.scale + (goal.scale - start.scale) * eased,
            angle=start.angle + (goal.angle - start.angle) * eased,
            opacity=start.opacity + (goal.opacity - start.opacity) * fading,
            z=max(start.z, goal.z + _FLYING) if far and progress and goal.z > 0 else goal.z,
        )
        if motion.old_side is None:
            self._place(piece)
        else:
            side = motion.old_side if progress < 0.5 else piece.pixmap
            self._place(piece, side, squeeze=max(0.02, abs(1 - 2 * progress)))

    def _place(self, piece: _Piece, pixmap: QPixmap | None = None, squeeze: float = 1) -> None:
        item = piece.item
        pose = piece.pose
        ratio = self.pixel_ratio
        pixmap = pixmap or piece.pixmap
        if item.pixmap().cacheKey() != pixmap.cacheKey():
            item.setPixmap(pixmap)
        item.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
        scale = pose.scale / ratio
        item.setTransform(QTransform().rotate(pose.angle).scale(scale * squeeze, scale))
        centre = pose.centre * self.zoom * ratio
        item.setPos(round(centre.x()) / ratio, round(centre.y()) / ratio)
        item.setOpacity(pose.opacity)
        item.setZValue(pose.z)
