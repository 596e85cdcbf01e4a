"""The reading out: the themes are turned up one by one, and then each cook presents their menu."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.readout import slate_text
from tablee.games.toque.text.wording import menu_text
from tablee.games.toque.ui.cards import ThemeFace, ThemeStrip
from tablee.games.toque.ui.fitting import WholeLabel
from tablee.games.toque.ui.looks import ServedMenu
from tablee.games.toque.ui.scenes import cued, running_order
from tablee.games.toque.ui.upright_dining import dining_room
from tablee.protocol.match import Cue
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Portrait, Slate, button, shade
from tablee.ui.stage.sprites import OVERLAY, Beat, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, DISPLAY, HEADING, LARGE, TITLE, Face
from tablee.ui.style.painting import around, band, inset, stacked
from tablee.ui.table.table import Table

THEME_SECONDS = 1.2
THEME_SECONDS_IN_COMPANY = 3.2  # long enough to read its flavour aloud


class Presentation:
    def __init__(self, table: Table[ToqueView], view: ToqueView) -> None:
        self._table = table
        self._pacing = table.client.pacing
        self._view = evolve(view, actors=())
        self._order = running_order(table, view)
        self._is_in_company = len(table.client.setup.people) > 1

    def beats(self) -> list[Beat]:
        seconds = THEME_SECONDS_IN_COMPANY if self._is_in_company else THEME_SECONDS
        beats = [Beat(partial(self._themes, 0), seconds=0.6, sound=Sound.CARD)]
        beats += [
            Beat(partial(self._themes, up), seconds, lingers=self._is_in_company, sound=Sound.CARD)
            for up in range(1, len(self._view.column) + 1)
        ]
        for cook in self._order:
            seconds = 2.2 + 0.35 * len((self._view.menus[cook] or Menu()).tiles)
            draw = partial(self._menu, cook, Cue(self._view.scene(), len(beats)))
            beats.append(Beat(draw, seconds, lingers=True, motion=0.45, sound=Sound.PLATE, is_gate=True, reader=cook))
        if self._table.is_shared:  # where the curtain is about to fall
            draw = partial(self._all_in_the_open, Cue(self._view.scene(), len(beats)))
            beats.append(Beat(draw, seconds=4, lingers=True, is_gate=True))
        return cued(self._view, beats)

    def _room(self, themes_up: int, presented: list[int]) -> list[Sprite]:
        view = self._view
        room = dining_room(self._table, view)
        sprites = [room.card(number, face_up=number <= themes_up) for number in range(1, len(view.column) + 1)]
        for cook in room.order:
            sprites += room.slate(cook, view.totals[cook], covered=cook not in presented)
        return [*sprites, room.round_label()]

    def _shade(self) -> Sprite:
        opacity = 0.9 if self._table.is_upright else 0.78
        return Sprite("shade", self._table.stage, shade(opacity), OVERLAY)

    def _themes(self, up: int) -> Frame:
        table = self._table
        room = dining_room(table, self._view)
        sprites = self._room(up, presented=[])
        if not up:
            return Frame(sprites, _("Everyone has served. Here are the themes."))
        if self._is_in_company:
            width, height, size = (
                (column(table.stage).width(), 130, HEADING) if table.is_upright else (980, 230, DISPLAY)
            )
            card = ThemeStrip(ThemeFace.of(self._view.column[up - 1], self._view.lexicon), size)
            place = around(table.stage.center(), width, height)
            sprites += [
                self._shade(),
                Sprite(f"read:{up}", place, card, OVERLAY + 1, origin=room.cards[up - 1].center()),
            ]
        return Frame(sprites, room.theme_name(up), phase="themes" if up == 3 else "")

    def _menu(self, cook: int, cue: Cue) -> Frame:
        table = self._table
        whole = column(table.stage) if table.is_upright else around(table.stage.center(), 1120, 656)
        _headroom, slate, foot = stacked(whole, (44, None, 52), gap=8)
        sprites = [
            *self._room(len(self._view.column), presented=self._order[: self._order.index(cook)]),
            self._shade(),
            *self._large_slate(cook, slate),
            self._way_on(cook, cue, around(foot.center(), min(360, foot.width()), foot.height())),
        ]
        status = _("{name} presents", name=table.names[cook])
        if self._pacing.is_own(cook):
            status = table.prompt(cook, _("Read your menu aloud, then move on."))
        elif self._pacing.may_move_on(cook) and not self._pacing.is_there(cook):
            status = _("Someone read out this menu, then move on.")
        focus = f"next:{cook}" if self._pacing.may_move_on(cook) else ""
        return Frame(sprites, status, phase="menu", spoken=[slate_text(self._view, cook, table.names)], focus=focus)

    def _large_slate(self, cook: int, slate: QRectF) -> list[Sprite]:
        table = self._table
        menu = self._view.menus[cook] or Menu()
        lexicon = self._view.lexicon
        words = inset(slate, 26 if table.is_upright else 44, 0)
        title, tiles, text = (HEADING, HEADING + 2, LARGE) if table.is_upright else (TITLE, DISPLAY - 2, TITLE)
        heading = Label(_("{name} presents", name=table.names[cook]), title, palette.CHALK, Face.CHALK)
        sentence = WholeLabel(menu_text(menu, lexicon), text, palette.BRASS, Face.CHALK)
        face = around(QPointF(slate.center().x(), slate.top() + 2), 104)
        body = band(words, 108, slate.height() - 228)
        return [
            Sprite("presented", slate, Slate(16), OVERLAY + 1),
            Sprite(f"presented:{cook}", body, ServedMenu(menu, lexicon, tiles), OVERLAY + 2, delay=0.4),
            Sprite(f"presenter:{cook}", face, Portrait(table.player(cook)), OVERLAY + 2),
            Sprite(f"heading:{cook}", band(words, 58, 44), heading, OVERLAY + 2, delay=0.5),
            Sprite(f"sentence:{cook}", band(words, -116, 88), sentence, OVERLAY + 2, delay=0.5),
        ]

    def _way_on(self, cook: int, cue: Cue, place: QRectF) -> Sprite:
        pacing = self._pacing
        if pacing.may_move_on(cook):
            words = _("On to the vote") if cook == self._order[-1] and not self._table.is_shared else _("Move on")
            is_ours = pacing.is_own(cook) or not pacing.is_there(cook)
            return button(f"next:{cook}", place, words, partial(pacing.move_on, cue), primary=is_ours, z=OVERLAY + 2)
        hint = self._table.how_to_skip
        if pacing.has_readers:
            hint = _("{name} is reading…", name=self._table.names[cook]) if pacing.is_there(cook) else ""
        return Sprite("go-on", place, Label(hint, BODY, palette.PARCHMENT, Face.ITALIC), OVERLAY + 2)

    def _all_in_the_open(self, cue: Cue) -> Frame:
        sprites = self._room(len(self._view.column), presented=self._order)
        place = dining_room(self._table, self._view).button_place()
        sprites.append(
            button("next:vote", place, _("On to the vote"), partial(self._pacing.move_on, cue), primary=True)
        )
        return Frame(sprites, _("Take a good look together. Then each of you votes in secret."), focus="next:vote")
