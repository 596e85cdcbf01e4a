"""A player's rating from game to game, chalked among the bots' marks."""

from collections.abc import Sequence
from datetime import date

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.bots.contract import LEVELS
from tablee.bots.rating import Rating, first_rating
from tablee.registry import manifest_of
from tablee.text.language import _
from tablee.text.wording import level_name
from tablee.ui.players.words import short_date
from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, SMALL, TINY, Face
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import LEFT, RIGHT, abreast, around, disc, inset, line, pen, stacked, write

MOST_POINTS = 120
MOST_DOTS = 30
LABEL_HEIGHT = 17


@frozen(kw_only=True)
class RatingChart(Look):
    points: tuple[float, ...]  # from before the first game; none if there has been none
    marks: tuple[tuple[str, int], ...]
    dates: tuple[str, str]

    def spoken(self) -> str:
        marks = ", ".join(f"{name} {mark}" for name, mark in self.marks)
        return f"{_('Rating')} {self.points[-1]:.0f}. {marks}" if self.points else _("No rated game yet.")

    def paint(self, painter: QPainter, box: QRectF) -> None:
        head, middle, foot = stacked(inset(framed_slate(painter, box, 10), 14, 8), (32, None, 18), gap=10)
        plot, labels = abreast(middle, (None, 96), gap=10)
        write(painter, head, _("Rating"), Face.CHALK, LARGE, palette.CHALK, LEFT)
        self._paint_marks(painter, plot, labels)
        if not self.points:
            write(painter, head, _("No rated game yet."), Face.ITALIC, BODY, palette.FAINT_CHALK, RIGHT)
            return
        write(painter, head, f"{self.points[-1]:.0f}", Face.ROUND, HEADING + 4, palette.BRASS, RIGHT)
        self._paint_curve(painter, plot)
        under = QRectF(plot.left(), foot.top(), plot.width(), foot.height())
        for day, side in zip(self.dates, (LEFT, RIGHT), strict=True):
            write(painter, under, day, Face.PLAIN, TINY + 1, palette.FAINT_CHALK, side)

    def _height(self, points: float, plot: QRectF) -> float:
        everything = [*self.points, *(mark for _name, mark in self.marks)]
        lowest = min(everything) - 20
        highest = max(everything) + 20
        return plot.bottom() - plot.height() * (points - lowest) / (highest - lowest)

    def _paint_marks(self, painter: QPainter, plot: QRectF, labels: QRectF) -> None:
        dashes = pen(palette.faded(palette.FAINT_CHALK, 0.55), 1.2, dashed=True)
        floor = plot.top() - LABEL_HEIGHT
        for name, mark in sorted(self.marks, key=lambda each: -each[1]):
            y = self._height(mark, plot)
            floor = max(y, floor + LABEL_HEIGHT)  # marks may lie closer than their words can
            line(painter, dashes, QPointF(plot.left(), y), QPointF(plot.right(), y), QPointF(labels.left() - 3, floor))
            place = around(QPointF(labels.center().x(), floor), labels.width(), LABEL_HEIGHT)
            write(painter, place, f"{name} {mark}", Face.PLAIN, SMALL, palette.FAINT_CHALK, LEFT)

    def _paint_curve(self, painter: QPainter, plot: QRectF) -> None:
        step = (plot.width() - 12) / (len(self.points) - 1)
        spots = [QPointF(plot.left() + 4 + n * step, self._height(each, plot)) for n, each in enumerate(self.points)]
        line(painter, pen(palette.BRASS, 2.6), *spots)
        for spot in spots[1:] if len(spots) <= MOST_DOTS else ():
            disc(painter, around(spot, 6), palette.BRASS)
        disc(painter, around(spots[-1], 13), palette.CHALK, pen(palette.BRASS, 3))


def rating_chart(game: str, ratings: Sequence[tuple[float, Rating]]) -> RatingChart:
    marks = tuple((level_name(level), manifest_of(game).marks[level]) for level in LEVELS)
    if not ratings:
        return RatingChart(points=(), marks=marks, dates=("", ""))
    every = 1 + len(ratings) // MOST_POINTS
    shown = ratings[::-every][::-1]  # counted from the latest, which must be among them
    first, last = (short_date(date.fromtimestamp(time)) for time, _rating in (ratings[0], ratings[-1]))
    points = (first_rating(game).points, *(rating.points for _time, rating in shown))
    return RatingChart(points=points, marks=marks, dates=("" if first == last else first, last))
