"""The standings after a round, as a race."""

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.rules.voting import round_scores
from tablee.rules.contract import Result
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Player, Portrait, Slate
from tablee.ui.stage.sprites import BOARD, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, TITLE, Face
from tablee.ui.style.painting import LEFT, RIGHT, abreast, around, inset, rounded, stacked, write
from tablee.ui.table.table import Table

TALLEST_LINE = 92
NARROW = 500


@frozen
class Standing(Look):
    player: Player
    rank: int
    total: int
    gain: str
    longest: int  # the total that fills the bar

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size, side = (LARGE, 44) if box.width() < NARROW else (TITLE, min(68, box.height() - 8))
        rank, face, middle, gain, total = abreast(box, (size, side, None, 1.7 * size, 1.7 * size), gap=size / 3)
        name, bar = stacked(around(middle.center(), middle.width(), side), (side * 0.62, None), gap=2)
        write(painter, rank, str(self.rank), Face.ROUND, size, palette.GLOW if self.rank == 1 else palette.FAINT_CHALK)
        Portrait(self.player).paint(painter, around(face.center(), side))
        write(painter, name, self.player.name, Face.CHALK, size, palette.CHALK, LEFT)
        bar.setWidth(max(bar.height(), bar.width() * self.total / self.longest))
        rounded(painter, inset(bar, 0, 2), bar.height() / 2 - 2, palette.PIECE_COLOURS[self.player.colour])
        write(painter, gain, self.gain, Face.CHALK, round(size * 0.8), palette.BRASS, RIGHT)
        write(painter, total, str(self.total), Face.ROUND, size, palette.CHALK, RIGHT)

    def spoken(self) -> str:
        return f"{self.rank}. {self.player.name}, {self.total}"


def standings(table: Table[ToqueView], view: ToqueView, *, is_counted: bool) -> Frame:
    """Before the round's points are counted, or after."""
    gains = round_scores(list(filter(None, view.ballots)), range(view.players))
    before = tuple(total - gain for total, gain in zip(view.totals, gains, strict=True))
    totals = view.totals if is_counted else before
    whole = column(table.stage) if table.is_upright else around(table.stage.center(), 960, 660)
    whole = around(whole.center(), whole.width(), min(whole.height(), TALLEST_LINE * view.players + 150))
    slate, foot = stacked(whole, (None, 24), gap=6)
    head, body = stacked(inset(slate, 18 if table.is_upright else 44, 24), (50, None), gap=4)
    title = _("Standings after round {round} of {rounds}", round=view.round, rounds=view.rounds)
    sprites = [
        Sprite("standings", slate, Slate(9 if table.is_upright else 14), BOARD + 1),
        Sprite(
            "standings:title", head, Label(title, HEADING if table.is_upright else TITLE, palette.BRASS, Face.CHALK)
        ),
        Sprite("standings:go-on", foot, Label(table.how_to_skip, BODY, palette.PARCHMENT, Face.ITALIC)),
    ]
    ranks = table.ranking(view, Result(totals))
    for (cook, rank), line in zip(ranks.items(), stacked(body, [None] * view.players, gap=0), strict=True):
        look = Standing(table.player(cook), rank, totals[cook], f"+{gains[cook]}", longest=max(1, *view.totals))
        sprites.append(Sprite(f"standing:{cook}", line, look))
    return Frame(sprites, title, phase="standings" if is_counted else "")
