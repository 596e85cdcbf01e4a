"""The reveal, slate by slate, and then the choice to keep or redraw."""

from enum import IntEnum
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablee.games.toque.bots.reasons import reason_for
from tablee.games.toque.rules.events import SlateScored
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.moves import Clear
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.rules.voting import right_voters, round_scores
from tablee.games.toque.text.readout import rack_text
from tablee.games.toque.text.wording import reason_text, tile_text
from tablee.games.toque.ui.dining import DiningRoom
from tablee.games.toque.ui.fitting import WholeLabel
from tablee.games.toque.ui.flow import flow_rack, word_on_magnet
from tablee.games.toque.ui.kitchen import by_kind
from tablee.games.toque.ui.looks import Keepsake, MagnetLook, Point, Token
from tablee.text.language import _, whose
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.looks import Button, Glow, Label, Paper, Patch, Portrait, button
from tablee.ui.stage.sprites import BOARD, CONTROL, OVERLAY, PIECE, Beat, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, SMALL, TITLE, Face
from tablee.ui.style.painting import LEFT, around, band, inset
from tablee.ui.table.table import Table


class Shown(IntEnum):
    """How far one slate's reveal has got."""

    NOTHING = 0
    VOTES = 1
    ANSWER = 2
    POINTS = 3


def reveal(table: Table[ToqueView], view: ToqueView, verdicts: dict[int, SlateScored]) -> list[Beat]:
    view = evolve(view, actors=())
    order = DiningRoom(table, view).order
    shown = dict.fromkeys(order, Shown.NOTHING)

    def draw(shown: dict[int, Shown], cook: int | None) -> Frame:
        room = DiningRoom(table, view)
        go_on = Label(_("Click to skip ahead"), BODY, palette.PARCHMENT, Face.ITALIC)
        sprites = [*Scoring(room, shown).sprites(cook), Sprite("go-on", around(room.strip.center(), 400, 26), go_on)]
        if cook is None:
            return Frame(sprites, _("All the votes are in."))
        if shown[cook] is Shown.VOTES:
            return Frame(sprites, _("What did {name} cook for?", name=table.names[cook]))
        photogenic = cook == order[1] and shown[cook] is Shown.ANSWER
        return Frame(sprites, table.wording.event(verdicts[cook], table.names)[0], phase="reveal" * photogenic)

    beats = [Beat(partial(draw, shown, None), 0.9)]
    for cook in order:
        talkers = sum(level is not None for seat, level in enumerate(table.client.status.levels) if seat != cook)
        for step, seconds in ((Shown.VOTES, 1.4 + 1.2 * talkers), (Shown.ANSWER, 1.5), (Shown.POINTS, 1.0)):
            shown = shown | {cook: step}
            beats.append(
                Beat(
                    partial(draw, shown, cook),
                    seconds,
                    lingers=step is Shown.VOTES,
                    motion=0.7,
                    sound=None if step is Shown.POINTS else Sound.PAWN,
                )
            )
    return beats


def clearing(room: DiningRoom, cook: int | None) -> Frame:
    """The finished reveal, with the choice of the cook who is due to clear, if any."""
    table = room.table
    view = room.view
    sprites = Scoring(room, dict.fromkeys(room.order, Shown.POINTS)).sprites(None)
    sprites += [_picture_button(room, each) for each in room.order]
    if cook is None:
        return Frame(sprites, table.waiting(view), phase="scores")
    strip = room.strip
    unused = by_kind(view.unused(cook), view.lexicon)
    redraw = QRectF(strip.right() - 196, strip.top() + 4, 190, strip.height() - 8)
    tray = strip.adjusted(180, 0, -408, 0)
    if not unused:
        draw = partial(table.play, Clear(keep=False))
        sprites.append(button(f"redraw:{cook}", around(strip.center(), 240, 50), _("Draw 12 new tiles"), draw, True))
        return Frame(sprites, table.prompt(cook, _("You used every tile: draw 12 new ones.")), focus=f"redraw:{cook}")
    words = [tile_text(tile, view.lexicon) for tile in unused]
    size, places = flow_rack(words, inset(tray, 8, 2).adjusted(46, 0, 0, 0), BODY)
    sprites += [
        Sprite(
            "leftovers", tray, Patch(), BOARD, tip=_("The tiles that you did not use. Keep them all, or swap them all.")
        ),
        Sprite("clearer", around(QPointF(tray.left() + 28, tray.center().y()), 42), Portrait(table.player(cook))),
        *(
            Sprite(
                f"tile:{tile}",
                place,
                MagnetLook(view.lexicon.tiles[tile].role, word, size),
                tip=word if word_on_magnet(word, size, place.width()) != word else "",
            )
            for tile, word, place in zip(unused, words, places, strict=True)
        ),
        button(
            f"keep:{cook}", redraw.translated(-200, 0), _("Keep these"), partial(table.play, Clear(keep=True)), True
        ),
        button(f"redraw:{cook}", redraw, _("Draw 12 new tiles"), partial(table.play, Clear(keep=False)), True),
    ]
    status = table.prompt(cook, _("Keep your unused tiles for the next round, or swap them all?"))
    return Frame(sprites, status, spoken=[rack_text(view, cook)], focus=f"keep:{cook}")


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


