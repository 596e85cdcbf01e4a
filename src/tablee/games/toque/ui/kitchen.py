"""The table while cooking: rivals' racks along the top, the slate, the theme card and the rack."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import MIN_TILES, Menu
from tablee.games.toque.rules.moves import Serve
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.readout import rack_text, secret_text
from tablee.games.toque.text.wording import menu_text, role_name, theme_title, tile_text
from tablee.games.toque.ui.cards import CardBack, SecretTheme, ThemeFace
from tablee.games.toque.ui.flow import flow_rack, word_on_magnet
from tablee.games.toque.ui.looks import MagnetLook, RivalMagnet, TileCount
from tablee.games.toque.ui.slate import Chalking, CookingSlate
from tablee.text.language import _, ngettext
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Artwork, NamePlate, Patch, button
from tablee.ui.stage.sprites import BOARD, Frame, Sprite
from tablee.ui.style.fonts import HEADING, LARGE, SMALL, Face, enlarged
from tablee.ui.style.painting import around, band, inset, row
from tablee.ui.table.table import Table

RIVALS_HEIGHT = 144
RACK_HEIGHT = 120
SIDE_WIDTH = 216


def by_kind(rack: tuple[str, ...], lexicon: Lexicon) -> list[str]:
    return sorted(rack, key=lambda tile: list(Role).index(lexicon.tiles[tile].role))


class Kitchen:
    def __init__(self, table: Table[ToqueView], view: ToqueView, chalking: Chalking | None) -> None:
        """Without a piece of chalk, it is only to be looked at."""
        self._table = table
        self._view = view
        self._cook, *self._rivals = table.seats_from_anchor()
        self._chalking = chalking
        self._active = chalking is not None
        draft = table.client.draft if self._active else None
        self._menu = draft.menu if isinstance(draft, Serve) else view.menus[self._cook] or Menu()
        box, self._tray = self._lay_out()
        self._slate = CookingSlate(table, self._menu, view.lexicon, box, self._tray, chalking)

    def _lay_out(self) -> tuple[QRectF, QRectF]:
        """Returns the places of the slate and the rack."""
        stage = self._table.stage
        width = min(stage.width() - 24, 1400)
        middle = QRectF((stage.width() - width) / 2, RIVALS_HEIGHT + 20, width, 0)
        middle.setBottom(stage.bottom() - RACK_HEIGHT - 22)
        left = QRectF(middle.left(), middle.top(), SIDE_WIDTH, middle.height())
        self._card = around(left.center(), SIDE_WIDTH - 10, 310)
        self._panel = self._card.translated(width - SIDE_WIDTH, 0)
        return inset(middle, SIDE_WIDTH + 14, 0), QRectF(middle.left(), middle.bottom() + 12, width, RACK_HEIGHT)

    def frame(self) -> Frame:
        sprites = [*self._rival_racks(), *self._rack(), self._theme_card(), *self._controls()]
        served = self._cook not in self._view.actors
        sprites += self._slate.sprites(covered=served and not self._menu.dishes)
        spoken = []
        if self._active:
            spoken = [secret_text(self._view, self._cook), menu_text(self._menu, self._view.lexicon)]
        return Frame(sprites, self._status(), self._slate.field(), spoken=spoken)

    def timer_place(self) -> QRectF:
        return around(band(inset(self._panel, 14), 78, 30).center(), 100, 30)

    def _status(self) -> str:
        if not self._active:
            return self._table.waiting(self._view)
        if self._slate.field():
            instruction = _("Pick a link word, or type your own and press Enter.")
        elif len(self._menu.tiles) < MIN_TILES:
            instruction = _("Drag at least 4 tiles onto your slate, to hint at your secret theme.")
        elif self._table.by_touch:
            instruction = _("Tap a + to chalk link words, or a tile for its plural. Then serve!")
        else:
            instruction = _("Click a + to chalk link words, or a tile for its plural. Then serve!")
        return self._table.prompt(self._cook, instruction)

    def _words(self, cook: int) -> list[str]:
        return [tile_text(tile, self._view.lexicon) for tile in by_kind(self._view.racks[cook], self._view.lexicon)]

    def _magnets(self, cook: int, box: QRectF, largest: int, most_in_line: int = 12) -> list[Sprite]:
        rack = by_kind(self._view.racks[cook], self._view.lexicon)
        lexicon = self._view.lexicon
        words = self._words(cook)
        size, places = flow_rack(words, box, largest, most_in_line)

        def tip(tile: str, word: str, place: QRectF) -> str:
            if word_on_magnet(word, size, place.width()) != word:
                return word
            return role_name(lexicon.tiles[tile].role) if cook == self._cook else ""

        kind = MagnetLook if cook == self._cook else RivalMagnet
        magnets = (
            Sprite(
                f"tile:{tile}",
                place,
                kind(lexicon.tiles[tile].role, word, size),
                tip=tip(tile, word, place),
                name=word,
            )
            for tile, word, place in zip(rack, words, places, strict=True)
        )
        return [self._usable(magnet, cook) for magnet in magnets]

    def _usable(self, magnet: Sprite, cook: int) -> Sprite:
        pick = partial(self._slate.targets, magnet.id.removeprefix("tile:")) if self._active else None
        return evolve(magnet, pick=pick, inviting=cook == self._cook)

    def _own_magnets(self) -> list[Sprite]:
        return self._magnets(self._cook, inset(self._tray, 14, 4), enlarged(HEADING), most_in_line=6)

    def _rack(self) -> list[Sprite]:
        tip = _("Your 12 tiles, which everyone can see. Use at least 4, each once.")
        sprites = [Sprite("tray", self._tray, Patch(), BOARD, tip=tip)]
        for index, magnet in enumerate(self._own_magnets()):
            sprites.append(Sprite(f"slot:{index}", inset(magnet.rect, 1), Patch(radius=6), BOARD + 1))
            if magnet.id.removeprefix("tile:") not in self._menu.tiles:
                sprites.append(evolve(magnet, origin=self._tray.center() + QPointF(0, 110)))
        return sprites

    def _rival_racks(self) -> list[Sprite]:
        stage = self._table.stage
        count = len(self._rivals)
        width = min(620, (stage.width() - 16) / count - 8)
        panels = row(QPointF(stage.center().x(), 9 + RIVALS_HEIGHT / 2), count, width, RIVALS_HEIGHT, 8)
        sprites = []
        room = panels[0].adjusted(4, 44, -4, -4)
        size = min(flow_rack(self._words(cook), room, enlarged(SMALL))[0] for cook in self._rivals)
        for cook, panel in zip(self._rivals, panels, strict=True):
            head = band(inset(panel, 8, 0), 6, 36)
            player = self._table.player(cook, self._view)
            theme = self._view.themes[cook]
            plate = NamePlate(player, self._table.wording.score(self._view.totals[cook]))
            if theme:  # only in a replay that shows everything
                plate = NamePlate(evolve(player, level=""), theme_title(theme, self._view.lexicon))
            clue = _("A rival’s tiles. Those that they leave unused are a clue too.")
            tip = f"{clue}\n{rack_text(self._view, cook)}"
            sprites += [
                Sprite(f"panel:{cook}", panel, Patch(), BOARD, tip=tip, name=self._table.names[cook]),
                Sprite(f"kitchen:name:{cook}", head.adjusted(0, 0, -36, 0), plate),
                *self._magnets(cook, room.translated(panel.left() - panels[0].left(), 0), size),
            ]
            if cook not in self._view.actors:
                place = around(QPointF(head.right() - 18, head.center().y()), 36)
                sprites.append(Sprite(f"served:{cook}", place, Artwork("cloche"), tip=_("This menu is served.")))
        return sprites

    def _theme_card(self) -> Sprite:
        place = self._card
        theme = self._view.themes[self._cook]
        lexicon = self._view.lexicon
        if theme is None:
            return Sprite("secret", place, CardBack(), angle=-2)
        card = self._theme_look(ThemeFace.of(theme, lexicon))
        tip = _("You and whoever guesses it both score a point.")
        return Sprite(
            "secret",
            place,
            card,
            BOARD,
            tip=tip,
            name=secret_text(self._view, self._cook),
            side=theme,
            origin=place.center() - QPointF(260, 0),
        )

    def _theme_look(self, face: ThemeFace) -> Look:
        return SecretTheme(_("Your secret theme"), face)

    def _controls(self) -> list[Sprite]:
        table = self._table
        view = self._view
        inner = inset(self._panel, 14)
        plate = NamePlate(table.player(self._cook, view), table.wording.score(view.totals[self._cook]))
        progress = _("Round {round} of {rounds}", round=view.round, rounds=view.rounds)
        tip = _("Your score, the round, and how many tiles are on your slate.")
        return [
            Sprite("controls", self._panel, Patch(), BOARD, tip=tip),
            Sprite("kitchen:name", band(inner, 0, 48), plate),
            Sprite("kitchen:round", band(inner, 50, 26), Label(progress, LARGE, face=Face.CHALK)),
            Sprite("count", band(inner, 120, 50), TileCount(self._count_text(), len(self._menu.tiles), MIN_TILES)),
            *self._buttons(serving=band(inner, 176, 54), wiping=band(inner, 244, 36)),
        ]

    def _count_text(self) -> str:
        used = len(self._menu.tiles)
        if used < MIN_TILES:
            return ngettext("{count} of {needed} tiles", "{count} of {needed} tiles", used, needed=MIN_TILES)
        return ngettext("{count} tile", "{count} tiles", used)

    def _buttons(self, serving: QRectF, wiping: QRectF) -> list[Sprite]:
        table = self._table
        chalking = self._chalking
        if chalking is None:
            return []
        serve = Serve(self._menu)
        ready = table.client.allows(serve)
        sprites = [button("serve", serving, _("Serve"), partial(table.play, serve), primary=True, ready=ready)]
        if self._menu.tiles:
            sprites.append(button("wipe", wiping, _("Wipe the slate"), partial(self._wipe, chalking)))
        elif chalking.wiped:
            sprites.append(
                button("unwipe", wiping, _("Undo the wipe"), partial(table.set_draft, Serve(chalking.wiped)))
            )
        return sprites

    def _wipe(self, chalking: Chalking) -> None:
        chalking.wiped = self._menu
        self._table.client.drop_draft()
