"""The lobby as sprites: the invitation, the faces of those who have come, and what can be done next."""

from collections.abc import Callable
from functools import partial
from math import ceil

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from tablee.client.visit import Visit
from tablee.match.variant import Variant
from tablee.net.address import Address
from tablee.protocol.evening import HOST, Member
from tablee.registry import game_ids, manifest_of
from tablee.text.direction import isolated
from tablee.text.language import _, listed
from tablee.ui.pages.lobby_looks import COVER_WIDTH, Cover, QrCode
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Button, Paper, Player, Portrait, Slate, button
from tablee.ui.stage.sprites import BOARD, CONTROL, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, DISPLAY, HEADING, LARGE, SMALL, TITLE, Face
from tablee.ui.style.painting import LEFT, abreast, around, band, inset, row, stacked
from tablee.ui.style.widgets import is_upright

WHOLE = (1232, 676)
INVITATION_WIDTH = 400
GAMES_HEIGHT = 226
BUTTONS_HEIGHT = 46
RULES_HEIGHT = 56
LARGEST_FACE = 150
NARROW = 500
FULL_TABLE = 8
MOST_FACES = 30
ARRIVAL_SECONDS = 0.4
Ask = Callable[..., None]  # takes the name of what is asked, and its subject if it has one


@frozen
class _Places:
    invitation: QRectF
    slate: QRectF
    status: QRectF
    games: QRectF
    buttons: QRectF


def _wide_places(stage: QRectF, is_host: bool) -> _Places:
    whole = around(stage.center(), *WHOLE)
    card = QRectF(whole.topLeft(), QPointF(whole.left() + INVITATION_WIDTH, whole.bottom()))
    side = whole.adjusted(INVITATION_WIDTH + 24, 0, 0, 0)
    above_buttons = side.adjusted(0, 0, 0, -BUTTONS_HEIGHT - 16)
    games = band(above_buttons, -GAMES_HEIGHT, GAMES_HEIGHT).adjusted(0, 44, 0, 0)
    slate = above_buttons.adjusted(0, 0, 0, -GAMES_HEIGHT - 6 if is_host else -48)
    return _Places(card, slate, band(side, slate.height() + 8, 36), games, band(side, -BUTTONS_HEIGHT, BUTTONS_HEIGHT))


def _upright_places(stage: QRectF, is_host: bool) -> _Places:
    heights = (156, None, 26, 96 if is_host else 0, BUTTONS_HEIGHT + 4)
    return _Places(*stacked(column(stage), heights, gap=6))


def lobby_frame(stage: QRectF, visit: Visit, address: Address | None, ask: Ask, in_browser: bool = False) -> Frame:
    places = (_upright_places if is_upright(stage) else _wide_places)(stage, visit.is_host)
    status = _status(visit)
    words = Label(status, LARGE if is_upright(stage) else HEADING, palette.CREAM, Face.ITALIC)
    sprites = [
        *(_small_invitation if is_upright(stage) else _invitation)(places.invitation, visit, address),
        *_invitation_buttons(places.invitation, visit, ask if address and not in_browser else None),
        *_company(places.slate, visit, ask),
        Sprite("status", places.status, words),
        *(_games(places.games, ask) if visit.is_host else ()),
        *_buttons(places.buttons, visit, ask),
    ]
    names = [_name(member) for member in visit.company.members if member.is_here]
    spoken = [str(address), _("Here: {names}.", names=listed(names))] if address and names else []
    return Frame(sprites, status, spoken=spoken)


def _status(visit: Visit) -> str:
    if visit.welcome is None:
        return _("Laying the table…")
    if (client := visit.client) and not client.view.result:
        is_due = client.actor is not None or client.curtain_for is not None
        return _("It is your turn.") if is_due else _("The game goes on meanwhile.")
    if visit.is_host:
        return _("When everyone is here, pick a game.")
    return _("The host is choosing a game…") if visit.member(HOST) else _("The game starts when everyone is here.")


def _heading(visit: Visit) -> str:
    return _("The table is locked") if visit.company.is_locked else _("Pull up a chair!")


def _place_of(address: Address) -> str:
    return f"{address.place}/" if address.scheme == "http" else f"{address.scheme}://{address.place}/"


