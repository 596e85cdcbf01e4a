from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from tablee.registry import game_ids, manifest_of
from tablee.rules.validation import Unreadable
from tablee.text.language import _
from tablee.ui.pages.boxes import BOX_MARGIN, GameBox
from tablee.ui.pages.home_places import COMMANDS, WAYS_TO_PLAY, HomePlaces, upright_places, wide_places
from tablee.ui.pages.page import Page
from tablee.ui.stage.arrows import ARROWS, towards
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookButton, paint_look
from tablee.ui.stage.tabletop import Tabletop
from tablee.ui.style import palette
from tablee.ui.style.fonts import LARGE, Face
from tablee.ui.style.painting import around, inset, pen, rounded, slab, write
from tablee.ui.style.widgets import is_upright, push_button, window_zoom

CARDS_SHOWN = 4


@frozen
class Sign(Look):
    elevation: ClassVar[float] = 4

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = slab(painter, box, 22, palette.RED, 4)
        rounded(painter, inset(top, 7), 16, None, pen(palette.CREAM, 2))
        write(painter, top.translated(0, -1), "Tablée", Face.SERIF, round(box.height() * 0.59), palette.CREAM)


class HomePage(Page):
    play_asked = Signal(str)
    setup_asked = Signal(str)
    rules_asked = Signal(str)
    album_asked = Signal(str)
    command_asked = Signal(str)
    resume_asked = Signal(Path)
    discard_asked = Signal(Path)
    damage_found = Signal(Path, Exception)

    def __init__(self, parent: QWidget, unfinished: Sequence[Path]) -> None:
        super().__init__(parent)
        self._unfinished = list(unfinished)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.boxes: dict[str, GameBox] = {}
        self.buttons: dict[str, QPushButton] = {}
        self.cards: list[LookButton] = []
        self._is_painted = False
        for game in game_ids():
            self.boxes[game] = GameBox(self, game)
            self.boxes[game].clicked.connect(partial(self._play, game))
            self._add_button(f"setup:{game}", partial(self.setup_asked.emit, game))
            self._add_button(f"rules:{game}", partial(self.rules_asked.emit, game))
            if manifest_of(game).album:
                self._add_button(f"album:{game}", partial(self.album_asked.emit, game))
        for command in (*WAYS_TO_PLAY, *COMMANDS):
            self._add_button(command, partial(self.command_asked.emit, command))
        self._add_button("more", self._show_more)
        for arrow in ARROWS:  # a button would take it for Tab
            QShortcut(QKeySequence(arrow), self).activated.connect(partial(self._walk, arrow))
        self.translate()

    def _add_button(self, name: str, action: Callable[[], object]) -> None:
        self.buttons[name] = push_button("", action, "quiet")
        self.buttons[name].setParent(self)

    def translate(self) -> None:
        words = {"open": _("Open…"), "players": _("Players"), "settings": _("Settings"), "quit": _("Quit")}
        words |= {"setup": _("Set up…"), "rules": _("Rules"), "more": _("More"), "about": _("About")}
        words |= {"host": _("Play together"), "join": _("Join…"), "deal": _("Deal of the day")}
        for name, button in self.buttons.items():
            command, _colon, game = name.partition(":")
            button.setText(manifest_of(game).album_title() if command == "album" else words[command])
            button.setAccessibleDescription(manifest_of(game).title if game else "")
        for game, box in self.boxes.items():
            box.setAccessibleDescription(manifest_of(game).tagline())
        self._deal_cards()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()

    def _walk(self, arrow: Qt.Key) -> None:
        stops = [button for button in self.findChildren(QAbstractButton) if button.isVisible()]
        focused = next((stop for stop in stops if stop.hasFocus()), None)
        following = towards(arrow, stops, focused, self._centre_of) if focused else stops[0]
        following.setFocus(Qt.FocusReason.TabFocusReason)

    def _centre_of(self, button: QAbstractButton) -> QPointF:
        return button.mapTo(self, button.rect().toRectF().center())

    def _play(self, game: str, _checked: bool = False) -> None:
        self.play_asked.emit(game)

    def _show_more(self) -> None:
        self._unfinished = self._unfinished[CARDS_SHOWN:] + self._unfinished[:CARDS_SHOWN]
        self._deal_cards()

    def _deal_cards(self) -> None:
        while self.cards:
            self.cards[-1].hide()
            self.cards.pop().deleteLater()
        self._arrange()
        if self._is_painted:
            QTimer.singleShot(0, self, self._add_card)

    def _add_card(self) -> None:
        """One at a time and once the page is up, since each has to replay its game."""
        if len(self.cards) >= min(CARDS_SHOWN, len(self._unfinished)):
            return
        from tablee.ui.pages.unfinished import UnfinishedCard  # which loads the tables

        path = self._unfinished[len(self.cards)]
        try:
            card = UnfinishedCard(self, path)
        except (OSError, Unreadable) as error:
            self._unfinished.remove(path)
            self.damage_found.emit(path, error)
        else:
            card.clicked.connect(lambda: self.resume_asked.emit(path))
            card.discard.clicked.connect(lambda: self.discard_asked.emit(path))
            card.show()
            self.cards.append(card)
        self._arrange()
        QTimer.singleShot(0, self, self._add_card)

    def _places(self) -> HomePlaces:
        lay_out = upright_places if is_upright(self.size()) else wide_places
        return lay_out(list(self.boxes), min(CARDS_SHOWN, len(self._unfinished)))

    def _in_pixels(self, place: QRectF) -> QRectF:
        zoom = window_zoom(self)
        return around(
            self.rect().toRectF().center() + place.center() * zoom, place.width() * zoom, place.height() * zoom
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        places = self._places()
        for game, box in self.boxes.items():
            box.look_size = places.boxes[game].size()
            box.setGeometry(self._in_pixels(inset(places.boxes[game], -BOX_MARGIN, -1.5 * BOX_MARGIN)).toRect())
        for card, place in zip(self.cards, places.cards, strict=False):
            card.look_size = place.size()
            card.setGeometry(self._in_pixels(inset(place, -BOX_MARGIN)).toRect())
        for name, button in self.buttons.items():
            button.setGeometry(self._in_pixels(places.buttons[name]).toRect())
            button.raise_()  # above the room that a box keeps for its shadow
        self.buttons["more"].setVisible(len(self._unfinished) > CARDS_SHOWN)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_painted:
            self._is_painted = True
            QTimer.singleShot(0, self, self._add_card)
        places = self._places()
        paint_look(self, Tabletop(), self.rect().toRectF().center(), QSizeF(self.size()) / window_zoom(self))
        paint_look(self, Sign(), self._in_pixels(places.sign).center(), places.sign.size())
        if places.motto:
            motto = Label(_("Pull up a chair, and pick a game."), LARGE, palette.PARCHMENT, Face.ITALIC)
            paint_look(self, motto, self._in_pixels(places.motto).center(), places.motto.size())
