"""The pictures in the rules of Boursicocotte."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.boursicocotte.rules.box import ANIMALS, WORTH
from tablee.games.boursicocotte.rules.engine import FAMILY
from tablee.games.boursicocotte.text.wording import animal_name
from tablee.games.boursicocotte.ui.looks import AnimalCard, Banknote, Bubble, EmptyPen, Families, Pasture, Pen, Stall
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Patch
from tablee.ui.stage.marks import Tick
from tablee.ui.style import palette
from tablee.ui.style.fonts import HEADING, LARGE, SMALL, TITLE, Face
from tablee.ui.style.painting import around, band, row
from tablee.ui.table.illustration import Illustration, Piece, at
from tablee.ui.table.illustration_marks import arrow, someone


def _figures(text: str, place: QRectF, size: int = HEADING, colour: str = palette.GLOW) -> Piece:
    return Label(text, size, colour, Face.ROUND), place


def _animal(animal: str, x: float, y: float) -> Piece:
    return AnimalCard(animal, animal_name(animal)), at(x, y, 86, 120)


def _families() -> list[Piece]:
    pieces: list[Piece] = [(Pasture(lit=False), at(170, 80, 324, 146))]
    places = [place for y in (38, 102) for place in row(QPointF(170, y), count=5, width=44, height=44, gap=17)]
    for animal, place in zip(ANIMALS, places, strict=True):
        pieces += [
            (Families((animal,)), place),
            _figures(str(WORTH[animal]), band(place, 44, 18), SMALL, palette.WHITE),
        ]
    notes = (Banknote(0, copies=2), Banknote(10, copies=4), Banknote(50))
    return [
        *pieces,
        (Artwork("purse"), at(40, 186, 48)),
        *zip(notes, row(QPointF(200, 186), count=3, width=72, height=42, gap=14), strict=True),
    ]


def _auction() -> list[Piece]:
    pieces: list[Piece] = [(Stall(), at(90, 110, 156, 192)), _animal("cow", 90, 116)]
    for colour, bid, y in (("blue", 10, 44), ("green", 30, 110), ("yellow", 60, 176)):
        pieces += [
            (someone(colour), at(212, y + 6, 48)),
            (Bubble(str(bid), strong=bid == 60, from_above=False), at(274, y - 10, 76, 42)),
        ]
    return pieces


def _no_change() -> list[Piece]:
    return [
        (Patch(), at(170, 110, 320, 200)),
        (Artwork("gavel"), at(140, 42, 44)),
        _figures("60", at(196, 42, 60, 40), TITLE),
        (someone("yellow"), at(48, 132, 56)),
        (someone("red"), at(292, 132, 56)),
        arrow((84, 104), (256, 104)),
        *((Banknote(50), place) for place in row(QPointF(166, 102), count=2, width=58, height=36, gap=6)),
        arrow((256, 166), (84, 166)),
        (Banknote(10, copies=4), at(172, 166, 58, 36)),
        (Tick(allowed=False), at(143, 182, 28)),
    ]


def _trade() -> list[Piece]:
    return [
        (Patch(), at(170, 110, 320, 200)),
        (someone("red"), at(48, 60, 56)),
        (someone("blue"), at(292, 60, 56)),
        arrow((84, 38), (256, 38)),
        *zip(map(Banknote, (50, 10)), row(QPointF(166, 38), count=2, width=52, height=32, gap=4), strict=True),
        arrow((256, 84), (84, 84)),
        *zip(map(Banknote, (50, 0)), row(QPointF(174, 84), count=2, width=52, height=32, gap=4), strict=True),
        (Pen("pig", 2), at(56, 158, 68, 76)),
        (Tick(allowed=True), at(88, 124, 24)),
        arrow((244, 158), (102, 158)),
        (Families(("pig",)), at(176, 156, 56)),
        (EmptyPen("pig"), at(284, 158, 68, 76)),
    ]


def _score() -> list[Piece]:
    counts = {"cow": FAMILY, "cat": FAMILY, "pig": FAMILY - 1}
    pieces: list[Piece] = [(Pasture(lit=False), at(170, 80, 324, 146))]
    places = row(QPointF(170, 68), count=3, width=80, height=88, gap=20)
    for (animal, count), place in zip(counts.items(), places, strict=True):
        whole = count == FAMILY
        pieces += [
            (Pen(animal, count), place),
            (Tick(whole), around(place.topRight() + QPointF(-3, 5), 24)),
            _figures(str(WORTH[animal] if whole else 0), band(place, 92, 26), LARGE, palette.WHITE),
        ]
    cows = WORTH["cow"]
    cats = WORTH["cat"]
    return [
        *pieces,
        (Patch(), at(170, 186, 324, 48)),
        _figures(f"({cows} + {cats}) × 2 = {(cows + cats) * 2}", at(170, 186, 310, 40)),
    ]


ILLUSTRATIONS: dict[str, Illustration] = {
    "families": _families,
    "auction": _auction,
    "no-change": _no_change,
    "trade": _trade,
    "score": _score,
}
