"""A trade's envelopes, opened in the middle of the table. Only its two parties see what they hold."""

from collections import Counter
from functools import partial
from typing import ClassVar

from attrs import evolve, frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.games.boursicocotte.rules.box import Notes
from tablee.games.boursicocotte.rules.events import Answered, Won
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.games.boursicocotte.text.wording import notes_count, some
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.games.boursicocotte.ui.looks import Banknote
from tablee.games.boursicocotte.ui.upright import boursicocotte_drawing
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch, Portrait, shade
from tablee.ui.stage.sprites import OVERLAY, Beat, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, TITLE, Face
from tablee.ui.style.painting import abreast, around, art, band, disc, inset, pen, polygon, row, shape, stacked, write
from tablee.ui.table.table import Table

SHADE = shade(0.84)
PAPER = "#ecd9ac"
SHAPE = 0.64  # an envelope's height against its width


@frozen
class Envelope(Look):
    """The front of one. Open, it is a pocket with its total written on it."""

    elevation: ClassVar[float] = 4
    total: int | None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = pen(palette.INK, max(1.5, box.width() / 130))
        dip = box.center() - QPointF(0, 0.26 * box.height())
        if self.total is not None:
            shape(
                painter, polygon([box.topLeft(), dip, box.topRight(), box.bottomRight(), box.bottomLeft()]), PAPER, edge
            )
            figure = band(box, 0.28 * box.height(), 0.68 * box.height())
            write(painter, figure, str(self.total), Face.ROUND, round(0.46 * box.height()), palette.RED, grows=False)
            return
        tip = box.center() + QPointF(0, 0.1 * box.height())
        shape(painter, polygon([box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]), PAPER, edge)
        shape(painter, polygon([box.topLeft(), box.topRight(), tip]), palette.lighter(PAPER, 0.6), edge)
        seal = around(tip, 0.3 * box.height())
        disc(painter, seal, palette.RED, edge)
        art(painter, inset(seal, 0.16 * seal.width()), "animals/hen")


@frozen
class Side:
    seat: int
    cards: int | None  # None for someone who accepts, and puts down nothing
    notes: Notes | None


