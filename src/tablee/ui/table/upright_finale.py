"""The final screen on an upright table: the winners, the scores under them, and the choices under the thumb."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from tablee.rules.contract import Result, View
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Paper, Patch, Portrait, Slate, button
from tablee.ui.stage.sprites import OVERLAY, Choice, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, TINY, Face
from tablee.ui.style.painting import LEFT, RIGHT, abreast, band, inset, stacked
from tablee.ui.table.podium import Confetti, score_ground, winners
from tablee.ui.table.table import Table

BUTTON_HEIGHT = 44
TALLEST_LINE = 62
LEAST_PODIUM = 140


def upright_finale(table: Table[Any], view: View, result: Result, choices: Sequence[Choice]) -> list[Sprite]:
    whole = column(table.stage)
    ranking = table.ranking(view, result)
    in_a_row = ceil(len(choices) / 2)
    rows = [choices[: len(choices) - in_a_row], choices[len(choices) - in_a_row :]]
    buttons_height = 2 * BUTTON_HEIGHT + 5
    scores_height = min(TALLEST_LINE * len(ranking) + 20, whole.height() - buttons_height - LEAST_PODIUM - 12)
    podium, scores, foot = stacked(whole, (None, scores_height, buttons_height), gap=6)
    sprites = [*_podium(table, result, podium), Sprite("finale:paper", scores, Paper(), OVERLAY + 1)]
    lines = stacked(inset(scores, 9).adjusted(0, 0, 0, -3), [None] * len(ranking), gap=3)
    for (seat, rank), line in zip(ranking.items(), lines, strict=True):
        sprites += _score_line(table, view, line, seat=seat, rank=rank, score=result.scores[seat])
    for some, strip in zip(rows, stacked(foot, (None, None), gap=5), strict=True):
        for choice, place in zip(some, abreast(strip, [None] * len(some), gap=5), strict=True):
            name, words, action = choice
            sprites.append(button(f"finale:{name}", place, words, action, primary=choice is choices[0], z=OVERLAY + 2))
    return sprites


def _podium(table: Table[Any], result: Result, box: QRectF) -> list[Sprite]:
    surface = inset(box, 14)
    words = band(surface, -38, 38) if box.height() < 200 else band(surface, -58, 56)
    verdict = Label(table.wording.verdict(result, table.names), HEADING, palette.CHALK, Face.CHALK)
    side = min(130, (words.top() - surface.top()) / 1.55, surface.width() / len(result.winners) - 8)
    middle = (surface.top() + words.top()) / 2 + 0.27 * side
    return [
        Sprite("finale:slate", box, Slate(9), OVERLAY + 1),
        Sprite("finale:confetti", band(surface, 0, words.top() - surface.top()), Confetti(), OVERLAY + 2),
        Sprite("finale:verdict", words, verdict, OVERLAY + 2),
        *winners(table, result, QPointF(box.center().x(), middle), side),
    ]


def _score_line(table: Table[Any], view: View, line: QRectF, *, seat: int, rank: int, score: int) -> list[Sprite]:
    emblem = table.final_emblem(view, seat)
    inner = band(inset(line, 4, 0), line.height() / 2 - 19, 38)
    widths = (16, 38, None, min(66, table.emblem_width * 0.68) if emblem else 0, 78)
    number, face, words, picture, total = abreast(inner, widths, gap=4)
    detail = table.final_detail(view, seat).replace("\n", " · ")
    name, under = stacked(band(words, -words.height() - 6, 50) if len(detail) > 30 else words, (20, None), gap=0)

    def cell(part: str, place: QRectF, look: Look) -> Sprite:
        return Sprite(f"finale:{part}:{seat}", place, look, OVERLAY + 3)

    points = Label(table.wording.score(score), BODY, palette.RED if rank == 1 else palette.INK, Face.ROUND, RIGHT)
    sprites = [
        Sprite(f"finale:line:{seat}", line, Patch(score_ground(rank), radius=8), OVERLAY + 2),
        cell("rank", number, Label(str(rank), LARGE, palette.FAINT_INK, Face.ROUND)),
        cell("face", face, Portrait(table.player(seat))),
        cell("name", name if detail else words, Label(table.names[seat], BODY, palette.INK, align=LEFT)),
        cell("detail", under, Label(detail, TINY + 1, palette.FAINT_INK, Face.PLAIN, LEFT)),
        cell("score", total, points),
    ]
    return [*sprites, cell("emblem", picture, emblem)] if emblem else sprites
