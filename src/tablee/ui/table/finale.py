"""The final screen: the winners crowned, and every score with how it came about."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.rules.contract import Result, View
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import NamePlate, Paper, Patch, Slate, button, shade
from tablee.ui.stage.sprites import OVERLAY, Choice, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, TITLE, Face
from tablee.ui.style.painting import LEFT, RIGHT, around, band, inset, row
from tablee.ui.table.podium import Confetti, score_ground, winners
from tablee.ui.table.table import Table
from tablee.ui.table.upright_finale import upright_finale


class Finale:
    """It can be folded away, to look at the table."""

    def __init__(self) -> None:
        self._is_folded = False

    def over(self, frame: Frame, table: Table[Any], choices: Sequence[Choice]) -> Frame:
        view = table.view
        if view.result is None:
            self._is_folded = False
            return frame
        if self._is_folded:
            place = around(QPointF(table.stage.center().x(), table.stage.bottom() - 30), 220, 44)
            if table.is_upright:
                place = band(column(table.stage), -44, 44).adjusted(150, 0, 0, 0)
            unfold = button("finale:unfold", place, _("Show the scores"), self._toggle, primary=True, z=OVERLAY)
            return Frame([unfold, *frame.sprites], table.waiting(view), phase="final", focus=unfold.id)
        *others, last = choices
        choices = [*others, ("table", _("See the table"), self._toggle), last]
        overlay = [
            Sprite("finale:shade", table.stage, shade(0.88), OVERLAY),
            *(upright_finale if table.is_upright else _wide_finale)(table, view, view.result, choices),
        ]
        covered = (evolve(sprite.inert(), tip="") for sprite in frame.sprites)
        scores = [
            f"{name}, {table.wording.score(score)}\n{table.final_detail(view, seat)}"
            for seat, (name, score) in enumerate(zip(table.names, view.result.scores, strict=True))
        ]
        # Not on Play again, which a key meant to skip the last animation would press.
        return Frame([*covered, *overlay], table.waiting(view), phase="final", spoken=scores, focus="finale:table")

    def _toggle(self) -> None:
        self._is_folded = not self._is_folded


def _wide_finale(table: Table[Any], view: View, result: Result, choices: Sequence[Choice]) -> list[Sprite]:
    whole = around(table.stage.center() - QPointF(0, 38), 1120, 500)
    podium = QRectF(whole.topLeft(), whole.bottomLeft() + QPointF(440, 0))
    sprites = [
        *_podium(table, result, podium),
        *_scores(table, view, result, whole.adjusted(460, 0, 0, 0)),
    ]
    width = min(210, whole.width() / len(choices) - 10)
    places = row(QPointF(whole.center().x(), whole.bottom() + 52), len(choices), width, height=52, gap=12)
    for index, (place, (name, words, action)) in enumerate(zip(places, choices, strict=True)):
        sprites.append(button(f"finale:{name}", place, words, action, primary=index == 0, z=OVERLAY + 2))
    return sprites


def _podium(table: Table[Any], result: Result, box: QRectF) -> list[Sprite]:
    verdict = Label(table.wording.verdict(result, table.names), TITLE, palette.CHALK, Face.CHALK)
    sprites = [
        Sprite("finale:slate", box, Slate(), OVERLAY + 1),
        Sprite("finale:confetti", band(inset(box, 22), 0, 300), Confetti(), OVERLAY + 2),
        Sprite("finale:verdict", band(inset(box, 34), -120, 116), verdict, OVERLAY + 2),
    ]
    size = min(180, (box.width() - 60) / len(result.winners) - 8)
    return [*sprites, *winners(table, result, box.center() - QPointF(0, 10), size)]


def _scores(table: Table[Any], view: View, result: Result, box: QRectF) -> list[Sprite]:
    sprites = [Sprite("finale:paper", box, Paper(), OVERLAY + 1)]
    ranking = table.ranking(view, result)
    pitch = min(104, (box.height() - 44) / len(ranking))
    for index, (seat, rank) in enumerate(ranking.items()):
        offset = (index - (len(ranking) - 1) / 2) * pitch
        line = around(box.center() + QPointF(0, offset), box.width() - 44, pitch - 8)
        sprites += _score_line(table, view, line, seat=seat, rank=rank, score=result.scores[seat])
    return sprites


def _score_line(table: Table[Any], view: View, line: QRectF, *, seat: int, rank: int, score: int) -> list[Sprite]:
    def cell(name: str, look: Look, *, left: float, width: float, height: float = 56) -> Sprite:
        place = QRectF(line.left() + left, line.center().y() - height / 2, width, height)
        return Sprite(f"finale:{name}:{seat}", place, look, OVERLAY + 3)

    seat_emblem = table.final_emblem(view, seat)
    plate = NamePlate(table.player(seat), on_paper=True)
    detail = Label(table.final_detail(view, seat), BODY, palette.FAINT_INK, Face.PLAIN, LEFT)
    total = Label(table.wording.score(score), HEADING, palette.RED if rank == 1 else palette.INK, Face.ROUND, RIGHT)
    sprites = [
        Sprite(f"finale:line:{seat}", line, Patch(score_ground(rank)), OVERLAY + 2),
        cell("rank", Label(str(rank), HEADING, palette.FAINT_INK, Face.ROUND), left=6, width=34),
        cell("name", plate, left=42, width=180 if seat_emblem else 250, height=52),
    ]
    if seat_emblem:
        sprites.append(cell("emblem", seat_emblem, left=226, width=table.emblem_width))
    sprites += [
        cell("detail", detail, left=max(296, 234 + table.emblem_width), width=176 - table.emblem_width / 2),
        cell("score", total, left=468, width=136, height=34),
    ]
    return sprites
