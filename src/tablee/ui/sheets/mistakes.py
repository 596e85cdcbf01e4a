"""How a game went for one seat, and its costliest decisions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from tablee.bots.appraisal import Appraisal
from tablee.match.review import Review
from tablee.text.language import _, ngettext, percent
from tablee.ui.sheets.chance_chart import ChanceChart, Point
from tablee.ui.sheets.review import ReviewSheet
from tablee.ui.stage.look_widgets import LookPanel
from tablee.ui.style.widgets import label, push_button, segments, window_zoom
from tablee.ui.table.still import still_table

CHART = QSizeF(910, 270)
MARGINS = 2  # standard errors in the chart's band


class MistakesSheet(ReviewSheet):
    def __init__(
        self, parent: QWidget, review_of: Callable[[int], Review], seat: int, show: Callable[[Appraisal], None]
    ) -> None:
        self.review = review_of(seat)
        super().__init__(parent, self.review.record)
        self._review_of = review_of
        self._show = show
        self._table = still_table(self.record)
        self._chart: LookPanel | None = None
        self._follow(seat)

    def _follow(self, seat: int) -> None:
        self.leave()
        self.review = self._review_of(seat)
        self.review.run()
        self.review.on_progress = self._progressed
        self.rebuild_soon()

    def leave(self) -> None:
        self.review.on_progress = lambda: None
        self.review.cancel()

    def _progressed(self) -> None:
        if self.review.is_done:
            self.voice.say(*self._findings())
            self.rebuild_soon()
        elif self._chart:
            self._chart.look = self._chart_look()
            self._chart.update()
            self.bar.setValue(round(100 * self.review.progress))

    def spoken(self) -> list[str]:
        return [self.title(), *(self._findings() if self.review.is_done else [self._patience()])]

    def _patience(self) -> str:
        return _("The expert is going over your decisions, knowing only what you knew…")

    def buttons(self) -> list[QPushButton]:
        return super().buttons() if self.review.is_done else [push_button(_("Cancel"), self.closed.emit)]

    def _chart_look(self) -> ChanceChart:
        review = self.review
        moves = len(self.record.moves)
        mistakes = review.mistakes() if review.is_done else []
        ranks = {appraisal.decision.number: str(rank) for rank, appraisal in enumerate(mistakes, 1)}
        points = []
        for appraisal in review.chances():
            number = appraisal.decision.number
            chance = appraisal.chance
            points.append(Point(number, chance.mean, margin=MARGINS * chance.error, label=ranks.get(number, "")))
        if review.is_done:
            points.append(Point(moves, chance=1 if review.has_won else 0))
        return ChanceChart(tuple(points), moves)

    def _chart_text(self) -> str:
        chances = [appraisal.chance.mean for appraisal in self.review.chances()] or [0]
        return _(
            "Your chance of winning began at {first}, and went between {low} and {high}.",
            first=percent(chances[0]),
            low=percent(min(chances)),
            high=percent(max(chances)),
        )

    def _mistake_text(self, appraisal: Appraisal) -> tuple[str, str]:
        decision = appraisal.decision
        chance = appraisal.chance.mean
        played = self._table.move_text(decision.view, decision.played)
        if occasion := self._table.occasion(decision.view):
            played += f" · {occasion}"
        better = _("Better: {move}", move=self._table.move_text(decision.view, appraisal.better))
        gain = _(
            "{better} chance of winning, instead of {played}",
            better=percent(chance + appraisal.cost.mean),
            played=percent(chance),
        )
        return _("Move {number}: {move}", number=decision.number + 1, move=played), f"{better} · {gain}"

    def _conclusion(self) -> str:
        words = _(
            "Only differences that luck cannot explain are listed. The figures are estimates from simulated games."
        )
        if not self.review.mistakes():
            words = _("The simulations found no decision that clearly cost you winning chances.")
        if self.record.stand_ins:
            words += " " + _("Moves that were played for you are left out.")
        if count := self.review.unappraised:
            words += " " + ngettext(
                "{count} decision could not be judged.", "{count} decisions could not be judged.", count
            )
        return words

    def _findings(self) -> list[str]:
        return [
            self._chart_text(),
            *(line for each in self.review.mistakes() for line in self._mistake_text(each)),
            self._conclusion(),
        ]

    def body(self) -> QLayout:
        layout = QVBoxLayout()
        setup = self.record.setup
        seats = setup.people or range(len(setup.seats))
        if len(seats) > 1:
            layout.addWidget(segments({seat: setup.names()[seat] for seat in seats}, self.review.seat, self._follow))
        self._chart = LookPanel(self._chart_look(), CHART, window_zoom(self), self._chart_text())
        layout.addWidget(self._chart, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.bar = QProgressBar(textVisible=False, value=round(100 * self.review.progress))
        self.bar.setAccessibleName(_("Review"))
        if not self.review.is_done:
            layout.addWidget(label(self._patience()))
            layout.addWidget(self.bar)
            return layout
        layout.addLayout(self._mistake_list())
        layout.addWidget(label(self._conclusion(), "help" if self.review.mistakes() else "caption", wraps=True))
        return layout

    def _mistake_list(self) -> QLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setVerticalSpacing(0)
        for index, appraisal in enumerate(self.review.mistakes()):
            played, better = self._mistake_text(appraisal)
            show = push_button(_("Show me"), partial(self._show, appraisal))
            show.setAccessibleDescription(f"{played}. {better}")
            top = 3 * index  # two rows of words, then a gap
            grid.addWidget(label(str(index + 1), "rank"), top, 0, 2, 1)
            grid.addWidget(label(played, "caption", wraps=True), top, 1)
            grid.addWidget(label(better, wraps=True), top + 1, 1)
            grid.addWidget(show, top, 2, 2, 1)
            grid.setRowMinimumHeight(top + 2, round(7 * window_zoom(self)))
        return grid
