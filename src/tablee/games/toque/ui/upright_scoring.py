"""The reveal, upright: one slate at a time has the stage, with what each voter made of it."""

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.voting import right_voters
from tablee.games.toque.text.wording import theme_title
from tablee.games.toque.ui.fitting import WholeLabel, fits
from tablee.games.toque.ui.looks import Point, ServedMenu, Token
from tablee.games.toque.ui.scoring import Scoring, Shown
from tablee.text.language import _, whose
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Paper, Portrait, Slate
from tablee.ui.stage.sprites import BOARD, CONTROL, PIECE, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, SMALL, TINY, Face, enlarged
from tablee.ui.style.painting import LEFT, abreast, around, band, inset, stacked
from tablee.ui.table.strip import STRIP_HEIGHT, Chip, chip_places

TALLEST_VOTE = 76
LEAST_SLATE = 160


def _guess(name: str, box: QRectF, theme: str, reason: str, *, is_right: bool) -> list[Sprite]:
    title = WholeLabel(theme, BODY, palette.GREEN if is_right else palette.INK, Face.SERIF, LEFT)
    remark = WholeLabel(reason, SMALL, palette.INK, Face.PLAIN, LEFT)
    above, below = stacked(box, (min(22, box.height() * 0.38), None), gap=0)
    if not reason:
        return [Sprite(f"{name}:theme", box, title)]
    if not fits(reason, Face.PLAIN, TINY, below):  # it names the theme itself
        return [Sprite(f"{name}:why", box, remark)]
    return [Sprite(f"{name}:theme", above, title), Sprite(f"{name}:why", below, remark)]


class UprightScoring(Scoring):
    def sprites(self, focus: int | None) -> list[Sprite]:
        whole = column(self._room.table.stage)
        voters = self._view.players - 1
        votes_height = min(voters * TALLEST_VOTE, whole.height() - STRIP_HEIGHT - LEAST_SLATE - 35)
        strip, slate, votes, _go_on = stacked(whole, (STRIP_HEIGHT, None, votes_height, 20), gap=5)
        cook = self._room.order[0] if focus is None else focus
        chips = chip_places(strip, self._room.order)
        sprites = [*self._chips(chips, focus), *self._slate(cook, slate)]
        others = [seat for seat in self._room.order if seat != cook]
        for voter, line in zip(others, stacked(votes, [None] * voters, gap=3), strict=True):
            sprites += self._vote(cook, voter, line, chips)
        return sprites

    def go_on_place(self) -> QRectF:
        return band(column(self._room.table.stage), -20, 20)

    def _chips(self, places: dict[int, QRectF], focus: int | None) -> list[Sprite]:
        table = self._room.table
        totals = self._totals_and_gains(focus)[0]
        chips = {
            cook: Chip(table.player(cook), str(totals[cook]), table.wording.score(totals[cook]), is_lit=cook == focus)
            for cook in places
        }
        return [Sprite(f"panel:{cook}", places[cook], chip, BOARD) for cook, chip in chips.items()]

    def _slate(self, cook: int, box: QRectF) -> list[Sprite]:
        room = self._room
        head, body, foot = stacked(inset(box, 14, 12), (26, None, 38), gap=2)
        heading = Label(_("About {whose} menu", whose=whose(room.table.names[cook])), LARGE, palette.CHALK, Face.CHALK)
        menu = ServedMenu(self._view.menus[cook] or Menu(), self._view.lexicon, enlarged(HEADING))
        token, answer = abreast(foot.translated(0, -2), (36, None), gap=8)
        is_told = self._shown[cook] >= Shown.ANSWER
        truth = Token(self._colour(cook), self._ballots[cook][cook] if is_told else None)
        title = evolve(room.answer(cook), size=LARGE, align=LEFT)
        return [
            Sprite("revealed", box, Slate(8), BOARD),
            Sprite(f"revealed:{cook}:heading", head, heading),
            Sprite(f"revealed:{cook}:menu", body, menu),
            Sprite(f"revealed:{cook}:token", around(token.center(), 36), truth, side="turned" if is_told else ""),
            *([Sprite(f"revealed:{cook}:answer", answer, title, delay=0.4)] if is_told else []),
        ]

    def _vote(self, cook: int, voter: int, line: QRectF, chips: dict[int, QRectF]) -> list[Sprite]:
        room = self._room
        shown = self._shown[cook]
        number = self._ballots[voter][cook]
        is_right = shown >= Shown.ANSWER and voter in right_voters(self._ballots, cook)
        face, words, token = abreast(inset(line, 8, 3).adjusted(0, 0, 0, -3), (36, None, 36), gap=6)
        name = f"vote:{cook}:{voter}"
        look = Token(self._colour(voter), number if shown >= Shown.VOTES else None, right=is_right)
        sprites = [
            Sprite(f"vote:{voter}", line, Paper(ruled=False), BOARD),
            Sprite(f"vote:{voter}:face", around(face.center(), 36), Portrait(room.table.player(voter))),
            Sprite(name, around(token.center(), 34), look, PIECE + 2, side="turned" if look.number else ""),
        ]
        if shown >= Shown.VOTES:
            guess = theme_title(self._view.column[number - 1], self._view.lexicon)
            sprites += _guess(name, words, guess, self._reason(voter, cook), is_right=is_right)
        if is_right and shown is Shown.POINTS:
            for earner in (voter, cook):
                place = around(chips[earner].topRight() + QPointF(-16, 16), 28)
                sprites.append(Sprite(f"point:{cook}:{voter}:{earner}", place, Point(), CONTROL, origin=token.center()))
        return sprites
