"""The cook's own slate: where magnets can go, and the chalk between them."""

from functools import partial
from math import ceil

from attrs import define, evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.grammar import suggested_links
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu, tidy_menu
from tablee.games.toque.rules.moves import Serve
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.wording import menu_text
from tablee.games.toque.ui.editing import (
    Slip,
    first_slip,
    with_elision,
    with_link,
    with_next_form,
    with_tile_at,
    without_tile,
)
from tablee.games.toque.ui.flow import Flow, Spot, flow_menu, grip_width, magnet_height
from tablee.games.toque.ui.looks import DISH_RULE, Chalk, MagnetLook
from tablee.text.language import _, typeset
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Patch, Slate, button
from tablee.ui.stage.sprites import BOARD, LANDING, OVERLAY, PIECE, Field, Objection, Sprite, Target
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, Face, enlarged, text_width
from tablee.ui.style.painting import abreast, around, band, inset, stacked
from tablee.ui.table.table import Table

READBACK_HEIGHT = 44
SHALLOW = 250  # a slate with no room to read its menu back
FIELD_WIDTH = 150
MENDER_WIDTH = 240
THUMB = 44


@define
class Chalking:
    gap: tuple[int, int] | None = None  # the dish and the place being written in
    wiped: Menu | None = None  # what was last wiped off, in case that was a slip


def _where(flow: Flow, dish: int, gap: int) -> str:
    words = [spot.text for spot in flow.magnets() if spot.dish == dish]
    return _("before {word}", word=words[gap]) if gap < len(words) else _("after {word}", word=words[-1])


