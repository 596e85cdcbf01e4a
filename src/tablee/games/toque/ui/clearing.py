"""The table after the reveal: each cook keeps their unused tiles, or redraws."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.moves import Clear
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.rules.voting import round_scores
from tablee.games.toque.text.readout import rack_text
from tablee.games.toque.text.wording import tile_text
from tablee.games.toque.ui.dining import DiningRoom
from tablee.games.toque.ui.flow import flow_rack, word_on_magnet
from tablee.games.toque.ui.kitchen import by_kind
from tablee.games.toque.ui.looks import KEEPSAKE_SIZE, Keepsake, MagnetLook
from tablee.games.toque.ui.scenes import star_givers
from tablee.games.toque.ui.scoring import scored_table, stars_won
from tablee.games.toque.ui.upright_dining import UprightDiningRoom
from tablee.text.language import _, whose
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Button, Patch, Portrait, button
from tablee.ui.stage.sprites import BOARD, CONTROL, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, SMALL, Face
from tablee.ui.style.painting import abreast, around, inset, stacked

Summary = tuple[list[Sprite], QRectF, QRectF, QRectF]  # with the places of the leftovers and of the two buttons


def clearing(room: DiningRoom, cook: int | None) -> Frame:
    """The finished reveal, with the choice of the cook who is due to clear, if any."""
    table = room.table
    view = room.view
    if isinstance(room, UprightDiningRoom):
        sprites, tray, keeping, redrawing = _upright_summary(room, has_choice=cook is not None)
    else:
        sprites, tray, keeping, redrawing = _wide_summary(room)
    if cook is None:
        return Frame(sprites, table.waiting(view), phase="scores")
    keep = partial(table.play, Clear(keep=True))
    redraw = partial(table.play, Clear(keep=False))
    if not view.unused(cook):
        sprites.append(button(f"redraw:{cook}", room.button_place(), _("Draw 12 new tiles"), redraw, primary=True))
        return Frame(sprites, table.prompt(cook, _("You used every tile: draw 12 new ones.")), focus=f"redraw:{cook}")
    sprites += [
        *_leftovers(room, cook, tray),
        button(f"keep:{cook}", keeping, _("Keep these"), keep, primary=True),
        button(f"redraw:{cook}", redrawing, _("Draw 12 new tiles"), redraw, primary=True),
    ]
    status = table.prompt(cook, _("Keep your unused tiles for the next round, or swap them all?"))
    return Frame(sprites, status, spoken=[rack_text(view, cook)], focus=f"keep:{cook}")


def _wide_summary(room: DiningRoom) -> Summary:
    sprites = scored_table(room)
    for cook in room.order:
        corner = room.surface(cook).bottomRight()
        look = Button(_("Picture"), palette.lighter(palette.OAK), SMALL)
        sprites.append(_picture_button(room, cook, QRectF(corner.x() - 58, corner.y() - 18, 66, 26), look))
    strip = room.strip
    redrawing = QRectF(strip.right() - 196, strip.top() + 4, 190, strip.height() - 8)
    return sprites, strip.adjusted(180, 0, -408, 0), redrawing.translated(-200, 0), redrawing


def _upright_summary(room: UprightDiningRoom, *, has_choice: bool) -> Summary:
    """Each slate has its theme and its cook's points, and a tap on it makes its picture."""
    view = room.view
    slates, tray, strip = stacked(column(room.table.stage), (None, 58 if has_choice else 0, room.strip.height()), gap=5)
    room.seat_slates(slates)
    gains = round_scores(list(filter(None, view.ballots)), room.order)
    sprites = [] if has_choice else [room.round_label()]
    for cook in room.order:
        gain, total = stacked(room.dock(cook), (22, None), gap=0)
        sprites += [
            *room.slate(cook, view.totals[cook], foot=room.answer(cook)),
            Sprite(f"corner:{cook}", gain, Label(f"+{gains[cook]}", LARGE, palette.CHALK, Face.CHALK)),
            Sprite(f"total:{cook}", total, Label(f"= {view.totals[cook]}", SMALL, palette.BRASS)),
            *stars_won(room, cook),
            _picture_button(room, cook, room.slates[cook], Patch(None)),
        ]
    keeping, redrawing = abreast(strip, (None, None), gap=5)
    return sprites, tray, keeping, redrawing


def _leftovers(room: DiningRoom, cook: int, tray: QRectF) -> list[Sprite]:
    face = around(QPointF(tray.left() + 28, tray.center().y()), 42)
    tip = _("The tiles that you did not use. Keep them all, or swap them all.")
    return [
        Sprite("leftovers", tray, Patch(), BOARD, tip=tip),
        Sprite("clearer", face, Portrait(room.table.player(cook))),
        *unused_magnets(room.view, cook, inset(tray, 8, 2).adjusted(46, 0, 0, 0)),
    ]


def unused_magnets(view: ToqueView, cook: int, box: QRectF) -> list[Sprite]:
    unused = by_kind(view.unused(cook), view.lexicon)
    words = [tile_text(tile, view.lexicon) for tile in unused]
    size, places = flow_rack(words, box, BODY)
    sprites = []
    for tile, word, place in zip(unused, words, places, strict=True):
        look = MagnetLook(view.lexicon.tiles[tile].role, word, size)
        is_cut = word_on_magnet(word, size, place.width()) != word
        sprites.append(Sprite(f"tile:{tile}", place, look, tip=word if is_cut else ""))
    return sprites


def _picture_button(room: DiningRoom, cook: int, place: QRectF, look: Look) -> Sprite:
    view = room.view
    stars = len(star_givers(room.table, view, cook))
    keepsake = Keepsake(
        view.menus[cook] or Menu(), view.lexicon, view.themes[cook] or "", room.table.names[cook], stars
    )
    return Sprite(
        f"picture:{cook}",
        place,
        look,
        CONTROL,
        click=partial(room.table.offer_picture, keepsake, KEEPSAKE_SIZE),
        tip=_("Makes a picture of this slate, to keep."),
        name=_("Picture of {whose} slate", whose=whose(room.table.names[cook])),
    )
