"""The dining room, upright: a slate to a line, and the themes with their tokens under the thumb."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.readout import rack_text, slate_text
from tablee.games.toque.ui.cards import SmallTheme, ThemeFace
from tablee.games.toque.ui.dining import DiningRoom
from tablee.games.toque.ui.looks import ServedMenu
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Artwork, Portrait, Slate
from tablee.ui.stage.sprites import BOARD, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, SMALL, TINY, Face, enlarged
from tablee.ui.style.painting import LEFT, abreast, around, band, inset, stacked
from tablee.ui.table.table import Table

COOK_WIDTH = 68
STAR = 30
TOKEN = 38
STRIP_HEIGHT = 44
FOOT = 17
TALL_SLATE = 92  # from which it also lists the tiles that were not used


def dining_room(table: Table[ToqueView], view: ToqueView) -> DiningRoom:
    return (UprightDiningRoom if table.is_upright else DiningRoom)(table, view)


class UprightDiningRoom(DiningRoom):
    shows_ballots = False

    def _lay_out(self) -> None:
        whole = column(self.table.stage)
        lines = ceil(len(self.view.column) / 2)
        card_height = 44 if whole.height() / self.view.players < 110 else 54
        if lines * self.view.players > 18 and whole.height() < 600:
            card_height = 36
        slates, themes, self.strip = stacked(whole, (None, lines * (card_height + 3) - 3, STRIP_HEIGHT), gap=5)
        self.seat_slates(slates)
        places = [
            card for line in stacked(themes, [None] * lines, gap=3) for card in abreast(line, (None, None), gap=4)
        ]
        self.cards = places[: len(self.view.column)]

    def seat_slates(self, box: QRectF) -> None:
        self.slates = dict(zip(self.order, stacked(box, [None] * len(self.order), gap=3), strict=True))

    def surface(self, cook: int) -> QRectF:
        return self.slates[cook].adjusted(5, 4, -5, -5)

    def dock(self, cook: int) -> QRectF:
        surface = self.surface(cook)
        return around(QPointF(surface.right() - TOKEN / 2 - 2, surface.center().y() - 1), TOKEN)

    def token_home(self, number: int) -> QRectF:
        return SmallTheme.token_place(self.cards[number - 1])

    def _face_place(self, cook: int) -> QRectF:
        """With room for a star on its right."""
        surface = self.surface(cook)
        side = min(COOK_WIDTH - STAR, surface.height() - 15)
        return around(QPointF(surface.left() + (COOK_WIDTH - STAR) / 2 + 1, surface.center().y() - 7), side)

    def star_place(self, cook: int) -> QRectF:
        centre = QPointF(self.surface(cook).left() + COOK_WIDTH - STAR / 2, self._face_place(cook).center().y())
        return around(centre, STAR)

    def own_star_place(self, cook: int) -> QRectF:
        return self.star_place(cook)

    def button_place(self) -> QRectF:
        return self.strip.adjusted(self.strip.width() - 190, 0, 0, 0)

    def slate(self, cook: int, total: int, *, covered: bool = False, foot: Label | None = None) -> list[Sprite]:
        view = self.view
        who, body, _dock = abreast(self.surface(cook), (COOK_WIDTH, None, TOKEN + 2), gap=2)
        face = self._face_place(cook)
        words = "" if covered else slate_text(view, cook, self.table.names)
        name = Label(self.table.names[cook], TINY, palette.CHALK)
        tip = words and f"{words}\n{rack_text(view, cook)}"
        sprites = [
            Sprite(f"slate:{cook}", self.slates[cook], Slate(3), BOARD, tip=tip, name=words),
            Sprite(f"face:{cook}", face, Portrait(self.table.player(cook, view))),
            Sprite(f"name:{cook}", band(inset(who, -1, 0), face.bottom() - who.top(), 15), name),
        ]
        menu = view.menus[cook]
        if covered or menu is None:
            return [
                *sprites,
                Sprite(f"cloche:{cook}", around(body.center(), min(80, body.height())), Artwork("cloche")),
            ]
        caption = self._caption(cook, body, foot)
        body = body.adjusted(0, 0, 0, -caption.rect.height() if caption else 0)
        sprites.append(Sprite(f"menu:{cook}", body, ServedMenu(menu, view.lexicon, enlarged(BODY))))
        return [*sprites, caption] if caption else sprites

    def _caption(self, cook: int, body: QRectF, label: Label | None) -> Sprite | None:
        if label:
            return Sprite(f"foot:{cook}", band(body, -FOOT, FOOT), Label(label.text, SMALL, label.colour, label.face))
        if self.slates[cook].height() < TALL_SLATE:
            return None
        return self._unused(cook, band(body, -30, 30), TINY)

    def question(self, cook: int, label: Label) -> list[Sprite]:
        return self.slate(cook, total=0, foot=label)[-2:]

    def _card_look(self, number: int, face: ThemeFace, tag: str) -> tuple[Look, str]:
        return SmallTheme(number, face, tag), f"{face.title}\n{face.flavour}"

    def round_label(self) -> Sprite:
        words = _("Round {round} of {rounds}", round=self.view.round, rounds=self.view.rounds)
        return Sprite("round", self.strip.adjusted(6, 0, -196, 0), Label(words, LARGE, face=Face.CHALK, align=LEFT))
