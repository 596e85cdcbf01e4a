"""The chance of winning, decision by decision, chalked on a slate. A press on it goes to that move."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.match.review import Review
from tablee.text.language import _, percent
from tablee.ui.review.remarks import Remark, chart_text
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch
from tablee.ui.stage.marks import Tick
from tablee.ui.stage.sprites import OVERLAY, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, TINY, Face
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import LEFT, RIGHT, around, band, disc, inset, line, pen, polygon, shape, write

MARK = 24


def _plot(slate: QRectF) -> QRectF:
    return slate.adjusted(50, 44, -22, -30)


@frozen
class Axes(Look):
    title: str
    moves: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        surface = framed_slate(painter, box, 7)
        write(painter, band(inset(surface, 6, 0), 3, 26), self.title, Face.CHALK, LARGE, palette.CHALK)
        plot = _plot(box)
        for chance in (0, 0.5, 1):
            height = plot.bottom() - chance * plot.height()
            grid = pen(palette.faded(palette.CHALK, 0.2), 1)
            line(painter, grid, QPointF(plot.left(), height), QPointF(plot.right(), height))
            scale = QRectF(surface.left(), height - 9, plot.left() - surface.left() - 5, 18)
            write(painter, scale, percent(chance), Face.PLAIN, TINY + 1, palette.FAINT_CHALK, RIGHT)
        foot = band(plot, plot.height() + 3, 18)
        for number, side in ((1, LEFT), (self.moves, RIGHT)):
            write(painter, foot, _("move {number}", number=number), Face.PLAIN, TINY + 1, palette.FAINT_CHALK, side)


@frozen
class Curve(Look):
    points: tuple[tuple[float, float], ...]  # how far along, and the chance, both from 0 to 1

    def paint(self, painter: QPainter, box: QRectF) -> None:
        spots = [_spot(box, along, chance) for along, chance in self.points]
        floor = [QPointF(spot.x(), box.bottom()) for spot in (spots[-1], spots[0])]
        shape(painter, polygon([*spots, *floor]), palette.faded(palette.GLOW, 0.14))
        line(painter, pen(palette.GLOW, 2.5), *spots)


@frozen
class Rank(Look):
    rank: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        disc(painter, box, palette.RED, pen(palette.WHITE, 1.5))
        write(painter, box, str(self.rank), Face.ROUND, BODY, palette.WHITE, grows=False)


def badge(remark: Remark) -> Look:
    return Rank(remark.rank) if remark.rank else Tick()


def _spot(plot: QRectF, along: float, chance: float) -> QPointF:
    return QPointF(plot.left() + along * plot.width(), plot.bottom() - chance * plot.height())


class Chart:
    def __init__(self, review: Review, slate: QRectF, go_to: Callable[[int], None]) -> None:
        self._review = review
        self._slate = slate
        self._plot = _plot(slate)
        self._go_to = go_to
        self._moves = max(1, len(review.record.moves))
        self._chances = review.chances()

    def sprites(self, title: str, remarks: Sequence[Remark]) -> list[Sprite]:
        review = self._review
        sprites = [Sprite("chart", self._slate, Axes(title, self._moves), OVERLAY + 1, name=chart_text(review))]
        points = [(number / self._moves, chance) for number, chance in self._chances.items()]
        if review.is_charted:
            points.append((1, review.share_won))
        if points:
            sprites.append(Sprite("chart:curve", self._plot, Curve(tuple(points)), OVERLAY + 2))
        return [*sprites, *self._columns(), *self._marks(remarks)]

    def _across(self, number: int) -> float:
        return _spot(self._plot, number / self._moves, 0).x()

    def _columns(self) -> list[Sprite]:
        """Each decision takes the presses that are nearest to it."""
        if not self._chances:
            return []
        reach = inset(self._plot, -14)
        middles = [(self._across(one) + self._across(other)) / 2 for one, other in pairwise(self._chances)]
        edges = pairwise([reach.left(), *middles, reach.right()])
        return [
            Sprite(
                f"chart:{number}",
                QRectF(left, reach.top(), right - left, reach.height()),
                Patch(None),
                OVERLAY + 3,
                click=partial(self._go_to, number),
                is_twin=True,
                tip=_("Move {number}: {chance}", number=number + 1, chance=percent(chance)),
            )
            for (number, chance), (left, right) in zip(self._chances.items(), edges, strict=True)
        ]

    def _marks(self, remarks: Sequence[Remark]) -> list[Sprite]:
        marks: list[Sprite] = []
        for remark in remarks:
            finding = remark.finding
            place = around(_spot(self._plot, finding.number / self._moves, finding.chance), MARK)
            while any(place.intersects(other.rect) for other in marks):
                place.translate(0, MARK if finding.chance > 0.5 else -MARK)
            go = partial(self._go_to, finding.number)
            name = f"chart:mark:{remark.rank}"
            marks.append(Sprite(name, place, badge(remark), OVERLAY + 4, click=go, is_twin=True, name=remark.heading))
        return marks
