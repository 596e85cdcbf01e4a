"""The lobby as sprites: the invitation, the faces of those who have come, and what can be done next."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from tablee.client.visit import Visit
from tablee.net.address import Address
from tablee.protocol import HOST, Member
from tablee.registry import game_ids
from tablee.text.direction import isolated
from tablee.text.language import _, listed
from tablee.ui.pages.lobby_looks import Cover, QrCode
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Button, Paper, Player, Portrait, Slate, button
from tablee.ui.stage.sprites import BOARD, CONTROL, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, DISPLAY, HEADING, LARGE, SMALL, TITLE, Face
from tablee.ui.style.painting import around, band, inset, row

WHOLE = (1232, 676)
INVITATION_WIDTH = 400
GAMES_HEIGHT = 226
BUTTONS_HEIGHT = 46
LARGEST_FACE = 150
MOST_FACES = 30
Ask = Callable[..., None]  # takes the name of what is asked, and its subject if it has one


def lobby_frame(stage: QRectF, visit: Visit, address: Address | None, ask: Ask) -> Frame:
    whole = around(stage.center(), *WHOLE)
    card = QRectF(whole.topLeft(), QPointF(whole.left() + INVITATION_WIDTH, whole.bottom()))
    side = whole.adjusted(INVITATION_WIDTH + 24, 0, 0, 0)
    above_buttons = side.adjusted(0, 0, 0, -BUTTONS_HEIGHT - 16)
    games = band(above_buttons, -GAMES_HEIGHT, GAMES_HEIGHT)
    slate = above_buttons.adjusted(0, 0, 0, -GAMES_HEIGHT - 6 if visit.is_host else -48)
    status = _status(visit)
    sprites = [
        *_invitation(card, visit, address, ask),
        *_company(slate, visit, ask),
        Sprite("status", band(side, slate.height() + 8, 36), Label(status, HEADING, palette.CREAM, Face.ITALIC)),
        *(_games(games.adjusted(0, 44, 0, 0), ask) if visit.is_host else ()),
        *_buttons(band(side, -BUTTONS_HEIGHT, BUTTONS_HEIGHT), visit, ask),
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


def _invitation(card: QRectF, visit: Visit, address: Address | None, ask: Ask) -> list[Sprite]:
    words = inset(card, 26, 0)
    is_locked = visit.company.is_locked
    heading = _("The table is locked") if is_locked else _("Pull up a chair!")
    sprites = [
        Sprite("invitation", card, Paper(), BOARD),
        Sprite("heading", band(words, 22, 46), Label(heading, TITLE, palette.RED, Face.SERIF)),
    ]
    if address is None:
        return sprites
    place = address.place if address.scheme == "http" else f"{address.scheme}://{address.place}"
    advice = _("Only those who have come can return:") if is_locked else _("In Tablée, choose Join… and type:")
    code = around(QPointF(card.center().x(), card.top() + 250), 340)
    sprites += [
        Sprite("qr", code, QrCode(str(address)), opacity=0.12 if is_locked else 1),
        Sprite("advice", band(words, 432, 28), Label(advice, LARGE, palette.FAINT_INK, Face.ITALIC)),
        Sprite("place", band(words, 462, 44), Label(f"{place}/", TITLE, palette.INK)),
        Sprite("code", band(words, 504, 62), Label(address.code, DISPLAY + 6, palette.RED, Face.ROUND)),
    ]
    foot = band(words, -76, BUTTONS_HEIGHT)
    copy = foot.adjusted(0, 0, -212, 0) if visit.is_host else inset(foot, 90, 0)
    sprites.append(button("copy", copy, _("Copy"), partial(ask, "copy")))
    if visit.is_host:
        sprites.append(button("reach", foot.adjusted(146, 0, 0, 0), _("Nobody can join?"), partial(ask, "reach")))
    return sprites


def _name(member: Member) -> str:
    return isolated(member.name) or _("Host")


def _company(slate: QRectF, visit: Visit, ask: Ask) -> list[Sprite]:
    room = inset(slate, 30, 26)
    members = sorted(visit.company.members, key=lambda member: member.watches)
    sprites = [Sprite("slate", slate, Slate(), BOARD)]
    if len(members) > MOST_FACES:
        more = Label(_("and {count} more", count=len(members) - MOST_FACES), SMALL, palette.CHALK, Face.CHALK)
        sprites.append(Sprite("more", band(room, -12, 18), more))
    for member, cell in zip(members, _cells(room, min(len(members), MOST_FACES)), strict=False):
        sprites += _face(member, cell, visit, ask)
    return sprites


def _cells(room: QRectF, count: int) -> list[QRectF]:
    """In as many rows as leave the faces largest."""
    if count == 0:
        return []
    rows = max(range(1, 5), key=lambda rows: min(room.width() / ceil(count / rows) - 16, room.height() / rows - 50))
    abreast = ceil(count / rows)
    width = min(room.width() / abreast, LARGEST_FACE + 50)
    height = min(room.height() / rows, LARGEST_FACE + 64)
    cells = []
    for line in range(rows):
        middle = room.center() + QPointF(0, (line - (rows - 1) / 2) * height)
        cells += row(middle, min(abreast, count - line * abreast), width, height, gap=0)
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
    places = row(box.center(), len(games), min(184, box.width() / len(games) - 16), box.height(), gap=20)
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
    places = row(box.center(), len(choices), 194, box.height(), gap=10)
    return [
        button(name, place, words, partial(ask, name), primary=name == "table")
        for (name, words), place in zip(choices.items(), places, strict=True)
    ]
