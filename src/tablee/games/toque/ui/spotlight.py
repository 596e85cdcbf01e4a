"""One slate has the stage during the reveal, beside what each voter made of it."""

from attrs import evolve, frozen
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.rules.voting import right_voters, round_scores
from tablee.games.toque.ui.cards import CardBack, ThemeFace, ThemeStrip
from tablee.games.toque.ui.fitting import WholeLabel, fits
from tablee.games.toque.ui.looks import Point, ServedMenu, StarLook, Token
from tablee.games.toque.ui.scenes import running_order, star_givers
from tablee.games.toque.ui.scoring import colour_of, remark_of
from tablee.text.language import _, whose
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Paper, Patch, Portrait, Slate
from tablee.ui.stage.sprites import BOARD, CONTROL, PIECE, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, LARGE, SMALL, TINY, TITLE, Face, enlarged
from tablee.ui.style.painting import LEFT, abreast, around, inset, stacked
from tablee.ui.table.strip import STRIP_HEIGHT, Chip, chip_places
from tablee.ui.table.table import Table

LEAST_SLATE = 176
UNDER = BOARD + 1  # the pieces, and no zone to drop on


@frozen
class Moment:
    cook: int
    votes_up: int = 0
    is_told: bool = False


@frozen(kw_only=True)
class _Sizes:
    frame: int
    heading: int
    menu: int
    card: int  # its height
    guess: int
    remark: int
    piece: int  # a face or a token
    vote: int  # its height, at most


_WIDE = _Sizes(
    frame=14, heading=TITLE, menu=TITLE + 2, card=116, guess=HEADING + 2, remark=BODY + 1, piece=62, vote=136
)
_UPRIGHT = _Sizes(frame=8, heading=LARGE, menu=HEADING, card=44, guess=BODY, remark=SMALL, piece=34, vote=76)


