"""The table once the reveal is over: every token face up, and each slate with its theme and its points."""

from PySide6.QtCore import QPointF

from tablee.games.toque.bots.reasons import reason_for
from tablee.games.toque.bots.taste import SKILLS, chef_at
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.rules.voting import right_voters, round_scores
from tablee.games.toque.text.remarks import remark_number, remark_text
from tablee.games.toque.ui.dining import DiningRoom
from tablee.games.toque.ui.looks import StarLook, Token
from tablee.games.toque.ui.scenes import star_givers
from tablee.text.language import _, listed
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Portrait
from tablee.ui.stage.sprites import PIECE, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import TITLE, Face
from tablee.ui.style.painting import around
from tablee.ui.table.table import Table


def colour_of(table: Table[ToqueView], seat: int) -> str:
    return table.client.setup.seats[seat].colour


def remark_of(table: Table[ToqueView], view: ToqueView, voter: int, cook: int) -> str:
    """Why a bot voted as it did."""
    level = table.client.status.levels[voter] or ""
    menu = view.menus[cook]
    ballot = view.ballots[voter]
    if not (level in SKILLS and menu and ballot) or voter == cook:
        return ""
    chef = chef_at(view, voter, level, table.client.setup.seats[voter].character)
    reason = reason_for(chef, menu, view.column[ballot[cook] - 1])
    return remark_text(reason, menu, view.lexicon, remark_number(view.round, view.players, cook, voter))


def stars_won(room: DiningRoom, cook: int) -> list[Sprite]:
    givers = [room.table.names[giver] for giver in star_givers(room.table, room.view, cook)]
    if not givers:
        return []
    tip = _("Starred by {names}.", names=listed(givers))
    return [Sprite(f"stars:{cook}", room.star_place(cook), StarLook(count=len(givers)), PIECE + 1, tip=tip)]


def scored_table(room: DiningRoom) -> list[Sprite]:
    view = room.view
    gains = round_scores(list(filter(None, view.ballots)), room.order)
    sprites = [room.round_label(), *_cards(room)]
    for cook in room.order:
        corner = Label(f"+{gains[cook]}", TITLE, palette.CHALK, Face.CHALK)
        sprites += [
            *room.slate(cook, view.totals[cook], foot=room.answer(cook)),
            Sprite(f"corner:{cook}", room.corner(cook), corner),
            *_tokens(room, cook),
            *stars_won(room, cook),
        ]
    return sprites


def _cards(room: DiningRoom) -> list[Sprite]:
    cooks = {room.view.own_token(cook): cook for cook in room.order}
    sprites = []
    for number, card in enumerate(room.cards, 1):
        cook = cooks.get(number)
        sprites.append(room.card(number, tag=_("intruder") if cook is None else ""))
        if cook is not None:
            place = around(QPointF(card.left() + 6, card.top() + 14), 32)
            sprites.append(Sprite(f"author:{cook}", place, Portrait(room.table.player(cook)), PIECE + 1))
    return sprites


def _tokens(room: DiningRoom, cook: int) -> list[Sprite]:
    ballots = list(filter(None, room.view.ballots))
    right = right_voters(ballots, cook)
    return [
        Sprite(
            f"ballot:{voter}:{cook}",
            room.dock(cook) if voter == cook else room.ballot_place(cook, voter),
            Token(colour_of(room.table, voter), ballot[cook], right=voter in right),
            PIECE + 2,
            tip=f"{room.table.names[voter]}\n{remark_of(room.table, room.view, voter, cook)}".strip(),
            opacity=1 if voter in (*right, cook) else 0.7,
        )
        for voter, ballot in enumerate(ballots)
    ]
