"""A memory aid: how many of each card have been played or discarded since the last shuffle."""

from collections import Counter

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablee.games.toc.rules.box import pack_for
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.text.cards import card_index
from tablee.text.language import _
from tablee.ui.stage.look import Look
from tablee.ui.stage.sprites import Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import SMALL, TINY, Face
from tablee.ui.style.painting import abreast, inset, pen, rounded, stacked, write

TALLY_HEIGHT = 46


@frozen
class Tally(Look):
    counts: tuple[tuple[str, int, int], ...]  # each card, how many of it have gone, and how many there are

    def paint(self, painter: QPainter, box: QRectF) -> None:
        places = abreast(box, [None] * len(self.counts), gap=box.width() / 180)
        for (card, gone, copies), place in zip(self.counts, places, strict=True):
            index, count = stacked(place, (None, 15), gap=1)
            is_spent = gone == copies  # hollow, so that it differs in more than colour
            rounded(painter, index, 3, None if is_spent else palette.WHITE, pen(palette.FAINT_CHALK, 1))
            ink = palette.FAINT_CHALK if is_spent else palette.INK
            write(painter, index, card_index(card), Face.SERIF, SMALL, ink, grows=False)
            write(painter, count, f"×{gone}" if gone else "", Face.STRONG, TINY, palette.GLOW, grows=False)


def tally_sprite(view: TocView, place: QRectF) -> Sprite:
    gone = Counter(card for event in view.history for card in event.cards)
    counts = tuple((card, gone[card], copies) for card, copies in pack_for(view.terms).items() if copies)
    tip = _("The cards played or discarded since the last shuffle. A hollow one has all gone.")
    name = ", ".join(f"{card_index(card)} ×{count}" for card, count, _copies in counts if count)
    return Sprite("tally", inset(place, 8, 5), Tally(counts), tip=tip, name=name, goes_with_words=True)
