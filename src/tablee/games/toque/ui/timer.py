"""The cooking timer. It warns, and does nothing else."""

from math import ceil
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablee.games.toque.text.wording import minutes_and_seconds
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.look import Look
from tablee.ui.stage.sprites import CONTROL, Alarm, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import Face
from tablee.ui.style.painting import abreast, disc, inset, pen, slab, write

HURRY = 15  # seconds left, from which each is counted
TICK = 5  # until then, since each costs a phone a picture
WHOLE_TURN = 360 * 16


@frozen
class Dial(Look):
    elevation: ClassVar[float] = 2
    left: int
    allowed: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ground = palette.RED if self.left <= HURRY else palette.CREAM
        ink = palette.ink_on(ground)
        top = slab(painter, box, box.height() / 2, ground, thickness=2)
        face, words = abreast(inset(top, 3), (top.height() - 6, None), gap=0)
        disc(painter, face, None, pen(ink, 1.5))
        painter.setBrush(QColor(ink))
        painter.drawPie(inset(face, 3), WHOLE_TURN // 4, WHOLE_TURN * self.left // self.allowed)
        write(painter, words, self.spoken(), Face.ROUND, round(box.height() * 0.6), ink, grows=False)

    def spoken(self) -> str:
        return minutes_and_seconds(self.left)


@frozen
class Countdown:
    allowed: int
    elapsed: float

    @property
    def left(self) -> int:
        """As it is shown."""
        exactly = max(0, self.allowed - self.elapsed)
        return ceil(exactly) if exactly <= HURRY else TICK * ceil(exactly / TICK)

    def sprite(self, place: QRectF) -> Sprite:
        tip = _("The cooking timer. When it rings, you can still finish your menu.")
        return Sprite("timer", place, Dial(self.left, self.allowed), CONTROL, tip=tip)

    def alarm(self) -> Alarm | None:
        if not self.left:
            return None
        following = self.left - (1 if self.left <= HURRY else TICK)
        sound = {HURRY: Sound.TURN, 0: Sound.BELL}.get(following)
        return Alarm(self.allowed - self.elapsed - following, sound)

    def warning(self) -> str:
        if self.left > HURRY:
            return ""
        return _("Only a few seconds left!") if self.left else _("Time is up! Serve as soon as you can.")


class CookingTimer:
    """Each cook's time runs from when this screen first shows their kitchen."""

    def __init__(self, allowed: int) -> None:
        self._allowed = allowed
        self._starts: dict[tuple[int, int | None], float] = {}

    def countdown(self, round_number: int, cook: int | None, now: float) -> Countdown | None:
        start = self._starts.setdefault((round_number, cook), now)
        return Countdown(self._allowed, now - start) if self._allowed else None
