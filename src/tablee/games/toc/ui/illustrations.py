"""The pictures in the rules of TOC. Most are a close-up of red's arm of the board, pointing right."""

from collections.abc import Sequence
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tablee.games.toc.rules.box import Place
from tablee.games.toc.ui.board import Board
from tablee.games.toc.ui.geometry import Geometry
from tablee.games.toc.ui.looks import Card, Doom, Pawn
from tablee.games.toc.ui.plan import BOOK_PLAN
from tablee.ui.stage.look import Look
from tablee.ui.stage.marks import Tick
from tablee.ui.style import palette
from tablee.ui.style.fonts import SMALL, Face
from tablee.ui.style.painting import around, disc, pen, write
from tablee.ui.table.illustration import CANVAS, Illustration, Piece, at
from tablee.ui.table.illustration_marks import arrow, someone

COLOURS = ("red", "blue", "green", "yellow")
CLOSE_UP = Geometry(BOOK_PLAN, nearest=1, box=at(-22, 88, 540))


@frozen
class Arm(Look):
    """Only what shows of the board, which would be slow to paint whole at this size."""

    elevation: ClassVar[float] = 3

    def paint(self, painter: QPainter, box: QRectF) -> None:
        Board(BOOK_PLAN, COLOURS, CLOSE_UP.nearest).paint(painter, CLOSE_UP.box.translated(box.topLeft()))


@frozen
class StepNumber(Look):
    number: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        disc(painter, box, palette.GLOW, pen(palette.INK, 1.5))
        write(painter, box, str(self.number), Face.ROUND, SMALL, palette.INK)


def _pawn(colour: str, place: Place) -> Piece:
    return Pawn(colour), CLOSE_UP.hole(place, pawn=0, size=0.92)


def _steps(path: Sequence[Place]) -> list[Piece]:
    return [(StepNumber(number), CLOSE_UP.hole(place, pawn=0, size=0.72)) for number, place in enumerate(path, 1)]


def _card(card: str, *, y: float = 88, allowed: bool | None = None) -> list[Piece]:
    place = at(294, y, 58, 82)
    pieces: list[Piece] = [(Card(card), place)]
    if allowed is not None:
        pieces.append((Tick(allowed), around(place.bottomRight() - QPointF(5, 7), 28)))
    return pieces


def _partners() -> list[Piece]:
    board = Geometry(BOOK_PLAN, nearest=1, box=at(170, 108, 204))
    places = {"red": (6, 22), "blue": (15, 37), "green": (30, 49), "yellow": (11, 55)}
    pawns = [
        (Pawn(colour), board.hole(place, pawn=0, size=1.2)) for colour, squares in places.items() for place in squares
    ]
    return [
        (Board(BOOK_PLAN, COLOURS, board.nearest), board.box),
        *pawns,
        (someone("green"), at(36, 108, 56)),
        (someone("red"), at(304, 108, 56)),
        arrow((60, 40), (296, 70), bend=22),
        arrow((280, 176), (44, 146), bend=22),
        (Card(None), at(36, 42, 38, 54)),
        (Card("K"), at(304, 176, 38, 54)),
    ]


def _base() -> list[Piece]:
    return [
        (Arm(), CANVAS),
        _pawn("blue", 56),
        *_steps((57, 58, 59)),
        _pawn("red", 0),
        (Tick(allowed=False), around(CLOSE_UP.point(place=0, pawn=0) + QPointF(20, 16), 24)),
        *_card("5", allowed=False),
    ]


def _short_cut() -> list[Piece]:
    return [
        (Arm(), CANVAS),
        _pawn("red", 0),
        *_steps((59, 58, 57, 56)),
        arrow((226, 14), (152, 14)),
        *_card("4"),
    ]


def _seven() -> list[Piece]:
    pieces: list[Piece] = [(Arm(), CANVAS), _pawn("red", 53), _pawn("red", 2)]
    victims = {55: "blue", 4: "green"}
    for number, square in enumerate((54, 55, 56, 57, 3, 4, 5), 1):
        place = CLOSE_UP.hole(square, pawn=0, size=0.72)
        if square in victims:
            pieces += [_pawn(victims[square], square), (Doom(), CLOSE_UP.hole(square, pawn=0, size=0.8))]
            place.translate(0, 25 if place.top() > CLOSE_UP.box.center().y() else -25)
        pieces.append((StepNumber(number), place))
    return [*pieces, *_card("7")]


def _garage() -> list[Piece]:
    return [
        (Arm(), CANVAS),
        _pawn("red", 57),
        _pawn("red", "g4"),
        *_steps((58, 59, "g1", "g2", "g3")),
        *_card("5", y=56, allowed=True),
        *_card("6", y=158, allowed=False),
    ]


ILLUSTRATIONS: dict[str, Illustration] = {
    "partners": _partners,
    "base": _base,
    "short-cut": _short_cut,
    "seven": _seven,
    "garage": _garage,
}
