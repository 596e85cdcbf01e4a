"""A game left unfinished, with a picture of its table as anyone may see it."""

from pathlib import Path
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablee.registry import manifest_of
from tablee.store.game_file import read_record
from tablee.text.language import _, current_language
from tablee.ui.pages.boxes import CARD
from tablee.ui.stage.label import FocusRing
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookButton
from tablee.ui.stage.sprites import Sprite
from tablee.ui.stage.stage import WIDE
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, TINY, Face
from tablee.ui.style.materials import walnut_table
from tablee.ui.style.painting import around, band, inset, slab, write
from tablee.ui.style.widgets import push_button, window_zoom
from tablee.ui.table.still import still_table


@frozen(eq=False)
class Snapshot:
    sprites: list[Sprite]


@frozen
class Polaroid(Look):
    elevation: ClassVar[float] = 3
    snapshot: Snapshot
    title: str
    detail: str
    focused: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 8, palette.CREAM)
        if self.focused:
            FocusRing().paint(painter, inset(box, -6))
        words = inset(top, 8, 0)
        picture = inset(top, 6)
        write(painter, band(words, -43, 22), self.title, Face.STRONG, BODY, palette.RED)
        write(painter, band(words, -22, 17), self.detail, Face.PLAIN, TINY + 1, palette.INK)
        stage = QRectF(QPointF(), WIDE)
        painter.translate(picture.topLeft())
        painter.scale(picture.width() / WIDE.width(), picture.width() / WIDE.width())
        painter.setClipRect(stage)
        walnut_table(painter, stage)
        for sprite in sorted(self.snapshot.sprites, key=lambda sprite: sprite.z):
            painter.save()
            painter.translate(sprite.rect.topLeft())
            painter.setOpacity(sprite.opacity)
            sprite.look.paint(painter, QRectF(0, 0, sprite.rect.width(), sprite.rect.height()))
            painter.restore()


class UnfinishedCard(LookButton):
    def __init__(self, parent: QWidget, path: Path) -> None:
        """Raises `OSError` or `Unreadable`, before it has made a widget."""
        table = still_table(read_record(path))
        saved = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime))
        super().__init__(parent, CARD)
        table.stage = QRectF(QPointF(), WIDE)
        self.snapshot = Snapshot(list(table.frame(table.view).sprites))
        self._title = _("Continue {game}", game=manifest_of(table.client.setup.game).title)
        when = QLocale(current_language()).toString(saved, "d MMM, HH:mm")
        self._detail = f"{when} · {', '.join(table.names)}"
        self.setAccessibleName(f"{self._title}: {self._detail}")
        self.discard = push_button("×", lambda: None, "round")
        self.discard.setParent(self)
        self.discard.setAccessibleName(_("Delete"))
        self.discard.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def look(self) -> Look:
        return Polaroid(self.snapshot, self._title, self._detail, focused=self.hasFocus())

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = window_zoom(self)
        corner = inset(self.rect().toRectF(), 18 * zoom).topRight()
        self.discard.setGeometry(around(corner, 28 * zoom).toRect())
