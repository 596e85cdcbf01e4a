"""The themes are turned up one by one, and then each cook presents their menu."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QSizeF

from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.wording import menu_text
from tablee.games.toque.ui.dining import DiningRoom
from tablee.games.toque.ui.looks import ServedMenu
from tablee.games.toque.ui.upright_dining import dining_room
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Patch, Portrait, Slate
from tablee.ui.stage.sprites import OVERLAY, Beat, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, TITLE, Face
from tablee.ui.style.painting import around, band, inset
from tablee.ui.table.table import Table


def presentation(table: Table[ToqueView], view: ToqueView) -> list[Beat]:
    turning = [
        Beat(partial(_themes, table, view, up), seconds=1.2 if up else 0.6, sound=Sound.CARD)
        for up in range(len(view.column) + 1)
    ]
    menus = [(cook, view.menus[cook] or Menu()) for cook in dining_room(table, view).order]
    presenting = [
        Beat(
            partial(_menu, table, view, cook, menu),
            seconds=2.2 + 0.35 * len(menu.tiles),
            lingers=True,
            motion=0.45,
            sound=Sound.PLATE,
        )
        for cook, menu in menus
    ]
    return turning + presenting


def _room(room: DiningRoom, themes_up: int, presented: list[int]) -> list[Sprite]:
    view = evolve(room.view, actors=())
    room = dining_room(room.table, view)
    sprites = [room.card(number, face_up=number <= themes_up) for number in range(1, len(view.column) + 1)]
    for cook in room.order:
        sprites += room.slate(cook, view.totals[cook], covered=cook not in presented)
    return [*sprites, room.round_label()]


def _themes(table: Table[ToqueView], view: ToqueView, up: int) -> Frame:
    room = dining_room(table, view)
    status = room.theme_name(up) if up else _("Everyone has served. Here are the themes.")
    return Frame(_room(room, up, presented=[]), status, phase="themes" if up == 3 else "")


def _menu(table: Table[ToqueView], view: ToqueView, cook: int, menu: Menu) -> Frame:
    room = dining_room(table, view)
    size = QSizeF(column(table.stage).width(), 430) if table.is_upright else QSizeF(960, 480)
    slate = around(table.stage.center() + QPointF(0, 14), size.width(), size.height())
    words = inset(slate, 26 if table.is_upright else 44, 0)
    title, text = (HEADING, LARGE) if table.is_upright else (TITLE, HEADING)
    name = table.names[cook]
    heading = Label(_("{name} presents", name=name), title, palette.CHALK, Face.CHALK)
    sentence = Label(menu_text(menu, view.lexicon), text, palette.BRASS, Face.CHALK)
    hint = Label(table.how_to_skip, BODY, palette.PARCHMENT, Face.ITALIC)
    face = around(QPointF(slate.center().x(), slate.top()), 104)
    sprites = [
        *_room(room, len(view.column), room.order[: room.order.index(cook)]),
        Sprite(
            "shade", table.stage, Patch(palette.faded("#160b05", 0.9 if table.is_upright else 0.72), radius=0), OVERLAY
        ),
        Sprite("presented", slate, Slate(16), OVERLAY + 1),
        Sprite(
            f"presented:{cook}",
            band(words, 116, slate.height() - 230),
            ServedMenu(menu, view.lexicon, title),
            OVERLAY + 2,
            delay=0.4,
        ),
        Sprite(f"presenter:{cook}", face, Portrait(table.player(cook)), OVERLAY + 2),
        Sprite(f"heading:{cook}", band(words, 58, 48), heading, OVERLAY + 2, delay=0.5),
        Sprite(f"sentence:{cook}", band(words, -104, 72), sentence, OVERLAY + 2, delay=0.5),
        Sprite("go-on", band(slate, slate.height() + 14, 26), hint, OVERLAY + 2),
    ]
    return Frame(sprites, _("{name} presents", name=name), phase="menu")