class Spotlight:
    def __init__(self, table: Table[ToqueView], view: ToqueView, moment: Moment) -> None:
        self._table = table
        self._view = view
        self._moment = moment
        self._cook = moment.cook
        self._order = running_order(table, view)
        self._ballots = list(filter(None, view.ballots))
        self._sizes = _UPRIGHT if table.is_upright else _WIDE
        strip, self._slate, self._votes, self._foot = (
            self._upright_places() if table.is_upright else self._wide_places()
        )
        self._chips = chip_places(strip, self._order)

    def _wide_places(self) -> list[QRectF]:
        stage = self._table.stage
        whole = around(stage.center(), min(stage.width(), 1500) - 32, min(stage.height(), 800) - 16)
        strip, middle, foot = stacked(whole, (STRIP_HEIGHT + 4, None, 24), gap=10)
        slate, side = abreast(middle, (middle.width() * 0.52, None), gap=18)
        height = min(side.height(), _WIDE.vote * (self._view.players - 1))
        return [strip, slate, around(side.center(), side.width(), height), foot]

    def _upright_places(self) -> list[QRectF]:
        whole = column(self._table.stage)
        height = min(_UPRIGHT.vote * (self._view.players - 1), whole.height() - STRIP_HEIGHT - LEAST_SLATE - 35)
        return stacked(whole, (STRIP_HEIGHT, None, height, 20), gap=5)

    def sprites(self) -> list[Sprite]:
        go_on = Label(self._table.how_to_skip, BODY, palette.PARCHMENT, Face.ITALIC)
        sprites = [*self._totals(), *self._slate_sprites(), Sprite("go-on", self._foot, go_on)]
        voters = [seat for seat in self._order if seat != self._cook]
        lines = stacked(self._votes, [None] * len(voters), gap=self._sizes.frame / 2)
        for index, (voter, line) in enumerate(zip(voters, lines, strict=True)):
            sprites += self._vote(voter, line, is_up=index < self._moment.votes_up)
        return sprites

    def _totals(self) -> list[Sprite]:
        """As they stood before this slate."""
        table = self._table
        to_come = round_scores(self._ballots, self._order[self._order.index(self._cook) :])
        sprites = []
        for cook, place in self._chips.items():
            total = self._view.totals[cook] - to_come[cook]
            chip = Chip(table.player(cook), str(total), table.wording.score(total), is_lit=cook == self._cook)
            sprites.append(Sprite(f"panel:{cook}", place, chip, UNDER))
        return sprites

    def _slate_sprites(self) -> list[Sprite]:
        cook = self._cook
        sizes = self._sizes
        surface = inset(self._slate, 2 * sizes.frame, 1.6 * sizes.frame)
        head, body, card = stacked(surface, (1.5 * sizes.heading, None, sizes.card), gap=sizes.frame / 4)
        words = _("About {whose} menu", whose=whose(self._table.names[cook]))
        menu = ServedMenu(self._view.menus[cook] or Menu(), self._view.lexicon, enlarged(sizes.menu))
        truth = Sprite(f"revealed:{cook}:theme", card, CardBack())
        if self._moment.is_told:
            face = ThemeFace.of(self._view.themes[cook] or "", self._view.lexicon)
            face = evolve(face, flavour="") if self._table.is_upright else face
            truth = evolve(truth, look=ThemeStrip(face, sizes.guess + 2), side="up", name=face.title)
        return [
            Sprite("revealed", self._slate, Slate(sizes.frame), UNDER),
            Sprite(f"revealed:{cook}:heading", head, Label(words, sizes.heading, palette.CHALK, Face.CHALK)),
            Sprite(f"revealed:{cook}:menu", body, menu),
            truth,
        ]

    def _vote(self, voter: int, line: QRectF, *, is_up: bool) -> list[Sprite]:
        table = self._table
        side = min(self._sizes.piece, line.height() - 8)
        room = inset(line, self._sizes.frame, 2).adjusted(0, 0, 0, -3)
        face, words, token = abreast(room, (side, None, side), gap=self._sizes.frame)
        number = self._ballots[voter][self._cook]
        is_right = self._moment.is_told and voter in right_voters(self._ballots, self._cook)
        name = f"vote:{self._cook}:{voter}"
        look = Token(colour_of(table, voter), number if is_up else None, right=is_right)
        sprites = [
            Sprite(f"vote:{voter}", line, Paper(ruled=False), UNDER),
            Sprite(f"vote:{voter}:face", around(face.center(), side), Portrait(table.player(voter))),
            Sprite(name, around(token.center(), side), look, PIECE + 2, side="turned" if is_up else ""),
        ]
        if is_up:
            sprites += self._guess(voter, words, ThemeFace.of(self._view.column[number - 1], self._view.lexicon))
        else:
            waiting = Label(table.names[voter], self._sizes.guess, palette.FAINT_INK, Face.ITALIC, LEFT)
            sprites.append(Sprite(f"vote:{voter}:name", words, waiting))
        if is_right:
            sprites += self._points(voter, line, token.center())
        if self._moment.is_told and voter in star_givers(table, self._view, self._cook):
            place = around(face.center() + QPointF(side, -side) * 0.4, max(24, side * 0.62))
            sprites.append(Sprite(f"{name}:star", place, StarLook(), CONTROL, origin=line.center(), delay=0.5))
        return sprites

    def _guess(self, voter: int, box: QRectF, theme: ThemeFace) -> list[Sprite]:
        sizes = self._sizes
        name = f"vote:{self._cook}:{voter}"
        sprites = []
        if not self._table.is_upright:
            box, picture = abreast(box, (None, sizes.piece), gap=6)
            sprites.append(Sprite(f"{name}:picture", around(picture.center(), sizes.piece), Artwork(theme.picture)))
        title = WholeLabel(theme.title, sizes.guess, palette.INK, Face.SERIF, LEFT)
        remark = remark_of(self._table, self._view, voter, self._cook)
        if not remark and self._table.is_upright:
            return [Sprite(f"{name}:theme", box, title)]
        words = WholeLabel(remark or self._table.names[voter], sizes.remark, palette.INK, Face.PLAIN, LEFT)
        box = around(box.center(), box.width(), min(box.height(), sizes.guess * (3.6 if remark else 2.6)))
        above, below = stacked(box, (box.height() * (0.38 if remark else 0.6), None), gap=0)
        if not fits(remark, Face.PLAIN, TINY, below):  # it names the theme itself
            return [*sprites, Sprite(f"remark:{self._cook}:{voter}", box, words)]
        under = f"remark:{self._cook}:{voter}" if remark else f"{name}:name"
        return [*sprites, Sprite(f"{name}:theme", above, title), Sprite(under, below, words)]

    def _points(self, voter: int, line: QRectF, token: QPointF) -> list[Sprite]:
        name = f"point:{self._cook}:{voter}"
        glow = Patch(palette.faded(palette.GLOW, 0.45), palette.GREEN)
        sprites = [Sprite(f"{name}:glow", line.adjusted(0, 0, 0, -3), glow, UNDER + 1, delay=0.3)]
        earlier = right_voters(self._ballots, self._cook).index(voter)
        pitch = 5 if self._table.is_upright else 20
        for earner, offset in ((voter, 0), (self._cook, earlier * pitch)):
            place = around(self._chips[earner].topRight() + QPointF(-18 - offset, 18), 30)
            sprites.append(Sprite(f"{name}:{earner}", place, Point(), CONTROL, origin=token, delay=0.4))
        return sprites