def _qr_code(place: QRectF, visit: Visit, address: Address) -> Sprite:
    return Sprite("qr", place, QrCode(str(address)), opacity=0.12 if visit.company.is_locked else 1)


def _invitation(card: QRectF, visit: Visit, address: Address | None) -> list[Sprite]:
    words = inset(card, 26, 0)
    sprites = [
        Sprite("invitation", card, Paper(), BOARD),
        Sprite("heading", band(words, 22, 46), Label(_heading(visit), TITLE, palette.RED, Face.SERIF)),
    ]
    if address is None:
        return sprites
    advice = _("Only those who have come can return:") if visit.company.is_locked else _("Scan it, or go to:")
    return [
        *sprites,
        _qr_code(around(QPointF(card.center().x(), card.top() + 250), 340), visit, address),
        Sprite("advice", band(words, 432, 28), Label(advice, LARGE, palette.FAINT_INK, Face.ITALIC)),
        Sprite("place", band(words, 462, 44), Label(_place_of(address), TITLE, palette.INK)),
        Sprite("code", band(words, 504, 62), Label(address.code, DISPLAY + 6, palette.RED, Face.ROUND)),
    ]


def _small_invitation(card: QRectF, visit: Visit, address: Address | None) -> list[Sprite]:
    code, words = abreast(inset(card, 12).adjusted(0, 0, 0, -3), (card.height() - 27, None), gap=6)
    if not visit.is_host:
        words.translate(0, 18)
    sprites = [
        Sprite("invitation", card, Paper(), BOARD),
        Sprite("heading", band(words, 0, 28), Label(_heading(visit), LARGE + 2, palette.RED, Face.SERIF)),
    ]
    if address is None:
        return sprites
    return [
        *sprites,
        _qr_code(code, visit, address),
        Sprite("place", band(words, 30, 22), Label(_place_of(address), BODY, palette.INK)),
        Sprite("code", band(words, 52, 38), Label(address.code, TITLE, palette.RED, Face.ROUND)),
    ]


def _invitation_buttons(card: QRectF, visit: Visit, ask: Ask | None) -> list[Sprite]:
    is_small = card.height() < card.width()
    if ask is None or (is_small and not visit.is_host):
        return []
    if is_small:
        copy, reach = abreast(band(inset(card, 12), -38, 36).adjusted(card.height() - 21, 0, 0, 0), (68, None), gap=4)
    else:
        foot = band(inset(card, 26, 0), -76, BUTTONS_HEIGHT)
        copy, reach = abreast(foot if visit.is_host else foot.translated(106, 0), (136, None), gap=10)
    sprites = [button("copy", copy, _("Copy"), partial(ask, "copy"))]
    if visit.is_host:
        sprites.append(button("reach", reach, _("Nobody can join?"), partial(ask, "reach")))
    return sprites


def _name(member: Member) -> str:
    return isolated(member.name) or _("Host")


def _company(slate: QRectF, visit: Visit, ask: Ask) -> list[Sprite]:
    is_narrow = slate.width() < NARROW
    room = inset(slate, 18, 16) if is_narrow else inset(slate, 30, 26)
    most = MOST_FACES // 3 if is_narrow else MOST_FACES
    members = sorted(visit.company.members, key=lambda member: member.watches)
    sprites = [Sprite("slate", slate, Slate(), BOARD)]
    if variant := visit.variant():
        room, strip = stacked(room, (None, RULES_HEIGHT), gap=4)
        sprites += _rules(strip.translated(0, -4), variant, ask)
    if len(members) > most:
        more = Label(_("and {count} more", count=len(members) - most), SMALL, palette.CHALK, Face.CHALK)
        sprites.append(Sprite("more", band(room, -12, 18), more))
    # Faces keep one size until a table is full, since a phone would be sent each size afresh.
    cells = _cells(room, min(len(members), most), room_for=FULL_TABLE if is_narrow else 0)
    for member, cell in zip(members, cells, strict=False):
        sprites += _face(member, cell, visit, ask)
    return sprites


