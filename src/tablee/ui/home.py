"""The home screen: the game boxes on the table."""

from collections.abc import Collection
from functools import partial
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from tablee.rules.registry import GAME_IDS, game_named
from tablee.text.language import _
from tablee.text.wording import wording_for
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, DISPLAY, LARGE, SMALL, TITLE, Face
from tablee.ui.style.painting import TOP, around, art, band, inset, pen, rounded, row, slab, write
from tablee.ui.table.looks import Label, Tabletop
from tablee.ui.table.pixmaps import Pixmaps
from tablee.ui.table.sprites import Look
from tablee.ui.widgets import push_button, window_zoom

BOX = QSizeF(280, 440)
BOX_MARGIN = 14  # room for the shadow and the lift


@frozen
class Sign(Look):
    elevation: ClassVar[float] = 4

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 22, palette.RED, 4)
        rounded(painter, inset(top, 7), 16, None, pen(palette.CREAM, 2))
        write(painter, top.translated(0, -1), "Tablée", Face.SERIF, DISPLAY + 6, palette.CREAM)


@frozen
class Lid(Look):
    elevation: ClassVar[float] = 4
    game: str
    title: str
    facts: str
    tagline: str
    ribbon: str
    focused: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 12, palette.CREAM, 9)
        outline = QPainterPath()
        outline.addRoundedRect(top, 12, 12)
        cover = band(top, 0, 300)
        painter.save()
        painter.setClipPath(outline)
        painter.setClipRect(cover, Qt.ClipOperation.IntersectClip)
        art(painter, cover, f"boxes/{self.game}")
        painter.restore()
        rounded(painter, top, 12, None, pen(palette.BRASS, 4) if self.focused else pen(palette.CREAM, 2))
        words = inset(top, 16, 0)
        write(painter, band(words, 10, 54), self.title, Face.ROUND, TITLE + 2, palette.CREAM)
        write(painter, band(words, 310, 24), self.facts, Face.STRONG, BODY, palette.RED)
        write(painter, band(words, 340, 84), self.tagline, Face.PLAIN, BODY, palette.INK, TOP)
        if self.ribbon:
            ribbon = slab(painter, inset(band(cover, -46, 34), 36, 0), 15, palette.BRASS)
            write(painter, ribbon, self.ribbon, Face.STRONG, SMALL + 1, palette.INK)


def paint_look(widget: QWidget, pixmaps: Pixmaps, look: Look, centre: QPointF, size: QSizeF, lift: float = 0) -> None:
    """`centre` is in the widget's pixels, and `size` in stage units."""
    ratio = widget.devicePixelRatioF()
    pixmap = pixmaps.get(look, size, window_zoom(widget) * ratio, lift)
    with QPainter(widget) as painter:
        painter.scale(1 / ratio, 1 / ratio)
        corner = centre * ratio - QPointF(pixmap.width(), pixmap.height()) / 2
        painter.drawPixmap(corner.toPoint(), pixmap)


class GameBox(QAbstractButton):
    def __init__(self, parent: QWidget, game: str, unfinished: bool, pixmaps: Pixmaps) -> None:
        super().__init__(parent)
        self.game, self.unfinished, self._pixmaps = game, unfinished, pixmaps
        self.setAccessibleName(wording_for(game).title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.HoverEnter, QEvent.Type.HoverLeave):
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        wording, counts = wording_for(self.game), game_named(self.game).player_counts
        span = {"fewest": counts[0], "most": counts[-1]}
        unbroken = len(counts) > counts[-1] - counts[0]
        players = _("{fewest} to {most} players", **span) if unbroken else _("{fewest} or {most} players", **span)
        ribbon = _("Continue your game") if self.unfinished else ""
        lid = Lid(
            self.game, wording.title, f"{players} · {wording.length()}", wording.tagline(), ribbon, self.hasFocus()
        )
        lift = 2 if self.underMouse() and not self.isDown() else 0
        centre = self.rect().toRectF().center() - QPointF(0, 2 * lift * window_zoom(self))
        paint_look(self, self._pixmaps, lid, centre, BOX, lift)


class HomePage(QWidget):
    play_asked = Signal(str)
    setup_asked = Signal(str)
    rules_asked = Signal(str)
    settings_asked = Signal()
    quit_asked = Signal()

    def __init__(self, parent: QWidget, unfinished: Collection[str]) -> None:
        super().__init__(parent)
        self._pixmaps = Pixmaps()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.boxes: dict[str, GameBox] = {}
        self.buttons: dict[str, QPushButton] = {}
        for game in GAME_IDS:
            self.boxes[game] = GameBox(self, game, game in unfinished, self._pixmaps)
            self.boxes[game].clicked.connect(partial(self._play, game))
            self.buttons[f"setup:{game}"] = push_button("", partial(self.setup_asked.emit, game), "quiet")
            self.buttons[f"rules:{game}"] = push_button("", partial(self.rules_asked.emit, game), "quiet")
        self.buttons["settings"] = push_button("", self.settings_asked.emit, "quiet")
        self.buttons["quit"] = push_button("", self.quit_asked.emit, "quiet")
        for button in self.buttons.values():
            button.setParent(self)
        self.translate()

    def translate(self) -> None:
        for game, box in self.boxes.items():
            self.buttons[f"setup:{game}"].setText(_("New game…") if box.unfinished else _("Set up…"))
            self.buttons[f"rules:{game}"].setText(_("Rules"))
        self.buttons["settings"].setText(_("Settings"))
        self.buttons["quit"].setText(_("Quit"))
        self.update()

    def _play(self, game: str, _checked: bool = False) -> None:
        self.play_asked.emit(game)

    def _at(self, across: float, down: float) -> QPointF:
        """A point given from the window's centre, in stage units."""
        return self.rect().toRectF().center() + QPointF(across, down) * window_zoom(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = window_zoom(self)

        def place(widget: QWidget, across: float, down: float, width: float, height: float) -> None:
            widget.setGeometry(around(self._at(across, down), width * zoom, height * zoom).toRect())

        for game, slot in zip(GAME_IDS, row(QPointF(), len(GAME_IDS), BOX.width(), 1, 2 * BOX_MARGIN), strict=True):
            across = slot.center().x()
            place(self.boxes[game], across, 42, BOX.width() + 2 * BOX_MARGIN, BOX.height() + 3 * BOX_MARGIN)
            place(self.buttons[f"setup:{game}"], across - 52, 304, 176, 38)
            place(self.buttons[f"rules:{game}"], across + 92, 304, 96, 38)
        place(self.buttons["settings"], 432, -314, 130, 38)
        place(self.buttons["quit"], 554, -314, 96, 38)

    def paintEvent(self, event: QPaintEvent) -> None:
        motto = Label(_("Pull up a chair, and pick a game."), LARGE, palette.PARCHMENT, Face.ITALIC)
        paint_look(self, self._pixmaps, Tabletop(), self._at(0, 0), QSizeF(self.size()) / window_zoom(self))
        paint_look(self, self._pixmaps, Sign(), self._at(0, -292), QSizeF(290, 88))
        paint_look(self, self._pixmaps, motto, self._at(0, -220), QSizeF(700, 30))
