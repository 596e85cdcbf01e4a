"""Advice laid over a table: a card of words, and rings and arrows on the pieces that it speaks of."""

from collections.abc import Sequence
from math import hypot
from typing import ClassVar

from attrs import evolve, frozen
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import button
from tablee.ui.stage.marks import Arrow, Ring
from tablee.ui.stage.sprites import ADVICE, ADVICE_CARD, Action, Choice, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, Face, enlarged
from tablee.ui.style.painting import LEFT, around, band, cross, inset, pen, rounded, row, text_height, write

WIDEST_CARD = 520
PADDING = 18
BUTTON_HEIGHT = 40
CROSS = 11
BEND = 0.16  # how far an arrow bows out, against its length


@frozen
class Pointer:
    """Rings a piece, a place, or both with an arrow between them."""

    piece: str | QRectF = ""  # a sprite's id, or where it lies
    place: QRectF | None = None


@frozen
class Advice:
    title: str
    words: str
    pointers: Sequence[Pointer] = ()
    ghosts: Sequence[Sprite] = ()  # the pieces as the move would leave them
    choices: Sequence[Choice] = ()
    close: Action | None = None  # what a click on the card does


@frozen
class AdviceCard(Look):
    elevation: ClassVar[float] = 6
    title: str
    words: str
    closes: bool = False

    @property
    def _cross_room(self) -> int:
        return 2 * CROSS if self.closes else 0

    def _heights(self, width: float) -> tuple[float, float]:
        inner = width - 2 * PADDING
        title = text_height(self.title, Face.SERIF, enlarged(LARGE), inner - self._cross_room)
        return title + 2, text_height(self.words, Face.PLAIN, enlarged(BODY + 1), inner) + 2

    def height(self, width: float, *, with_buttons: bool) -> float:
        foot = BUTTON_HEIGHT + 10 if with_buttons else 0
        return sum(self._heights(width)) + 30 + foot

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rounded(painter, box, 13, palette.WHITE, pen(palette.SKY, 4))
        inner = inset(box, PADDING, 12)
        title, words = self._heights(box.width())
        head = band(inner, 0, title).adjusted(0, 0, -self._cross_room, 0)
        write(painter, head, self.title, Face.SERIF, LARGE, palette.DEEP_BLUE, LEFT)
        if self.closes:
            cross(painter, pen(palette.DEEP_BLUE, 2), QRectF(box.right() - 16 - CROSS, box.top() + 16, CROSS, CROSS))
        write(painter, band(inner, title + 3, words), self.words, Face.PLAIN, BODY + 1, palette.INK, LEFT)


def advised(frame: Frame, advice: Advice, stage: QRectF, quiet: Sequence[QRectF]) -> Frame:
    marks = _marks(frame, advice.pointers, stage)
    look = AdviceCard(advice.title, advice.words, closes=advice.close is not None)
    card = _card_place(look, stage, quiet, marks, with_buttons=bool(advice.choices))
    # Words that the card would slice through are better away.
    table = [each for each in frame.sprites if not (_is_caption(each) and each.rect.intersects(card))]
    table = [evolve(each, z=ADVICE + 1.5) if each.look.stays_clear else each for each in (*table, *advice.ghosts)]
    # The card takes every click, so that none reaches a piece that it hides.
    click = advice.close or (lambda: None)
    paper = Sprite(ADVICE_CARD, card, look, ADVICE + 2, name=advice.title, click=click, inviting=False)
    return evolve(
        frame,
        sprites=[*_buttons(advice.choices, card), *table, *marks, paper],
        spoken=(*frame.spoken, f"{advice.title}\n{advice.words}"),
    )


def _marks(frame: Frame, pointers: Sequence[Pointer], stage: QRectF) -> list[Sprite]:
    places = {sprite.id: sprite.rect for sprite in frame.sprites}
    marks = []
    for number, pointer in enumerate(pointers):
        start = places.get(pointer.piece) if isinstance(pointer.piece, str) else pointer.piece
        for end, rect in (("from", start), ("to", pointer.place)):
            if rect is not None:
                marks.append(Sprite(f"advice:{end}:{number}:{rect.getRect()}", inset(rect, -4), Ring(), ADVICE))
        if start is not None and pointer.place is not None:
            marks += _arrow(start, pointer.place, stage)
    return marks


def _buttons(choices: Sequence[Choice], card: QRectF) -> list[Sprite]:
    foot = band(inset(card, PADDING, 14), -BUTTON_HEIGHT, BUTTON_HEIGHT)
    width = min(200, foot.width() / max(1, len(choices)) - 4)
    slots = row(foot.center(), len(choices), width, BUTTON_HEIGHT, gap=8)
    return [
        button(f"advice:{name}", slot, words, action, primary=slot is slots[0], z=ADVICE + 3)
        for (name, words, action), slot in zip(choices, slots, strict=True)
    ]


def _is_caption(sprite: Sprite) -> bool:
    return isinstance(sprite.look, Label) or sprite.goes_with_words


def _arrow(start: QRectF, end: QRectF, stage: QRectF) -> list[Sprite]:
    """From the edge of one ring to the edge of the other, or a little way into a large one."""
    way = end.center() - start.center()
    length = hypot(way.x(), way.y())

    def reach(rect: QRectF) -> float:
        share_inside = min(rect.width() / max(1, abs(way.x())), rect.height() / max(1, abs(way.y()))) / 2
        return min(70, 6 + length * share_inside)

    if length < reach(start) + reach(end) + 24:
        return []
    tail = start.center() + way * reach(start) / length
    head = end.center() - way * reach(end) / length
    straight = QLineF(tail, head)
    inwards = 1 if straight.angleTo(QLineF(tail, stage.center())) < 180 else -1  # so that it never bows off the table
    look, box = Arrow.between(tail, head, inwards * BEND * straight.length(), palette.SKY, width=4.5)
    return [Sprite(f"advice:arrow:{box.getRect()}", box, look, ADVICE + 1)]


def _card_place(
    look: AdviceCard, stage: QRectF, quiet: Sequence[QRectF], marks: Sequence[Sprite], *, with_buttons: bool
) -> QRectF:
    """The first of the quiet places in which the card hides nothing that it points at."""
    cards = []
    for place in quiet:
        width = min(place.width(), WIDEST_CARD)
        card = around(place.center(), width, look.height(width, with_buttons=with_buttons))
        card.moveTop(max(stage.top() + 6, min(card.top(), stage.bottom() - card.height() - 6)))
        cards.append(card)
    rings = [mark.rect for mark in marks if isinstance(mark.look, Ring)]
    return min(cards, key=lambda card: sum(ring.intersects(card) for ring in rings))
