"""The table once all are served: the column of themes, with every slate around it."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.readout import rack_text, slate_text
from tablee.games.toque.text.wording import numbered_theme, theme_title, tile_text
from tablee.games.toque.ui.cards import ROOM_FOR_FLAVOUR, CardBack, NumberedTheme, ThemeFace
from tablee.games.toque.ui.fitting import WholeLabel, listed_within
from tablee.games.toque.ui.looks import ServedMenu
from tablee.rules.contract import clockwise
from tablee.text.language import NO_BREAK, _
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Artwork, NamePlate, Slate
from tablee.ui.stage.sprites import BOARD, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, SMALL, TINY, Face, enlarged
from tablee.ui.style.painting import LEFT, around, band, inset
from tablee.ui.table.table import Table

COLUMN_WIDTH = 316
STRIP_HEIGHT = 62
MARGIN = 10
GAP = 8
TALLEST_SLATE = 340
HEAD = 40
FOOT = 32
DOCK = 50


def _stack(box: QRectF, count: int, *, tallest: float, gap: float) -> list[QRectF]:
    height = min(tallest, (box.height() + gap) / count - gap)
    offsets = ((index - (count - 1) / 2) * (height + gap) for index in range(count))
    return [around(box.center() + QPointF(0, offset), box.width(), height) for offset in offsets]


def _not_used(tiles: str) -> str:
    return _("Not used: {tiles}", tiles=tiles)


class DiningRoom:
    shows_ballots = True  # face down, as they are cast

    def __init__(self, table: Table[ToqueView], view: ToqueView) -> None:
        self.table = table
        self.view = view
        # Slates stay in their places from one voter to the next.
        me, *rivals = clockwise(table.client.first_seat, view.players)
        self.order = [*rivals, me]
        self._lay_out()

    def _lay_out(self) -> None:
        view = self.view
        *rivals, me = self.order
        stage = self.table.stage
        room = around(stage.center(), min(stage.width(), 1500) - 2 * MARGIN, stage.height() - 2 * MARGIN)
        self.strip = band(room, -STRIP_HEIGHT + 8, STRIP_HEIGHT - 8)
        room.setBottom(room.bottom() - STRIP_HEIGHT)
        side = (room.width() - COLUMN_WIDTH) / 2 - 14
        left = QRectF(room.left(), room.top(), side, room.height())
        on_left = view.players // 2
        on_right = (view.players + 1) // 2
        height = min(TALLEST_SLATE, (room.height() + GAP) / on_right - GAP)
        # Clockwise from the first person's slate, at the bottom left.
        places = _stack(left, on_left, tallest=height, gap=GAP)[::-1]
        places += _stack(left.translated(room.width() - side, 0), on_right, tallest=height, gap=GAP)
        self.slates = dict(zip([me, *rivals], places, strict=True))
        self.cards = _stack(around(room.center(), COLUMN_WIDTH, room.height()), len(view.column), tallest=124, gap=GAP)

    def surface(self, cook: int) -> QRectF:
        return self.slates[cook].adjusted(12, 10, -12, -11)

    def dock(self, cook: int) -> QRectF:
        """Where the one token that matters lies: the viewer's vote, and then the cook's answer."""
        surface = self.surface(cook)
        return around(QPointF(surface.right() - DOCK / 2 - 4, surface.center().y() + 6), DOCK - 4)

    def token_home(self, number: int) -> QRectF:
        return NumberedTheme.token_place(self.cards[number - 1])

    def button_place(self) -> QRectF:
        return around(self.strip.center(), 240, 50)

    def corner(self, cook: int) -> QRectF:
        surface = self.surface(cook)
        return QRectF(surface.right() - DOCK - 4, surface.top(), DOCK, HEAD - 4)

    def star_place(self, cook: int) -> QRectF:
        """Of the stars that a slate has won. Until the vote is over, the viewer's own lies in the corner."""
        return around(band(self.surface(cook), -FOOT, FOOT).topLeft() + QPointF(20, FOOT / 2), FOOT)

    def own_star_place(self, cook: int) -> QRectF:
        return around(self.corner(cook).center() + QPointF(0, 3), 44)

    def ballot_place(self, cook: int, voter: int) -> QRectF:
        later = [seat for seat in self.order[self.order.index(voter) + 1 :] if seat != cook]
        pitch = 36 if self.view.players > 4 else 44
        corner = self.corner(cook)
        return around(QPointF(corner.left() - pitch * (len(later) + 0.6), corner.center().y() + 1), pitch - 5)

    def slate(self, cook: int, total: int, *, covered: bool = False, foot: Label | None = None) -> list[Sprite]:
        surface = self.surface(cook)
        menu = self.view.menus[cook]
        plate = NamePlate(self.table.player(cook, self.view), self.table.wording.score(total))
        sprites = [
            Sprite(
                f"slate:{cook}",
                self.slates[cook],
                Slate(9),
                BOARD,
                tip=_("A served menu. Each right vote on it gives a point to the voter, and one to its cook."),
                name="" if covered else slate_text(self.view, cook, self.table.names),
            ),
            Sprite(f"name:{cook}", QRectF(surface.left(), surface.top() + 2, 186, HEAD - 6), plate),
        ]
        if covered or menu is None:
            cloche = around(surface.center() + QPointF(0, 16), 120)
            return [*sprites, Sprite(f"cloche:{cook}", cloche, Artwork("cloche"))]
        body = surface.adjusted(0, HEAD, -DOCK - 6, -FOOT)
        largest = enlarged(HEADING - 2 if self.view.players > 4 else HEADING + 2)
        if self.table.is_onlooking:  # and read from across the room
            largest = round(largest * 1.25)
        served = Sprite(f"menu:{cook}", body, ServedMenu(menu, self.view.lexicon, largest))
        return [*sprites, served, self._foot(cook, foot)]

    def _foot(self, cook: int, label: Label | None) -> Sprite:
        """The label if there is one, and otherwise the tiles that the cook did not use."""
        place = band(self.surface(cook), -FOOT, FOOT)
        if label:
            return Sprite(f"foot:{cook}", inset(place, 62, 0), label)
        return self._unused(cook, inset(place, 4, 0), TINY + 1 if self.view.players > 4 else SMALL)

    def question(self, cook: int, label: Label) -> list[Sprite]:
        """What changes on a slate while a token hovers over it."""
        return [self._foot(cook, label)]

    def _unused(self, cook: int, place: QRectF, size: int) -> Sprite:
        words = [tile_text(tile, self.view.lexicon).replace(" ", NO_BREAK) for tile in self.view.unused(cook)]
        text = listed_within(words, _not_used, Face.PLAIN, place) if words else ""
        tip = "" if all(word in text for word in words) else rack_text(self.view, cook)
        return Sprite(f"foot:{cook}", place, Label(text, size, palette.PARCHMENT, Face.PLAIN, LEFT), tip=tip)

    def answer(self, cook: int) -> Label:
        title = theme_title(self.view.themes[cook] or "", self.view.lexicon)
        return WholeLabel(title, HEADING - 3, palette.BRASS, Face.CHALK)

    def card(self, number: int, *, face_up: bool = True, tag: str = "") -> Sprite:
        place = self.cards[number - 1]
        if not face_up:
            return Sprite(f"theme:{number}", place, CardBack(), origin=self.table.stage.center())
        face = ThemeFace.of(self.view.column[number - 1], self.view.lexicon)
        look, tip = self._card_look(number, face, tag)
        return Sprite(f"theme:{number}", place, look, BOARD, side="up", tip=tip, name=self.theme_name(number))

    def _card_look(self, number: int, face: ThemeFace, tag: str) -> tuple[Look, str]:
        """With its tip."""
        tip = _("A theme on the table. Each was cooked for by one cook, unless it is an intruder.")
        shows_flavour = self.cards[0].height() >= ROOM_FOR_FLAVOUR
        return NumberedTheme(number, face, tag), tip if shows_flavour else f"{face.flavour}\n{tip}".strip()

    def theme_name(self, number: int) -> str:
        return numbered_theme(number, self.view.column[number - 1], self.view.lexicon)

    def round_label(self) -> Sprite:
        words = _("Round {round} of {rounds}", round=self.view.round, rounds=self.view.rounds)
        place = QRectF(self.strip.left() + 8, self.strip.top(), 170, self.strip.height())
        return Sprite("round", place, Label(words, BODY + 2, face=Face.CHALK, align=LEFT))
