"""The table after the reveal: each cook keeps their unused tiles, or redraws."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.moves import Clear
from tablee.games.toque.text.readout import rack_text
from tablee.games.toque.text.wording import tile_text
from tablee.games.toque.ui.dining import DiningRoom
from tablee.games.toque.ui.flow import flow_rack, word_on_magnet
from tablee.games.toque.ui.kitchen import by_kind
from tablee.games.toque.ui.looks import Keepsake, MagnetLook
from tablee.games.toque.ui.scoring import Scoring, Shown
from tablee.text.language import _, whose
from tablee.ui.stage.looks import Button, Patch, Portrait, button
from tablee.ui.stage.sprites import BOARD, CONTROL, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, SMALL
from tablee.ui.style.painting import around, inset


def clearing(room: DiningRoom, cook: int | None) -> Frame:
    """The finished reveal, with the choice of the cook who is due to clear, if any."""
    table = room.table
    view = room.view
    sprites = Scoring(room, dict.fromkeys(room.order, Shown.POINTS)).sprites(focus=None)
    sprites += [_picture_button(room, each) for each in room.order]
    if cook is None:
        return Frame(sprites, table.waiting(view), phase="scores")
    strip = room.strip
    keep = partial(table.play, Clear(keep=True))
    redraw = partial(table.play, Clear(keep=False))
    if not view.unused(cook):
        place = around(strip.center(), 240, 50)
        sprites.append(button(f"redraw:{cook}", place, _("Draw 12 new tiles"), redraw, primary=True))
        return Frame(sprites, table.prompt(cook, _("You used every tile: draw 12 new ones.")), focus=f"redraw:{cook}")
    place = QRectF(strip.right() - 196, strip.top() + 4, 190, strip.height() - 8)
    sprites += [
        *_leftovers(room, cook),
        button(f"keep:{cook}", place.translated(-200, 0), _("Keep these"), keep, primary=True),
        button(f"redraw:{cook}", place, _("Draw 12 new tiles"), redraw, primary=True),
    ]
    status = table.prompt(cook, _("Keep your unused tiles for the next round, or swap them all?"))
    return Frame(sprites, status, spoken=[rack_text(view, cook)], focus=f"keep:{cook}")


def _leftovers(room: DiningRoom, cook: int) -> list[Sprite]:
    lexicon = room.view.lexicon
    tray = room.strip.adjusted(180, 0, -408, 0)
    face = around(QPointF(tray.left() + 28, tray.center().y()), 42)
    tip = _("The tiles that you did not use. Keep them all, or swap them all.")
    sprites = [
        Sprite("leftovers", tray, Patch(), BOARD, tip=tip),
        Sprite("clearer", face, Portrait(room.table.player(cook))),
    ]
    unused = by_kind(room.view.unused(cook), lexicon)
    words = [tile_text(tile, lexicon) for tile in unused]
    size, places = flow_rack(words, inset(tray, 8, 2).adjusted(46, 0, 0, 0), BODY)
    for tile, word, place in zip(unused, words, places, strict=True):
        look = MagnetLook(lexicon.tiles[tile].role, word, size)
        is_cut = word_on_magnet(word, size, place.width()) != word
        sprites.append(Sprite(f"tile:{tile}", place, look, tip=word if is_cut else ""))
    return sprites


def _picture_button(room: DiningRoom, cook: int) -> Sprite:
    view = room.view
    corner = room.surface(cook).bottomRight()
    keepsake = Keepsake(view.menus[cook] or Menu(), view.lexicon, room.answer(cook).text, room.table.names[cook])
    offer = partial(room.table.offer_picture, keepsake, QSizeF(900, 480))
    look = Button(_("Picture"), palette.lighter(palette.OAK), SMALL)
    return Sprite(
        f"picture:{cook}",
        QRectF(corner.x() - 58, corner.y() - 18, 66, 26),
        look,
        CONTROL,
        click=offer,
        tip=_("Makes a picture of this slate, to keep."),
        name=_("Picture of {whose} slate", whose=whose(room.table.names[cook])),
    )
