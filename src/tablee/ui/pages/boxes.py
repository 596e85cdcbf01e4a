"""The game boxes."""

from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tablee.registry import manifest_of
from tablee.text.language import _
from tablee.ui.stage.label import FocusRing
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookButton
from tablee.ui.style import palette
from tablee.ui.style.covers import COVER, cover_art
from tablee.ui.style.fonts import BODY, TITLE, Face
from tablee.ui.style.painting import TOP, band, inset, pen, rounded, slab, write

BOX = QSizeF(280, 440)
SMALL_BOX = QSizeF(252, 378)
CARD = QSizeF(240, 174)  # an unfinished game's
BOX_MARGIN = 14  # room for the shadow and the lift


def paint_cover(painter: QPainter, lid: QRectF, game: str) -> QRectF:
    """Across the top of the lid. Returns where it lies."""
    cover = cover_art(painter, lid, game, 12)
    rounded(painter, lid, 12, None, pen(palette.CREAM, 2))
    return cover


@frozen
class Lid(Look):
    elevation: ClassVar[float] = 4
    game: str
    title: str
    facts: str
    tagline: str
    focused: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 12, palette.CREAM, 9)
        cover = paint_cover(painter, top, self.game)
        scale = box.width() / COVER.width()
        if self.focused:
            FocusRing().paint(painter, inset(box, -6))
        words = inset(top, 12, 0)
        title = band(words, 10 * scale, 54 * scale)
        write(painter, title, self.title, Face.ROUND, round((TITLE + 2) * scale), palette.CREAM)
        room = top.height() - cover.height()
        if room > 20:
            write(
                painter,
                band(words, cover.height() + min(6, room / 2 - 12), 24),
                self.facts,
                Face.STRONG,
                BODY,
                palette.RED,
            )
        if room > 90:
            write(painter, band(words, cover.height() + 32, 66), self.tagline, Face.PLAIN, BODY, palette.INK, TOP)


class GameBox(LookButton):
    def __init__(self, parent: QWidget, game: str) -> None:
        super().__init__(parent, BOX)
        self.game = game
        self.setAccessibleName(manifest_of(game).title)

    def look(self) -> Look:
        manifest = manifest_of(self.game)
        counts = manifest.player_counts
        span = {"fewest": counts[0], "most": counts[-1]}
        unbroken = len(counts) > counts[-1] - counts[0]
        players = _("{fewest} to {most} players", **span) if unbroken else _("{fewest} or {most} players", **span)
        length = _("{minutes} min", minutes=manifest.minutes)
        return Lid(self.game, manifest.title, f"{players} · {length}", manifest.tagline(), focused=self.hasFocus())
