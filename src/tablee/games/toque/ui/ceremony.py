"""The awards, handed out before the podium."""

from math import ceil
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.games.toque.rules.awards import Award, Merit, awards
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.wording import award_name, award_reason
from tablee.text.language import _, listed
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Paper, Player, Portrait
from tablee.ui.stage.sprites import Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, DISPLAY, HEADING, LARGE, SMALL, TITLE, Face
from tablee.ui.style.painting import around, art, inset, row, stacked, write
from tablee.ui.table.table import Table

PICTURES = {Merit.STARRED: "star", Merit.UNDERSTOOD: "bulb", Merit.GUESSER: "lens", Merit.MISREAD: "riddle"}
SMALL_CARD = 220


@frozen
class AwardCard(Look):
    elevation: ClassVar[float] = 4
    award: Award
    winners: tuple[Player, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        Paper().paint(painter, box)
        large, small = (LARGE, SMALL) if box.width() < SMALL_CARD else (HEADING + 4, LARGE)
        room = inset(box, 12, 14)
        shares = (room.height() * share for share in (0.27, 0.16, 0.24, 0.21, 0.12))
        picture, title, faces, names, reason = stacked(room, list(shares), gap=0)
        art(painter, around(picture.center(), picture.height()), f"awards/{PICTURES[self.award.merit]}")
        write(painter, title, award_name(self.award.merit), Face.SERIF, large, palette.RED)
        side = min(faces.height(), faces.width() / len(self.winners) - 3)
        for winner, place in zip(self.winners, row(faces.center(), len(self.winners), side, side, 3), strict=True):
            Portrait(winner).paint(painter, place)
        write(painter, names, self._names(), Face.STRONG, large - 3, palette.INK)
        write(painter, reason, award_reason(self.award), Face.ITALIC, small, palette.FAINT_INK)

    def _names(self) -> str:
        return listed(winner.name for winner in self.winners)

    def spoken(self) -> str:
        return f"{award_name(self.award.merit)}\n{self._names()}\n{award_reason(self.award)}"


def awards_at(table: Table[ToqueView]) -> list[Award]:
    client = table.client
    return awards(client.steps.all_heard(), (star.to for star in client.stars), len(client.setup.seats))


def ceremony(table: Table[ToqueView]) -> Frame:
    given = awards_at(table)
    upright = table.is_upright
    whole = column(table.stage) if upright else around(table.stage.center(), 1220, 560)
    head, body, foot = stacked(whole, (44 if upright else 84, None, 24), gap=8)
    title = _("The awards") if given else _("No awards: you are all as good as each other!")
    sprites = [
        Sprite("awards:title", head, Label(title, TITLE if upright else DISPLAY, palette.BRASS, Face.CHALK)),
        Sprite("awards:go-on", foot, Label(table.how_to_skip, BODY, palette.PARCHMENT, Face.ITALIC)),
    ]
    for index, (award, place) in enumerate(zip(given, _places(body, len(given), 2 if upright else 4), strict=True)):
        card = AwardCard(award, tuple(map(table.player, award.cooks)))
        below = place.center() + QPointF(0, 120)
        sprites.append(Sprite(f"award:{award.merit}", place, card, origin=below, delay=0.22 * index))
    return Frame(sprites, title, phase="awards")


def _places(box: QRectF, count: int, in_a_row: int) -> list[QRectF]:
    width = box.width() / in_a_row - 10
    rows = max(1, ceil(count / in_a_row))
    height = min(box.height() / rows - 8, width * 1.45)
    lines = stacked(around(box.center(), box.width(), rows * (height + 8)), [None] * rows, gap=0)
    counts = (min(in_a_row, count - number * in_a_row) for number in range(rows))
    return [
        place for line, some in zip(lines, counts, strict=True) for place in row(line.center(), some, width, height, 12)
    ]
