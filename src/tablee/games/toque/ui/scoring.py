"""The table at one moment of the reveal."""

from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.bots.reasons import reason_for
from tablee.games.toque.rules.voting import right_voters, round_scores
from tablee.games.toque.text.wording import reason_text
from tablee.games.toque.ui.dining import DiningRoom
from tablee.games.toque.ui.fitting import WholeLabel
from tablee.games.toque.ui.looks import Point, Token
from tablee.text.language import _, whose
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Glow, Paper, Portrait
from tablee.ui.stage.sprites import BOARD, CONTROL, OVERLAY, PIECE, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, TITLE, Face
from tablee.ui.style.painting import LEFT, around, band, inset


class Shown(IntEnum):
    """How far one slate's reveal has got."""

    NOTHING = 0
    VOTES = 1
    ANSWER = 2
    POINTS = 3


class Scoring:
    def __init__(self, room: DiningRoom, shown: dict[int, Shown]) -> None:
        self._room = room
        self._view = room.view
        self._shown = shown
        self._ballots = list(filter(None, room.view.ballots))

    def sprites(self, focus: int | None) -> list[Sprite]:
        room = self._room
        totals, gains = self._totals_and_gains(focus)
        sprites = [room.round_label(), *self._cards(focus)]
        for cook in room.order:
            foot = room.answer(cook) if self._shown[cook] >= Shown.ANSWER else Label("")
            sprites += room.slate(cook, totals[cook], foot=foot)
            corner = Label(f"+{gains[cook]}", TITLE, palette.CHALK, Face.CHALK)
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

    def go_on_place(self) -> QRectF:
        return around(self._room.strip.center(), 400, 26)

    def _totals_and_gains(self, focus: int | None) -> tuple[list[int], Sequence[int]]:
        """As far as the points have landed."""
        order = self._room.order
        whole_round = round_scores(self._ballots, order)
        gains = round_scores(
            self._ballots, [cook for cook in order if self._shown[cook] is Shown.POINTS and cook != focus]
        )
        return [total - whole_round[cook] + gains[cook] for cook, total in enumerate(self._view.totals)], gains

    def _colour(self, seat: int) -> str:
        return self._room.table.client.setup.seats[seat].colour

    def _cards(self, focus: int | None) -> list[Sprite]:
        room = self._room
        sprites = []
        cooks = {self._ballots[cook][cook]: cook for cook in room.order if self._shown[cook] >= Shown.ANSWER}
        for number, card in enumerate(room.cards, 1):
            cook = cooks.get(number)
            intruder = cook is None and len(cooks) == self._view.players
            lit = cook is not None and cook == focus
            sprites.append(room.card(number, tag=_("intruder") if intruder else "", lit=lit))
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
            name = room.table.names[voter]
            reason = self._reason(voter, cook) if face_up else ""
            sprites.append(
                Sprite(
                    f"token:{ballot[cook]}" if voter == self._view.viewer else f"ballot:{voter}:{cook}",
                    room.dock(cook) if voter == cook else room.ballot_place(cook, voter),
                    Token(self._colour(voter), ballot[cook] if face_up else None, right=voter in (right or ())),
                    PIECE + 2,
                    side="turned" if face_up else "",
                    tip=f"{name}\n{reason}" if reason else name,
                    opacity=0.7 if right is not None and voter not in (*right, cook) else 1,
                )
            )
        return sprites

    def _reason(self, voter: int, cook: int) -> str:
        view = self._view
        level = self._room.table.client.status.levels[voter]
        menu = view.menus[cook]
        if not level or not menu or voter == cook:
            return ""
        theme = view.column[self._ballots[voter][cook] - 1]
        reason = reason_for(level, voter, menu, theme, view.lexicon)
        return reason_text(reason, menu, view.lexicon, speaker=voter) if reason else ""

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
        if self._shown[cook] is not Shown.POINTS:
            return []
        sprites = []
        for voter in right_voters(self._ballots, cook):
            token = room.ballot_place(cook, voter).center()
            for earner in (voter, cook):
                place = around(room.corner(earner).center(), 30)
                sprites.append(Sprite(f"point:{cook}:{voter}:{earner}", place, Point(), CONTROL, origin=token))
        return sprites
