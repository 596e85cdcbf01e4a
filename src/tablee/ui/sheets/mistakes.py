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
        ranks = {
            appraisal.decision.number: str(rank)
            for rank, appraisal in enumerate(review.mistakes(), 1)
            if review.is_done
        }
        points = [
            Point(
                each.decision.number, each.chance.mean, MARGINS * each.chance.error, ranks.get(each.decision.number, "")
            )
            for each in review.chances()
        ]
        return ChanceChart((*points, *[Point(moves, review.has_won)] * review.is_done), moves)

    def _chart_text(self) -> str:
        chances = [appraisal.chance.mean for appraisal in self.review.chances()] or [0]
        facts = {"first": percent(chances[0]), "low": percent(min(chances)), "high": percent(max(chances))}
        return _("Your chance of winning began at {first}, and went between {low} and {high}.", **facts)

    def _mistake_text(self, appraisal: Appraisal) -> tuple[str, str]:
        decision = appraisal.decision
        chance = appraisal.chance.mean
        played, better = (self._table.move_text(decision.view, move) for move in (decision.played, appraisal.better))
        if occasion := self._table.occasion(decision.view):
            played += f" · {occasion}"
        return (
            _("Move {number}: {move}", number=decision.number + 1, move=played),
            _("Better: {move}", move=better)
            + " · "
            + _(
                "{better} chance of winning, instead of {played}",
                better=percent(chance + appraisal.cost.mean),
                played=percent(chance),
            ),
        )

    def _conclusion(self) -> str:
        words = _(
            "Only differences that luck cannot explain are listed. The figures are estimates from simulated games."
        )
        if not self.review.mistakes():
            words = _("The simulations found no decision that clearly cost you winning chances.")
        if self.record.stand_ins:
            words += " " + _("Moves that were played for you are left out.")
        if unjudged := self.review.unjudged:
            words += " " + ngettext(
                "{count} decision could not be judged.", "{count} decisions could not be judged.", unjudged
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
        if len(seats := setup.people or range(len(setup.seats))) > 1:
            layout.addWidget(segments({seat: setup.names()[seat] for seat in seats}, self.review.seat, self._follow))
        self._chart = LookPanel(self._chart_look(), CHART, window_zoom(self), self._chart_text())
        layout.addWidget(self._chart, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.bar = QProgressBar(textVisible=False, value=round(100 * self.review.progress))
        self.bar.setAccessibleName(_("Review"))
        if not self.review.is_done:
            layout.addWidget(label(self._patience()))
            layout.addWidget(self.bar)
            return layout
        mistakes = QGridLayout()
        mistakes.setColumnStretch(1, 1)
        for line, appraisal in enumerate(self.review.mistakes()):
            played, better = self._mistake_text(appraisal)
            show = push_button(_("Show me"), partial(self._show, appraisal))
            show.setAccessibleDescription(f"{played}. {better}")
            mistakes.addWidget(label(str(line + 1), "rank"), 3 * line, 0, 2, 1)
            mistakes.addWidget(label(played, "caption", wraps=True), 3 * line, 1)
            mistakes.addWidget(label(better, wraps=True), 3 * line + 1, 1)
            mistakes.addWidget(show, 3 * line, 2, 2, 1)
            mistakes.setRowMinimumHeight(3 * line + 2, round(7 * window_zoom(self)))
        mistakes.setVerticalSpacing(0)
        layout.addLayout(mistakes)
        layout.addWidget(label(self._conclusion(), "help" if self.review.mistakes() else "caption", wraps=True))
        return layout
