"""The last few cards in words, since bots play quickly. What befell you stays until you play."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toc.rules.events import Forced, Laid, Played, Skipped
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.view import TocView
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Portrait
from tablee.ui.stage.sprites import Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, Face
from tablee.ui.style.painting import LEFT, around, band, inset
from tablee.ui.table.table import Table

NARROW = 340


def cards_laid(table: Table[TocView], view: TocView) -> Sequence[Laid]:
    """Since the game began, where a view goes back only to the last shuffle."""
    shown = [event for event in table.client.steps.all_shown() if isinstance(event, Laid)]
    return shown if len(shown) > len(view.history) else view.history


class Recap:
    def __init__(self, table: Table[TocView], cards: Sequence[Laid], seat: int, lines: int) -> None:
        self._table = table
        self._history = cards
        self._seat = seat
        self._lines = lines

    def sprites(self, slate: QRectF) -> list[Sprite]:
        blows = self._blows()
        latest = len(self._history) - 1
        by_importance = sorted(range(len(self._history)), key=lambda number: (number == latest, number in blows))
        shown = sorted(by_importance[-self._lines :])
        inner = inset(slate, 14, 8) if slate.width() > NARROW else inset(slate, 6, 3)
        height = inner.height() / self._lines
        sprites = []
        for index, number in enumerate(shown):
            event = self._history[number]
            line = band(inner, index * height, height)
            chalk = palette.CHALK if number == latest else palette.FAINT_CHALK
            face = around(QPointF(line.left() + 18, line.center().y()), 34)
            words = Label(self._told(event), BODY, palette.GLOW if number in blows else chalk, Face.PLAIN, LEFT)
            sprites += [
                Sprite(f"recap:{number}:face", face, Portrait(self._table.player(event.seat)), goes_with_words=True),
                Sprite(f"recap:{number}", line.adjusted(46, 0, 0, 0), words),
            ]
        return sprites

    def _blows(self) -> list[int]:
        """The cards since the seat's own last one that cost it a turn, or ate or moved a pawn of its."""
        blows = []
        for number in reversed(range(len(self._history))):
            event = self._history[number]
            if event.seat == self._seat:
                break
            if self._suffers_from(event):
                blows.append(number)
        return blows

    def _suffers_from(self, event: Laid) -> bool:
        if isinstance(event, Played):
            return event.skipped == self._seat or any(pawn // PAWNS == self._seat for pawn in event.victims)
        return isinstance(event, Forced) and event.victim == self._seat

    def _told(self, event: Laid) -> str:
        if isinstance(event, Played) and event.skipped is not None:
            return self._table.told(event, Skipped(event.skipped))
        return self._table.told(event)
