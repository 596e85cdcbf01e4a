"""Lays words out in centred lines, as large as their box allows."""

from collections.abc import Sequence
from enum import Enum, auto
from math import inf

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.grammar import shown_word
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.ui.fitting import SMALLEST, shortened
from tablee.text.language import typeset
from tablee.ui.style.fonts import BODY, SMALL, TINY, Face, text_width
from tablee.ui.style.painting import around

NARROWEST = 30  # a magnet that still shows a letter or two
CLOSING_MARKS = (",", "?", "!", ":")  # which never start a line
OPEN_GAP = 1.35  # the width of an empty gap that can be clicked, in font sizes


def _padding(size: int) -> float:
    return size * 1.1 if size > SMALL else 9


def magnet_width(word: str, size: int) -> float:
    return text_width(word, Face.STRONG, size) + _padding(size)


def word_on_magnet(word: str, size: int, width: float) -> str:
    return shortened(word, Face.STRONG, size, width - _padding(size))


def magnet_height(size: int) -> float:
    return size * 2.0 if size > SMALL else size + 8


def _line_height(size: int, *, editable: bool) -> float:
    """A served menu is only read, so its magnets give their room to their words."""
    return magnet_height(size) if editable or size <= SMALL else size * 1.6


def grip_width(size: int) -> float:
    return size * 0.8


@frozen
class Spot:
    """A magnet, or the gap before it."""

    dish: int
    index: int
    text: str
    rect: QRectF
    tile: str | None = None


@frozen
class Flow:
    size: int
    lines: Sequence[Sequence[Spot]]
    spacing: float
    bottom: float
    fits: bool

    def magnets(self) -> list[Spot]:
        return [spot for line in self.lines for spot in line if spot.tile]

    def rules(self) -> list[QRectF]:
        """A short stroke between two dishes, so that a dish on two lines is not taken for two."""
        starts = (line for line in self.lines[1:] if line[0].index == 0)
        middles = ((line[0].rect.topLeft() + line[-1].rect.topRight()) / 2 for line in starts)
        return [around(middle - QPointF(0, self.spacing / 2), 3 * self.size, 2) for middle in middles]

    def gaps(self) -> list[Spot]:
        return [spot for line in self.lines for spot in line if not spot.tile]


class _Lines(Enum):
    UNWRAPPED = auto()
    WRAPPED = auto()
    RUN_ON = auto()


def flow_menu(menu: Menu, lexicon: Lexicon, box: QRectF, largest: int, *, editable: bool = False) -> Flow:
    """One dish a line if that stays readable; a served menu may otherwise run its dishes on."""
    smallest = SMALLEST if editable else min(largest, SMALL)
    unwrapped_from = 1 + max(SMALL + 1, int(largest * (0.72 if editable else 0.82)))
    attempts = [(size, _Lines.UNWRAPPED) for size in range(largest, unwrapped_from - 1, -1)]
    wrapped_from = min(largest, unwrapped_from - 1) if editable else largest
    attempts += [(size, _Lines.WRAPPED) for size in range(wrapped_from, smallest - 1, -1)]
    if not editable:
        attempts += [(size, _Lines.RUN_ON) for size in range(min(largest, BODY), TINY - 1, -1)]
    for size, manner in attempts:
        run_on = manner is _Lines.RUN_ON
        lines = _break_lines(menu, lexicon, box.width(), size, editable=editable, run_on=run_on)
        spacing = size * (0.6 if editable else 0.35) if size > SMALL else 3
        pitch = _line_height(size, editable=editable) + spacing
        room_for_a_new_dish = editable and size > TINY
        wraps_needlessly = manner is _Lines.UNWRAPPED and len(lines) > len(menu.dishes)
        rows = len(lines) + 1 if room_for_a_new_dish else len(lines)
        height = rows * pitch - spacing
        fits = height <= box.height() and all(_width(line) <= box.width() for line in lines)
        if fits and not wraps_needlessly:
            break
    top = box.center().y() - height / 2
    for number, line in enumerate(lines):
        left = box.center().x() - _width(line) / 2
        for spot in line:
            spot.rect.moveTo(left, top + number * pitch)
            left += spot.rect.width()
    return Flow(size, lines, spacing, top + len(lines) * pitch, fits)


