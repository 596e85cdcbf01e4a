"""The kitchen, upright: rivals in a strip, the theme, the slate, and the rack under the thumb."""

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.readout import rack_text
from tablee.games.toque.text.wording import role_name, tile_text
from tablee.games.toque.ui.cards import ThemeFace, ThemeStrip
from tablee.games.toque.ui.kitchen import Kitchen, by_kind
from tablee.games.toque.ui.looks import RackMagnet
from tablee.text.language import _, whose
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Artwork, Patch
from tablee.ui.stage.sprites import BOARD, PIECE, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, SMALL, TINY, Face
from tablee.ui.style.painting import abreast, around, band, inset, stacked
from tablee.ui.table.onlooker import still_thinking
from tablee.ui.table.strip import STRIP_HEIGHT, Chip, chip_places, drawer, drawer_handle
from tablee.ui.table.table import Table

TILES_ABREAST = 4
ROWS = 3
RACK_HEIGHT = 148
ROOMY = 620  # a column's height, from which the theme and the rack grow


def rack_grid(view: ToqueView, cook: int, box: QRectF) -> list[Sprite]:
    lexicon = view.lexicon
    rows = stacked(box, [None] * ROWS, gap=4)
    places = [place for line in rows for place in abreast(line, [None] * TILES_ABREAST, gap=4)]
    sprites = []
    for tile, place in zip(by_kind(view.racks[cook], lexicon), places, strict=False):
        word = tile_text(tile, lexicon)
        role = lexicon.tiles[tile].role
        sprites.append(
            Sprite(f"tile:{tile}", place, RackMagnet(role, word), tip=f"{word}\n{role_name(role)}", name=word)
        )
    return sprites


def cook_chips(table: Table[ToqueView], view: ToqueView, cooks: list[int], strip: QRectF) -> list[Sprite]:
    sprites = []
    for cook, place in chip_places(strip, cooks).items():
        total = view.totals[cook]
        chip = Chip(table.player(cook, view), str(total), table.wording.score(total), is_lit=cook == table.drawer)
        panel = Sprite(f"panel:{cook}", place, chip, BOARD, tip=rack_text(view, cook))
        panel = drawer_handle(table, cook, panel)
        sprites.append(panel)
        if cook not in view.actors:
            corner = around(place.topLeft() + QPointF(9, 5), 20)
            sprites.append(Sprite(f"served:{cook}", corner, Artwork("cloche"), panel.z + PIECE))
    return sprites


def open_rack(table: Table[ToqueView], view: ToqueView, cook: int, box: QRectF) -> list[Sprite]:
    title, tiles, clue = stacked(inset(box, 8), (24, None, 32), gap=4)
    name = Label(_("{whose} tiles", whose=whose(table.names[cook])), LARGE, face=Face.CHALK)
    advice = Label(_("A rival’s tiles. Those that they leave unused are a clue too."), SMALL, face=Face.ITALIC)
    return [Sprite("title", title, name), *rack_grid(view, cook, tiles), Sprite("clue", clue, advice)]


def upright_brigade(table: Table[ToqueView], view: ToqueView) -> Frame:
    """For a watcher, who has one cook's rack open at a time."""
    strip, rack, thinkers, foot = stacked(column(table.stage), (STRIP_HEIGHT, 230, None, 30), gap=8)
    progress = Label(_("Round {round} of {rounds}", round=view.round, rounds=view.rounds), LARGE, face=Face.CHALK)
    sprites = [
        *cook_chips(table, view, list(range(view.players)), strip),
        Sprite("tray", rack, Patch(), BOARD),
        *open_rack(table, view, table.drawer or 0, rack),
        *still_thinking(table, view, around(thinkers.center(), thinkers.width(), 150)),
        Sprite("brigade:round", foot, progress),
    ]
    return Frame(sprites, table.waiting(view))


class UprightKitchen(Kitchen):
    def _lay_out(self) -> tuple[QRectF, QRectF]:
        whole = column(self._table.stage)
        more = 18 if whole.height() > ROOMY else 0
        heights = (STRIP_HEIGHT, 62 + more, None, RACK_HEIGHT + more, 46)
        self._strip, self._card, slate, tray, self._foot = stacked(whole, heights, gap=5)
        self._timer = QRectF(slate.right() - 80, slate.top() - 8, 72, 24)
        return slate, tray

    def timer_place(self) -> QRectF:
        return self._timer

    def _own_magnets(self) -> list[Sprite]:
        return [self._usable(magnet, self._cook) for magnet in rack_grid(self._view, self._cook, inset(self._tray, 4))]

    def _rival_racks(self) -> list[Sprite]:
        table = self._table
        sprites = cook_chips(table, self._view, self._rivals, self._strip)
        if table.drawer in self._rivals:
            box = band(self._card, 0, 222)
            sprites += drawer(table, box, open_rack(table, self._view, table.drawer, box))
        return sprites

    def _theme_card(self) -> Sprite:
        return evolve(super()._theme_card(), angle=0)

    def _theme_look(self, face: ThemeFace) -> Look:
        return ThemeStrip(face)

    def _controls(self) -> list[Sprite]:
        view = self._view
        wipe, middle, serve = abreast(self._foot, (96, None, 116), gap=5)
        progress = _("Round {round} of {rounds}", round=view.round, rounds=view.rounds)
        standing = f"{progress} · {self._table.wording.score(view.totals[self._cook])}"
        if not self._active:
            return [Sprite("kitchen:round", self._foot, Label(standing, LARGE, face=Face.CHALK))]
        if not (self._menu.tiles or (self._chalking and self._chalking.wiped)):
            middle = middle.united(wipe)
        count, under = stacked(inset(middle, 0, 3), (22, None), gap=0)
        return [
            Sprite("count", count, Label(self._count_text(), BODY, palette.BRASS)),
            Sprite("kitchen:round", under, Label(standing, TINY + 1, face=Face.PLAIN)),
            *self._buttons(serve, wipe),
        ]