class CookingSlate:
    def __init__(
        self,
        table: Table[ToqueView],
        menu: Menu,
        lexicon: Lexicon,
        box: QRectF,
        rack: QRectF,
        chalking: Chalking | None,
    ) -> None:
        self._table = table
        self._menu = menu
        self._lexicon = lexicon
        self._box = box
        self._rack = rack
        self._chalking = chalking or Chalking()
        self._active = chalking is not None
        self._frame = 8 if table.is_upright else 14
        self._surface = inset(box, self._frame + 2).adjusted(0, 0, 0, -3)
        self._slip = first_slip(menu, lexicon) if self._active else None
        is_shallow = box.height() <= SHALLOW
        self._readback_height = READBACK_HEIGHT if self._slip or not is_shallow else 0
        self._flow = self._lay_out(menu)
        if self._slip and is_shallow and not self._flow.fits:  # the menu comes before the offer to mend it
            self._readback_height = 0
            self._flow = self._lay_out(menu)

    def _lay_out(self, menu: Menu) -> Flow:
        if self._table.is_upright:
            box = self._surface.adjusted(0, 5, 0, -self._readback_height)
            return flow_menu(menu, self._lexicon, box, enlarged(LARGE), editable=True)
        box = self._surface.adjusted(10, 16, -10, -self._readback_height)
        return flow_menu(menu, self._lexicon, box, enlarged(HEADING + 2), editable=True)

    def sprites(self, covered: bool) -> list[Sprite]:
        slate = Sprite(
            "slate",
            self._box,
            Slate(self._frame),
            BOARD,
            tip=_("Your slate, one dish per line. It stays hidden until everyone has served."),
        )
        if covered:
            return [
                slate,
                Sprite(
                    "slate:cloche", around(self._surface.center(), min(200, self._surface.height())), Artwork("cloche")
                ),
            ]
        return [slate, *self._writing(self._menu, self._flow), *self._suggestions()]

    def _writing(self, menu: Menu, flow: Flow) -> list[Sprite]:
        sprites = self._readback(menu) if self._readback_height else []
        sprites += [Sprite(f"rule:{number}", rule, DISH_RULE) for number, rule in enumerate(flow.rules())]
        for spot in flow.magnets():
            tile = str(spot.tile)
            magnet = Sprite(
                f"tile:{tile}",
                spot.rect,
                MagnetLook(self._lexicon.tiles[tile].role, spot.text, flow.size, grip=True),
                PIECE + 1,
                name=_("{word}, on your slate", word=spot.text),
            )
            if self._active:
                pick = partial(self.targets, tile)
                click = partial(self._change_form, spot)
                magnet = evolve(magnet, pick=pick, click=click, grip=grip_width(flow.size) * 1.4)
            sprites.append(magnet)
        for gap in flow.gaps():
            if gap.text or self._active:
                look = Chalk(gap.text, flow.size, open=self._chalking.gap == (gap.dish, gap.index))
                opener = partial(self._open, gap) if self._active else None
                name = self._gap_name(flow, gap)
                sprites.append(Sprite(f"gap:{gap.dish}:{gap.index}", gap.rect, look, click=opener, name=name))
        if self._active:
            sprites.append(self._invitation(menu, flow))
        return sprites

    def _readback(self, menu: Menu) -> list[Sprite]:
        words = Label(menu_text(menu, self._lexicon), LARGE, palette.BRASS, Face.CHALK)
        place = band(inset(self._surface, 16, 2), -READBACK_HEIGHT + 2, READBACK_HEIGHT - 4)
        if self._slip is None:
            return [Sprite("readback", place, words)]
        if self._table.is_upright:
            return [self._mender(self._slip, place)]
        place, offer = abreast(place, (None, MENDER_WIDTH), gap=10)
        return [Sprite("readback", place, words), self._mender(self._slip, offer)]

    def _mender(self, slip: Slip, place: QRectF) -> Sprite:
        words = _("Correct to “{words}”", words=typeset(slip.words, self._lexicon.lang))
        return button("mend", place, words, partial(self._table.set_draft, Serve(slip.mended)))

    def _gap_name(self, flow: Flow, gap: Spot) -> str:
        return _("Link words {where}", where=_where(flow, gap.dish, gap.index)) + f"\n{gap.text}"

    def _invitation(self, menu: Menu, flow: Flow) -> Sprite:
        if not menu.dishes:
            look = Label(_("Today’s menu: drop your tiles here"), HEADING, palette.FAINT_CHALK, Face.CHALK)
            return Sprite("invitation", around(self._surface.center(), self._surface.width() - 40, 60), look)
        place = QRectF(self._surface.left(), flow.bottom, self._surface.width(), magnet_height(flow.size))
        fits = place.bottom() <= self._surface.bottom() - self._readback_height + 2
        look = Label(_("drop here for another dish") if fits else "", BODY, palette.FAINT_CHALK, Face.ITALIC)
        return Sprite("another", place, look)

    # Magnets

    def targets(self, tile: str) -> list[Target]:
        targets = [*self._gap_targets(tile), self._new_dish_target(tile)]
        if tile in self._menu.tiles:
            taken_back = Serve(without_tile(self._menu, tile))
            targets.append(self._table.draft_target("rack", self._rack, taken_back, name=_("Your rack")))
        return targets

    def _gap_targets(self, tile: str) -> list[Target]:
        flow = self._flow
        surface = self._surface
        targets = []
        for number, line in enumerate(flow.lines):
            magnets = [spot for spot in line if spot.tile]
            edges = [surface.left(), *(spot.rect.center().x() for spot in magnets), surface.right()]
            top = magnets[0].rect.top() - flow.spacing / 2 if number else surface.top()
            bottom = magnets[0].rect.bottom() + flow.spacing / 2
            for place in range(len(magnets) + 1):
                cell = QRectF(QPointF(edges[place], top), QPointF(edges[place + 1], bottom))
                ends_menu = line is flow.lines[-1] and place == len(magnets)
                is_default = ends_menu and tile not in self._menu.tiles
                dish = magnets[0].dish
                gap = magnets[0].index + place
                target = self._target(f"line:{number}:{place}", cell, tile, dish, gap)
                name = _where(flow, dish, gap)
                targets.append(evolve(target, name=name, aim=self._aim(dish, gap), glow=QRectF(), default=is_default))
        return targets

    def _new_dish_target(self, tile: str) -> Target:
        flow = self._flow
        below = QRectF(self._surface)
        aim = None
        if flow.lines:
            below.setTop(flow.bottom - flow.spacing / 2)
            height = magnet_height(flow.size)
            aim = around(QPointF(below.center().x(), flow.bottom + height / 2), 260, height - 8)
        target = self._target("new-dish", below, tile, dish=len(self._menu.dishes), gap=0)
        return evolve(target, name=_("A new dish"), aim=aim, glow=self._surface, default=not flow.lines)

    def _aim(self, dish: int, index: int) -> QRectF | None:
        return next(
            (inset(gap.rect, 5, 4) for gap in self._flow.gaps() if (gap.dish, gap.index) == (dish, index)), None
        )

    def _target(self, name: str, cell: QRectF, tile: str, dish: int, gap: int) -> Target:
        menu = with_tile_at(self._menu, tile, dish, gap, self._lexicon)
        return self._table.draft_target(name, cell, Serve(menu), partial(self._preview, menu, tile))

    def _preview(self, menu: Menu, tile: str) -> list[Sprite]:
        flow = self._lay_out(menu)
        landing = next(spot.rect for spot in flow.magnets() if spot.tile == tile)
        gone = [evolve(sprite, opacity=0) for sprite in self._writing(self._menu, self._flow)]
        outline = Sprite(LANDING, landing, Patch(palette.faded(palette.GLOW, 0.2), palette.GLOW, 6, dashed=True))
        return [*gone, *self._writing(menu, flow), outline]

    def _change_form(self, spot: Spot) -> Objection | None:
        menu = with_next_form(self._menu, spot.dish, spot.index, self._lexicon)
        if menu == self._menu:
            return Objection(_("“{word}” has no other form.", word=spot.text))
        return self._table.set_draft(Serve(menu))

    # Chalk

    def _open(self, gap: Spot) -> None:
        self._chalking.gap = (gap.dish, gap.index)

    def _open_gap(self) -> Spot | None:
        return next((gap for gap in self._flow.gaps() if (gap.dish, gap.index) == self._chalking.gap), None)

    def _chalk(self, gap: Spot, text: str) -> Objection | None:
        menu = with_link(self._menu, gap.dish, gap.index, text)
        if reason := self._table.explain(self._table.client.check_draft(Serve(menu))):
            return reason
        self._chalking.gap = None
        menu = with_elision(tidy_menu(menu, self._lexicon), gap.dish, gap.index, self._lexicon)
        return self._table.set_draft(Serve(menu))

    def _chips(self, gap: Spot) -> list[tuple[str, str, float]]:
        """Each suggestion's link, words and width."""
        links = suggested_links(self._menu.dishes[gap.dish], gap.index, self._lexicon)
        chips = [(link, typeset(link, self._lexicon.lang)) for link in links]
        if gap.text:
            chips.append(("", _("Erase")))
        return [(link, words, max(38, text_width(words, Face.STRONG, BODY) + 20)) for link, words in chips]

    def _popover(self, gap: Spot) -> tuple[QRectF, QRectF, list[QRectF]]:
        """Its own place, the field's and each suggestion's. Upright, it lies over the rack."""
        widths = [width for *_words, width in self._chips(gap)]
        if self._table.is_upright:
            field, chips = stacked(inset(self._rack, 6), (THUMB, None), gap=4)
            half = ceil(len(widths) / 2)
            first, second = stacked(chips, (None, None), gap=4)
            places = [*abreast(first, [None] * half, gap=4), *abreast(second, [None] * (len(widths) - half), gap=4)]
            return self._rack, field, places
        width = FIELD_WIDTH + sum(width + 5 for width in widths) + 18
        left = max(self._box.left(), min(gap.rect.center().x() - width / 2, self._box.right() - width))
        popover = QRectF(left, gap.rect.bottom() + 8, width, 52)
        field, *places = abreast(inset(popover, 8), [FIELD_WIDTH + 2, *widths], gap=5)
        return popover, field.adjusted(0, 0, -2, 0), places

    def field(self) -> Field | None:
        gap = self._open_gap()
        if gap is None:
            return None
        place = self._popover(gap)[1]
        name = f"chalk:{gap.dish}:{gap.index}:"
        suggestions = [words for link, words, _width in self._chips(gap) if link]
        return Field(name, place, gap.text, partial(self._chalk, gap), _("link words"), suggestions=suggestions)

    def _suggestions(self) -> list[Sprite]:
        gap = self._open_gap()
        field = self.field()
        if gap is None or field is None:
            return []
        panel = Patch(palette.DARK_WALNUT, palette.BRASS, 10)
        popover, _field, places = self._popover(gap)
        sprites = [Sprite(field.id, popover, panel, OVERLAY, click=lambda: None, inviting=False)]
        for (link, words, _width), place in zip(self._chips(gap), places, strict=True):
            chalk = partial(self._chalk, gap, link)
            sprites.append(button(f"{field.id}link:{link}", place, words, chalk, z=OVERLAY + 1))
        return sprites
