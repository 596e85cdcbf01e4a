"""Where things lie on the home screen, in stage units from its centre."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablee.registry import manifest_of
from tablee.ui.pages.boxes import BOX, BOX_MARGIN, CARD, SMALL_BOX
from tablee.ui.style.painting import abreast, around, band, row, stacked

BOXES_ABREAST = 4  # at their full size
WAYS_TO_PLAY = ("host", "join", "deal")
COMMANDS = ("open", "players", "settings", "about", "quit")
UPRIGHT = around(QPointF(), 464, 704)


@frozen(kw_only=True)
class HomePlaces:
    sign: QRectF
    motto: QRectF | None
    boxes: dict[str, QRectF]  # by game
    buttons: dict[str, QRectF]
    cards: list[QRectF]


def _at(across: float, down: float, width: float, height: float) -> QRectF:
    return around(QPointF(across, down), width, height)


def _buttons_of(game: str) -> list[str]:
    return [f"setup:{game}", f"rules:{game}", *([f"album:{game}"] if manifest_of(game).album else [])]


def wide_places(games: Sequence[str], cards: int) -> HomePlaces:
    size, middle, under = (SMALL_BOX, -80, 136) if cards else (BOX, 42, 304)
    narrowing = min(1, BOXES_ABREAST / len(games))
    size = QSizeF(size.width() * narrowing, size.height() - size.width() * (1 - narrowing))
    slots = row(QPointF(), len(games), BOX.width() * narrowing, 1, 2 * BOX_MARGIN * narrowing)
    boxes = {}
    buttons = {"more": _at(580, 262, 92, 38)}
    buttons |= zip(WAYS_TO_PLAY, abreast(_at(-386, -316, 486, 38), (None, 132, None), gap=6), strict=True)
    buttons |= zip(COMMANDS, abreast(_at(386, -316, 486, 38), (None, None, 102, 96, 84), gap=4), strict=True)
    for game, slot in zip(games, slots, strict=True):
        across = slot.center().x()
        boxes[game] = _at(across, middle, size.width(), size.height())
        names = _buttons_of(game)
        whole, widths = (322, (None, 82, 112)) if len(names) > 2 else (size.width(), (None, 108))
        shelf = abreast(
            _at(across, under, whole * narrowing, 36), [each and each * narrowing for each in widths], gap=4
        )
        buttons |= zip(names, shelf, strict=True)
    return HomePlaces(
        sign=_at(0, -318, 230, 66) if cards else _at(0, -292, 270, 84),
        motto=None if cards else _at(0, -220, 700, 30),
        boxes=boxes,
        buttons=buttons,
        cards=row(QPointF(0, 262), cards, CARD.width(), CARD.height(), 2 * BOX_MARGIN),
    )


def upright_places(games: Sequence[str], cards: int) -> HomePlaces:
    """The boxes lie two by two, or in one row if there are games to continue."""
    heights = (50, 36, 36, 200 if cards else None, None if cards else 0)
    sign, ways, commands, shelf, below = stacked(UPRIGHT, heights, gap=6)
    sign = around(sign.center(), 150, sign.height())
    buttons = {"more": _at(0, UPRIGHT.bottom() - 16, 92, 32)}
    buttons |= zip(WAYS_TO_PLAY, abreast(ways, (None, 122, None), gap=4), strict=True)
    buttons |= zip(COMMANDS, abreast(commands, (None, None, 98, None, 76), gap=4), strict=True)
    lines = [games] if cards else [games[: len(games) // 2], games[len(games) // 2 :]]
    boxes = {}
    for some, line in zip(lines, stacked(shelf, [None] * len(lines), gap=10), strict=True):
        for game, cell in zip(some, abreast(line, [None] * len(some), gap=10), strict=True):
            lid, foot = stacked(cell, (None, 72 if cards else 34), gap=8)
            boxes[game] = around(lid.center(), min(lid.width(), lid.height() * 0.84), lid.height())
            places = (stacked if cards else abreast)(foot, (None, None), gap=4)
            places.append(around(band(lid, -54, 32).center(), 104, 32))  # with no room below, it lies on the lid
            buttons |= zip(_buttons_of(game), places, strict=False)
    card_lines = stacked(below.adjusted(0, 4, 0, -36), (None, None), gap=8)
    slots = [around(slot.center(), 208, 154) for line in card_lines for slot in abreast(line, (None, None), gap=12)]
    return HomePlaces(sign=sign, motto=None, boxes=boxes, buttons=buttons, cards=slots[:cards])