class Scoring:
    def __init__(self, room: DiningRoom, shown: dict[int, Shown]) -> None:
        self._room = room
        self._view = room.view
        self._shown = shown
        self._ballots = list(filter(None, room.view.ballots))

    def sprites(self, focus: int | None) -> list[Sprite]:
        room = self._room
        view = self._view
        whole_round = round_scores(self._ballots, room.order)
        landed = [cook for cook in room.order if self._shown[cook] is Shown.POINTS and cook != focus]
        so_far = round_scores(self._ballots, landed)
        sprites = [room.round_label(), *self._cards(focus)]
        for cook in room.order:
            total = view.totals[cook] - whole_round[cook] + so_far[cook]
            sprites += room.slate(
                cook, total, foot=room.answer(cook) if self._shown[cook] >= Shown.ANSWER else Label("")
            )
            corner = Label(f"+{so_far[cook]}", TITLE, palette.CHALK, Face.CHALK)
            sprites += [
                Sprite(f"corner:{cook}", room.corner(cook), corner, side=corner.text),
                *self._tokens(cook),
            ]
        if focus is not None:
            sprites += [
                Sprite(f"focus:{focus}", inset(room.slates[focus], -1), Glow(), BOARD + 1),
                *self._points(focus),
                *self._remarks(focus),
            ]
        return sprites

    def _cards(self, focus: int | None) -> list[Sprite]:
        room = self._room
        sprites = []
        cooks = {self._ballots[cook][cook]: cook for cook in room.order if self._shown[cook] >= Shown.ANSWER}
        for number, card in enumerate(room.cards, 1):
            cook = cooks.get(number)
            intruder = cook is None and len(cooks) == self._view.players
            sprites.append(room.card(number, tag=_("intruder") * intruder, lit=cook is not None and cook == focus))
            if cook is not None:
                place = around(QPointF(card.right() - 4, card.top() + 16), 36)
                face = Portrait(room.table.player(cook))
                sprites.append(Sprite(f"author:{cook}", place, face, PIECE + 1, origin=room.slates[cook].center()))
        return sprites

    def _tokens(self, cook: int) -> list[Sprite]:
        room = self._room
        shown = self._shown[cook]
        sprites = []
        right = right_voters(self._ballots, cook) if shown >= Shown.ANSWER else None
        for voter, ballot in enumerate(self._ballots):
            face_up = shown >= (Shown.ANSWER if voter == cook else Shown.VOTES)
            colour = room.table.client.setup.seats[voter].colour
            sprites.append(
                Sprite(
                    f"token:{ballot[cook]}" if voter == self._view.viewer else f"ballot:{voter}:{cook}",
                    room.dock(cook) if voter == cook else room.ballot_place(cook, voter),
                    Token(colour, ballot[cook] if face_up else None, right=voter in (right or ())),
                    PIECE + 2,
                    side="turned" * face_up,
                    tip="\n".join(filter(None, (room.table.names[voter], self._reason(voter, cook) * face_up))),
                    opacity=0.7 if right is not None and voter not in (*right, cook) else 1,
                )
            )
        return sprites

    def _reason(self, voter: int, cook: int) -> str:
        view = self._view
        level = self._room.table.client.status.levels[voter]
        menu = view.menus[cook]
        theme = view.column[self._ballots[voter][cook] - 1]
        reason = reason_for(level, voter, menu, theme, view.lexicon) if level and menu and voter != cook else None
        return reason_text(reason, menu, view.lexicon, voter) if reason and menu else ""

    def _remarks(self, cook: int) -> list[Sprite]:
        """The bots' reasons, over the slates on the other side of the column."""
        room = self._room
        said = [(voter, words) for voter in room.order if (words := self._reason(voter, cook))]
        if not said or self._shown[cook] is Shown.POINTS:
            return []
        slate = room.slates[cook]
        middle = room.table.stage.center()
        centre = QPointF(2 * middle.x() - slate.center().x(), room.cards[0].united(room.cards[-1]).center().y())
        panel = around(centre, slate.width() - 16, 76 * len(said) + 44)
        about = Label(_("About {whose} menu", whose=whose(room.table.names[cook])), BODY, palette.RED)
        sprites = [
            Sprite(f"remarks:{cook}", panel, Paper(), OVERLAY),
            Sprite(f"remarks:{cook}:about", band(inset(panel, 18, 0), 12, 24), about, OVERLAY + 1),
        ]
        for index, (voter, words) in enumerate(said):
            line = band(inset(panel, 18, 0), 36 + 76 * index, 74)
            face = around(QPointF(line.left() + 26, line.center().y()), 52)
            sprites += [
                Sprite(f"remark:{cook}:{voter}:face", face, Portrait(room.table.player(voter)), OVERLAY + 1),
                Sprite(
                    f"remark:{cook}:{voter}",
                    line.adjusted(66, 0, 0, 0),
                    WholeLabel(words, BODY + 1, palette.INK, Face.ITALIC, LEFT),
                    OVERLAY + 1,
                ),
            ]
        return sprites

    def _points(self, cook: int) -> list[Sprite]:
        room = self._room
        shown = self._shown[cook]
        sprites = []
        for voter in right_voters(self._ballots, cook) if shown is Shown.POINTS else ():
            token = room.ballot_place(cook, voter).center()
            for earner in (voter, cook):
                place = room.corner(earner).center()
                sprites.append(
                    Sprite(f"point:{cook}:{voter}:{earner}", around(place, 30), Point(), CONTROL, origin=token)
                )
        return sprites
