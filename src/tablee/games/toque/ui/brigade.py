"""The kitchen as the room sees it: every cook alike, with their rack, and whether they have served."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.wording import tile_text
from tablee.games.toque.ui.flow import flow_rack
from tablee.games.toque.ui.kitchen import by_kind
from tablee.games.toque.ui.looks import MagnetLook
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Portrait, Slate
from tablee.ui.stage.sprites import BOARD, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import HEADING, LARGE, TITLE, Face
from tablee.ui.style.painting import LEFT, around, band, inset, row
from tablee.ui.table.table import Table

HEAD = 76
FOOT = 44
GAP = 12


def brigade(table: Table[ToqueView], view: ToqueView) -> Frame:
    room = inset(table.stage, GAP).adjusted(0, 0, 0, -FOOT)
    abreast = ceil(view.players / 2)
    width = (room.width() + GAP) / abreast - GAP
    height = (room.height() - GAP) / 2
    slates = [
        *row(band(room, 0, height).center(), abreast, width, height, GAP),
        *row(band(room, -height, height).center(), view.players - abreast, width, height, GAP),
    ]
    racks = [by_kind(rack, view.lexicon) for rack in view.racks]
    words = [[tile_text(tile, view.lexicon) for tile in rack] for rack in racks]
    size = min(flow_rack(each, _rack_place(slates[0]), HEADING)[0] for each in words)
    progress = Label(_("Round {round} of {rounds}", round=view.round, rounds=view.rounds), HEADING, face=Face.CHALK)
    sprites = [Sprite("brigade:round", band(table.stage, -FOOT - GAP / 2, FOOT), progress)]
    for cook, slate in enumerate(slates):
        sprites += _cook(table, view, cook, slate)
        _size, places = flow_rack(words[cook], _rack_place(slate), size)
        sprites += [
            Sprite(f"tile:{tile}", place, MagnetLook(view.lexicon.tiles[tile].role, word, size), name=word)
            for tile, word, place in zip(racks[cook], words[cook], places, strict=True)
        ]
    return Frame(sprites, table.waiting(view))


def _rack_place(slate: QRectF) -> QRectF:
    return inset(slate, 18).adjusted(0, HEAD, 0, 0)


def _cook(table: Table[ToqueView], view: ToqueView, cook: int, slate: QRectF) -> list[Sprite]:
    head = band(inset(slate, 20, 0), 18, HEAD - 6)
    side = head.height()
    words = head.adjusted(side + 14, 0, -side, 0)
    player = table.player(cook, view)
    is_cooking = cook in view.actors
    doing = _("is cooking…") if is_cooking else _("has served")
    if player.away:
        doing = _("away")
    caption = f"{table.wording.score(view.totals[cook])} · {doing}"
    ink = palette.GLOW if is_cooking else palette.FAINT_CHALK
    sprites = [
        Sprite(f"brigade:slate:{cook}", slate, Slate(9), BOARD, name=player.name),
        Sprite(
            f"brigade:face:{cook}", around(QPointF(head.left() + side / 2, head.center().y()), side), Portrait(player)
        ),
        Sprite(f"brigade:name:{cook}", band(words, 0, 42), Label(player.name, TITLE, palette.CHALK, Face.CHALK, LEFT)),
        Sprite(f"brigade:doing:{cook}", band(words, 42, 26), Label(caption, LARGE, ink, align=LEFT)),
    ]
    if not is_cooking:
        cloche = around(QPointF(head.right() - side / 2, head.center().y()), side)
        sprites.append(Sprite(f"served:{cook}", cloche, Artwork("cloche"), origin=slate.center()))
    return sprites
