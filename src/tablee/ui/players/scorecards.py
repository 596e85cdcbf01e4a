"""The lines of a player's page."""

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablee.text.language import _, ngettext
from tablee.ui.stage.label import FocusRing
from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.emblems import portrait
from tablee.ui.style.fonts import BODY, LARGE, SMALL, TINY, Face
from tablee.ui.style.painting import LEFT, RIGHT, abreast, around, band, inset, rounded, write


def _bar(painter: QPainter, cell: QRectF, share: float, rest: str) -> None:
    bar = around(cell.center(), cell.width(), 12)
    rounded(painter, bar, 6, rest)
    if share:
        rounded(painter, QRectF(bar.left(), bar.top(), max(12, share * bar.width()), 12), 6, palette.RED)


@frozen(kw_only=True)
class WinsLine(Look):
    against: str
    played: int
    won: int
    best: str

    def _figures(self) -> str:
        if not self.played:
            return _("not yet")
        return ngettext("{count} win in {played}", "{count} wins in {played}", self.won, played=self.played)

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.against, self._figures(), self.best)))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        name, bar, figures, best = abreast(box, (92, None, 132, 84), gap=8)
        ink = palette.INK if self.played else palette.FAINT_INK
        write(painter, name, self.against, Face.STRONG, BODY, ink, LEFT)
        _bar(painter, bar, self.won / max(1, self.played), palette.PARCHMENT)
        write(painter, figures, self._figures(), Face.PLAIN, BODY, ink, LEFT)
        write(painter, best, self.best, Face.PLAIN, TINY + 1, palette.FAINT_INK, RIGHT)


@frozen(kw_only=True)
class RivalLine(Look):
    name: str
    face: str
    ahead: int
    behind: int

    def spoken(self) -> str:
        return _("{name}: {ahead} ahead, {behind} behind", name=self.name, ahead=self.ahead, behind=self.behind)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        score, bar, face, name = abreast(box, (92, None, box.height(), 216 - box.height()), gap=8)
        met = self.ahead + self.behind
        write(painter, score, f"{self.ahead} – {self.behind}", Face.ROUND, LARGE, palette.INK, LEFT)
        _bar(painter, bar, self.ahead / max(1, met), palette.SLATE if met else palette.PARCHMENT)
        portrait(painter, face, self.face, "")
        write(painter, name, self.name, Face.STRONG, BODY, palette.INK, LEFT)


@frozen(kw_only=True)
class PlaceCard(Look):
    """A player, among those who can be chosen."""

    name: str
    face: str
    is_chosen: bool
    is_focused: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rounded(painter, box, 10, palette.SLATE if self.is_chosen else palette.PARCHMENT)
        if self.is_focused:
            FocusRing().paint(painter, box)
        portrait(painter, around(band(box, 6, 46).center(), 46), self.face, "")
        ink = palette.CHALK if self.is_chosen else palette.INK
        write(painter, band(inset(box, 5, 0), -24, 20), self.name, Face.STRONG, SMALL, ink)
