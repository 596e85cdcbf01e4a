"""The pictures in the rules of Pîc Assiettes."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.pic.rules.box import BROKEN, WASH
from tablee.games.pic.ui.looks import Bubbles, Cloth, Height, Plate, SpecialTile, WaiterCard, on_cloth, tile_look
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Patch
from tablee.ui.stage.marks import Tick
from tablee.ui.style import palette
from tablee.ui.style.fonts import LARGE, TITLE, Face
from tablee.ui.style.painting import around, row
from tablee.ui.table.illustration import Illustration, Piece, at
from tablee.ui.table.illustration_marks import arrow

SQUARES = 4
CLOTH = QRectF(4, -50, 332, 264)  # its far row is out of the picture
PLATE_WIDTH = 52
PLATE_HEIGHT = 30
PLATE_RISE = 5.5
Piles = dict[tuple[int, int], str]  # by column and row, bottom plate first


def _plate_place(foot: QPointF, level: int) -> QRectF:
    return around(foot - QPointF(0, level * PLATE_RISE), PLATE_WIDTH, PLATE_HEIGHT)


def _pile(foot: QPointF, colours: str, *, planned: bool = False) -> list[Piece]:
    plates = [(Plate(colour), _plate_place(foot, level)) for level, colour in enumerate(colours)]
    return [*plates, (Height(len(colours), planned), around(foot + QPointF(23, 8), 23))]


def _foot(square: tuple[int, int]) -> QPointF:
    return on_cloth(CLOTH, SQUARES, square[0] + 0.47, square[1] + 0.62)


def _outline(square: tuple[int, int]) -> Piece:
    centre = on_cloth(CLOTH, SQUARES, square[0] + 0.5, square[1] + 0.5)
    return Patch(palette.faded(palette.GLOW, 0.6), palette.INK, radius=9, dashed=True), around(centre, 62, 52)


def _table() -> list[Piece]:
    market = row(QPointF(140, 66), count=5, width=42, height=42, gap=6)
    rack = row(QPointF(216, 170), count=5, width=40, height=40, gap=4)
    return [
        (Patch(), at(140, 54, 252, 84)),
        (Label(_("Market"), LARGE, face=Face.CHALK), at(140, 28, 200, 24)),
        *zip(map(tile_look, "GYYP" + BROKEN), market, strict=True),
        (Artwork("bag"), at(302, 56, 62)),
        (WaiterCard("R"), at(50, 160, 72, 86)),
        (Patch(palette.faded(palette.DARK_WALNUT, 0.7), palette.OAK), at(216, 170, 230, 58)),
        *zip(map(tile_look, "RRRB" + WASH), rack, strict=True),
        arrow((216, 104), (216, 132)),
    ]


def _line() -> list[Piece]:
    covered: Piles = {(0, 3): "", (1, 2): "GB", (2, 1): "Y"}
    others: Piles = {(0, 1): "P", (3, 2): "BYG"}
    return [
        (Cloth(SQUARES), CLOTH),
        *map(_outline, covered),
        *(piece for square, pile in others.items() for piece in _pile(_foot(square), pile)),
        *(piece for square, pile in covered.items() for piece in _pile(_foot(square), pile + "R", planned=True)),
        (Tick(allowed=True), at(304, 32, 40)),
    ]


def _too_short() -> list[Piece]:
    piles: Piles = {(2, 3): "YGB", (3, 3): "P", (0, 2): "G"}
    line = [(1, 3), (2, 3), (3, 3)]
    held = [_foot(square) - QPointF(0, 122) for square in line]
    return [
        (Cloth(SQUARES), CLOTH),
        *map(_outline, line),
        *(piece for square, pile in piles.items() for piece in _pile(_foot(square), pile)),
        (Patch(palette.DARK_WALNUT, palette.OAK), around(held[1], 212, 62)),
        *((Plate("R"), around(centre, 46)) for centre in held),
        *(arrow((centre.x(), centre.y() + 40), (centre.x(), centre.y() + 80)) for centre in held[::2]),
        (Tick(allowed=False), around(held[1] + QPointF(0, 61), 44)),
    ]


def _specials() -> list[Piece]:
    pieces: list[Piece] = []
    for tile, y in ((WASH, 58), (BROKEN, 162)):
        pieces += [
            (Patch(), at(170, y, 320, 94)),
            (SpecialTile(tile), at(54, y, 62)),
            *_pile(QPointF(136, y + 8), "GRB"),
            arrow((182, y), (218, y)),
        ]
    return [
        *pieces,
        (Bubbles(), at(272, 58, 76, 68)),
        *_pile(QPointF(262, 182), "GR"),
        (Plate("B", shard=-1), at(272, 142, PLATE_WIDTH, PLATE_HEIGHT)),
        (Plate("B", shard=1), at(286, 138, PLATE_WIDTH, PLATE_HEIGHT)),
    ]


def _count() -> list[Piece]:
    pieces: list[Piece] = []
    for piles, y in ((("GBYR", "BR"), 58), (("RRB",), 162)):
        total = Label(f"= {sum(map(len, piles))}", TITLE, palette.GLOW, Face.ROUND)
        pieces += [(Patch(), at(170, y, 320, 94)), (WaiterCard(piles[0][-1]), at(54, y, 62, 74))]
        places = row(QPointF(170, y + 10), len(piles), width=PLATE_WIDTH, height=0, gap=22)
        for pile, place in zip(piles, places, strict=True):
            pieces += _pile(place.center(), pile)
        pieces.append((total, at(286, y, 70, 44)))
    return pieces


ILLUSTRATIONS: dict[str, Illustration] = {
    "table": _table,
    "line": _line,
    "too-short": _too_short,
    "specials": _specials,
    "count": _count,
}