def _rules(strip: QRectF, variant: Variant, ask: Ask) -> list[Sprite]:
    words, place = abreast(strip, (None, 84 if strip.width() < NARROW else 150), gap=8)
    name, summary = stacked(words, (22, None), gap=0)
    title = _("{game} for {count}", game=manifest_of(variant.game).title, count=variant.players)
    return [
        Sprite("next-game", name, Label(title, LARGE, palette.BRASS, Face.CHALK, LEFT)),
        Sprite("next-game:rules", summary, Label(variant.summary(), BODY, palette.CHALK, Face.PLAIN, LEFT)),
        button("rules", around(place.center(), place.width(), BUTTONS_HEIGHT), _("Rules"), partial(ask, "rules")),
    ]


def _cells(room: QRectF, count: int, room_for: int) -> list[QRectF]:
    """In as many rows as leave the faces largest."""
    if count == 0:
        return []
    slots = max(count, room_for)
    rows = max(range(1, 5), key=lambda rows: min(room.width() / ceil(slots / rows) - 16, room.height() / rows - 50))
    in_line = ceil(slots / rows)
    width = min(room.width() / in_line, LARGEST_FACE + 50)
    height = min(room.height() / rows, LARGEST_FACE + 64)
    lines = ceil(count / in_line)
    cells = []
    for line in range(lines):
        middle = room.center() + QPointF(0, (line - (lines - 1) / 2) * height)
        cells += row(middle, min(in_line, count - line * in_line), width, height, gap=0)
    return cells


def _face(member: Member, cell: QRectF, visit: Visit, ask: Ask) -> list[Sprite]:
    is_roomy = cell.height() > 140
    line = 28 if is_roomy else 18
    side = min(cell.width() - 16, cell.height() - 2 * line - 6)
    face = around(QPointF(cell.center().x(), cell.center().y() - line), side)
    words = band(inset(cell, 3, 0), face.bottom() - cell.top() + 2, line)
    name = _name(member)
    player = Player(name, member.face, colour="", level="", away=not member.is_here)
    role = Label(_role(member, visit), BODY if is_roomy else SMALL, palette.BRASS, Face.ITALIC)
    number = member.number
    sprites = [
        Sprite(f"face:{number}", face, Portrait(player), origin=face.center() + QPointF(0, 60)),
        Sprite(f"name:{number}", words, Label(name, HEADING if is_roomy else SMALL, palette.CHALK, Face.CHALK)),
        Sprite(f"role:{number}", words.translated(0, line - 3), role),
    ]
    if visit.is_host and number != HOST:
        corner = around(face.topRight() + QPointF(-side * 0.08, side * 0.08), 26)
        spoken = _("Remove {name}", name=name)
        remove = partial(ask, "remove", number)
        sprites.append(Sprite(f"remove:{number}", corner, Button("×"), CONTROL, click=remove, tip=spoken, name=spoken))
    return sprites


def _role(member: Member, visit: Visit) -> str:
    if member.number == visit.number:
        return _("you")
    if not member.is_here:
        return _("away")
    if member.watches:
        return _("watching")
    return _("host") if member.number == HOST and member.name else ""


def _games(box: QRectF, ask: Ask) -> list[Sprite]:
    games = game_ids()
    gap = 6 if box.width() < NARROW else 20
    places = row(box.center(), len(games), min(COVER_WIDTH, (box.width() + gap) / len(games) - gap), box.height(), gap)
    return [
        Sprite(f"game:{game}", place, Cover(game), click=partial(ask, "game", game))
        for game, place in zip(games, places, strict=True)
    ]


def _buttons(box: QRectF, visit: Visit, ask: Ask) -> list[Sprite]:
    choices = {"home": _("Close the table") if visit.is_host else _("Leave the table"), "settings": _("Settings")}
    if visit.is_host:
        choices["lock"] = _("Unlock") if visit.company.is_locked else _("Lock the table")
    if visit.client:
        choices["table"] = _("Back to the game")
    places = row(box.center(), len(choices), min(194, (box.width() + 8) / len(choices) - 8), box.height(), gap=8)
    return [
        button(name, place, words, partial(ask, name), primary=name == "table")
        for (name, words), place in zip(choices.items(), places, strict=True)
    ]