def _width(spots: Sequence[Spot]) -> float:
    return sum(spot.rect.width() for spot in spots)


def _break_lines(
    menu: Menu, lexicon: Lexicon, width: float, size: int, *, editable: bool, run_on: bool
) -> list[list[Spot]]:
    lines: list[list[Spot]] = []
    height = _line_height(size, editable=editable)
    grip = grip_width(size) if editable else 0
    least_gap = size * (OPEN_GAP if editable else 0.3)
    for number, dish in enumerate(menu.dishes):
        groups: list[list[Spot]] = []  # chalk stays with the magnet that it leads to, and a mark with the one before
        for index, link in enumerate(dish.links):
            follows_a_dish = run_on and number > 0 and index == 0
            chalk = typeset(f"· {link}".strip() if follows_a_dish else link, lexicon.lang)
            chalk_width = text_width(chalk, Face.CHALK, size + 1) + size * 0.8 if chalk else 0
            gap = Spot(number, index, chalk, QRectF(0, 0, max(least_gap, chalk_width), height))
            if index == len(dish.magnets):
                groups[-1].append(gap)
                continue
            word = typeset(shown_word(dish, index, lexicon), lexicon.lang)
            rect = QRectF(0, 0, magnet_width(word, size) + grip, height)
            if follows_a_dish and not link:
                lines[-1].append(gap)
                gap = Spot(number, index, "", QRectF(0, 0, 0, height))
            magnet = Spot(number, index, word, rect, dish.magnets[index].tile)
            if groups and link.startswith(CLOSING_MARKS):
                groups[-1].append(gap)
                groups.append([magnet])
            else:
                groups.append([gap, magnet])
        for index, group in enumerate(groups):
            takes_own_line = index == 0 and not run_on
            if not lines or takes_own_line or _width(lines[-1] + group) > width:
                lines.append([])
            lines[-1] += group
    return lines


def flow_rack(words: Sequence[str], box: QRectF, largest: int, most_in_line: int = 12) -> tuple[int, list[QRectF]]:
    """The font size, and a place for each magnet. Where the smallest size is too large, the widest are narrowed."""
    attempts = [(size, inf) for size in range(largest, TINY - 1, -1)]
    attempts += [(TINY, widest) for widest in range(int(box.width()), NARROWEST, -4)]
    for size, widest in attempts:
        gap = size * 0.6 if size > SMALL else 3
        rects = [QRectF(0, 0, min(widest, magnet_width(word, size)), magnet_height(size)) for word in words]
        lines = _rack_lines(rects, box.width(), gap, most_in_line, fills_holes=size == TINY)
        pitch = magnet_height(size) + gap
        if len(lines) * pitch - gap <= box.height() and all(rect.width() <= box.width() for rect in rects):
            break
    top = box.center().y() - (len(lines) * pitch - gap) / 2
    for number, line in enumerate(lines):
        left = box.center().x() - (sum(rect.width() + gap for rect in line) - gap) / 2
        for rect in line:
            rect.moveTo(left, top + number * pitch)
            left += rect.width() + gap
    return size, rects


def _rack_lines(
    rects: Sequence[QRectF], width: float, gap: float, most_in_line: int, fills_holes: bool
) -> list[list[QRectF]]:
    def has_room(line: list[QRectF], rect: QRectF) -> bool:
        return len(line) < most_in_line and sum(each.width() + gap for each in line) + rect.width() <= width

    lines: list[list[QRectF]] = []
    for rect in rects:
        open_lines = lines if fills_holes else lines[-1:]
        with_room = [line for line in open_lines if has_room(line, rect)]
        if with_room:
            with_room[0].append(rect)
        else:
            lines.append([rect])
    return lines