class Opening:
    def __init__(self, table: Table[BoursicocotteView], before: BoursicocotteView, answered: Answered) -> None:
        assert before.haggle
        self._table = table
        self._view = before
        self._haggle = before.haggle
        self._answered = answered
        self._sides = (
            Side(answered.challenger, answered.offer_cards, answered.offer),
            Side(answered.rival, answered.counter_cards, answered.counter),
        )

    def beats(self, won: Won | None) -> list[Beat]:
        """One's own envelope opens first, since the other is the one to wait for."""
        known = [side.seat for side in self._sides if side.notes is not None and side.cards is not None]
        known.sort(key=lambda seat: seat != self._view.viewer)
        verdict = partial(self._frame, known, won, is_settled=True)
        sealed = partial(self._frame, [], won)
        if not known:
            return [Beat(sealed, seconds=0.7), Beat(verdict, seconds=1.2, sound=Sound.CARD)]
        openings = (partial(self._frame, known[: number + 1], won) for number in range(len(known)))
        return [
            Beat(sealed, seconds=0.9, motion=0.5, sound=Sound.DRUM),
            *(Beat(opening, seconds=1.1, motion=0.5, sound=Sound.CARD) for opening in openings),
            Beat(verdict, seconds=1.8, motion=0.5, sound=Sound.BELL),
        ]

    def _frame(self, opened: list[int], won: Won | None, *, is_settled: bool = False) -> Frame:
        table = self._table
        drawing = boursicocotte_drawing(table, self._view)
        if table.is_upright:
            room = around(table.stage.center(), column(table.stage).width(), 520)
            stakes, sides, foot = stacked(room, (136, None, 84), gap=8)
            halves = abreast(sides, (None, None), gap=6)
        else:
            sides, foot = stacked(around(table.stage.center(), 1120, 620), (None, 70), gap=14)
            left, stakes, right = abreast(sides, (None, 220, None), gap=20)
            halves = [left, right]
        winner = won.seat if won and is_settled else None
        sprites = [*drawing.sprites(), Sprite("shade", table.stage, SHADE, OVERLAY), *self._stakes(drawing, stakes)]
        for side, half in zip(self._sides, halves, strict=True):
            sprites += self._owner(side.seat, half, has_won=side.seat == winner)
            sprites += self._envelope(drawing, side, half, is_open=side.seat in opened)
        if not is_settled:
            return Frame(sprites, _("The envelopes are on the table…"))
        verdict = Label(self._verdict(won), HEADING if table.is_upright else TITLE, palette.GLOW, Face.CHALK)
        sprites.append(Sprite("verdict", foot, verdict, OVERLAY + 1))
        return Frame(sprites, table.told(self._answered), phase="envelopes" if len(opened) == 2 else "")

    def _verdict(self, won: Won | None) -> str:
        if won is None:
            return _("A tie!")
        return _("{name} takes {animals}.", name=self._table.names[won.seat], animals=some(won.animal, won.count))

    def _stakes(self, drawing: BoursicocotteDrawing, box: QRectF) -> list[Sprite]:
        height = min(210, box.height())
        places = row(box.center(), self._haggle.count, 0.74 * height, height, gap=-0.48 * height)
        return [
            evolve(drawing.card(self._haggle.animal, place, f"stake:{copy}"), z=OVERLAY + 2 + copy)
            for copy, place in enumerate(places)
        ]

    def _owner(self, seat: int, half: QRectF, *, has_won: bool) -> list[Sprite]:
        side = 0.17 * half.height()
        face = around(band(half, 10, side).center(), side)
        name = Label(self._table.names[seat], round(BODY + side / 9), face=Face.CHALK)
        ground = Patch(palette.darker(palette.WALNUT, 0.2), palette.GLOW if has_won else None, radius=16)
        return [
            Sprite(f"side:{seat}", half, ground, OVERLAY + 1),
            Sprite(f"side:{seat}:face", face, Portrait(evolve(self._table.player(seat), due=has_won)), OVERLAY + 2),
            Sprite(f"side:{seat}:name", band(inset(half, 4, 0), side + 12, 0.42 * side + 6), name, OVERLAY + 2),
        ]

    def _envelope(self, drawing: BoursicocotteDrawing, side: Side, half: QRectF, *, is_open: bool) -> list[Sprite]:
        width = 0.8 * half.width()
        caption = band(half, -36, 30)
        if side.cards is None:
            words = Label(_("accepts unseen"), HEADING, palette.PARCHMENT, Face.ITALIC)
            return [Sprite(f"shown:{side.seat}:words", inset(half, 10, 0).translated(0, 30), words, OVERLAY + 2)]
        place = band(around(half.center(), width, half.height()), -SHAPE * width - 40, SHAPE * width)
        notes = side.notes if is_open else None
        look = Envelope(None if notes is None else sum(notes))
        origin = drawing.layout.face_of(side.seat)
        return [
            Sprite(f"shown:{side.seat}", place, look, OVERLAY + 9, side="open" if is_open else "", origin=origin),
            Sprite(f"shown:{side.seat}:count", caption, Label(notes_count(side.cards), BODY + 2), OVERLAY + 2),
            *self._notes(side.seat, notes or (), place),
        ]

    def _notes(self, seat: int, notes: Notes, envelope: QRectF) -> list[Sprite]:
        """They rise out of it, three abreast."""
        kinds = list(Counter(notes).items())
        width = 0.38 * envelope.width()
        sprites = []
        for line, some_kinds in enumerate(filter(None, (kinds[:3], kinds[3:]))):
            centre = QPointF(envelope.center().x(), envelope.top() - (0.36 + 0.62 * line) * width)
            places = row(centre, len(some_kinds), width, 0.6 * width, gap=2)
            sprites += [
                Sprite(
                    f"shown:{seat}:{value}",
                    place,
                    Banknote(value, copies),
                    OVERLAY + 5,
                    origin=envelope.center(),
                    delay=0.4,
                )
                for (value, copies), place in zip(some_kinds, places, strict=True)
            ]
        return sprites
