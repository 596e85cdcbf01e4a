from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.client.client import Client
from tablee.client.steps import ShownStep
from tablee.games.boursicocotte.rules import moves
from tablee.games.boursicocotte.rules.box import WORTH, families_in
from tablee.games.boursicocotte.rules.engine import BID_STEP
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Phase
from tablee.games.boursicocotte.text.advice import move_text, reason_text
from tablee.games.boursicocotte.text.contrast import contrast_text
from tablee.games.boursicocotte.text.readout import table_text
from tablee.games.boursicocotte.text.wording import some
from tablee.games.boursicocotte.ui.animation import Animation
from tablee.games.boursicocotte.ui.dial import Dial
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.games.boursicocotte.ui.handling import Handling
from tablee.games.boursicocotte.ui.illustrations import ILLUSTRATIONS
from tablee.games.boursicocotte.ui.lesson import lesson
from tablee.games.boursicocotte.ui.looks import Families
from tablee.games.boursicocotte.ui.upright import boursicocotte_drawing
from tablee.rules.contract import PUBLIC, Move
from tablee.text.language import _, ngettext, whose
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Button
from tablee.ui.stage.sprites import CONTROL, Beat, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style.fonts import BODY, Face
from tablee.ui.style.painting import band, inset, row, stacked
from tablee.ui.table.advice import Advice, Pointer
from tablee.ui.table.lesson import Lesson
from tablee.ui.table.table import Table


def _is_least(view: BoursicocotteView, bid: moves.Bid) -> bool:
    return view.auction is not None and bid.amount == view.auction.bid + BID_STEP


class BoursicocotteTable(Table[BoursicocotteView]):
    illustrations = ILLUSTRATIONS
    emblem_width = 112

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._dial = Dial()
        self._dialled_for: object = None  # the hint whose amount was put on the dial

    def frame(self, view: BoursicocotteView) -> Frame:
        drawing = boursicocotte_drawing(self, view)
        actor = self.client.actor
        hint = self.client.hint
        if (
            hint
            and isinstance(hint.move, moves.Bid)
            and not _is_least(view, hint.move)
            and hint is not self._dialled_for
        ):
            self._dial.amount = hint.move.amount
            self._dialled_for = hint
        if actor is None or view.viewer not in (actor, PUBLIC):
            frame = Frame(drawing.sprites(), self.waiting(view))
        else:
            frame = Handling(drawing, actor, self._dial).frame()
        return evolve(frame, sprites=[*frame.sprites, *self._peeks(drawing)])

    def _peeks(self, drawing: BoursicocotteDrawing) -> list[Sprite]:
        if drawing.view.viewer is not PUBLIC or not self.is_shared:
            return []
        people = self.client.seats
        shelf = drawing.layout.shelf
        width = min(200, shelf.width() / len(people) - 14)
        top, foot = stacked(inset(shelf, 8, shelf.height() / 9), (None, 0.45 * shelf.height()), gap=0)
        places = row(foot.center(), len(people), width, min(60, foot.height()), gap=10)
        words = _("Hold your button to peek at your purse, while the others look away.")
        hint = Label(words, BODY + 2, face=Face.CHALK)
        buttons = (
            Sprite(
                f"peek:{seat}",
                place,
                Button(self.names[seat]),
                CONTROL,
                name=_("Hold to peek at {whose} purse", whose=whose(self.names[seat])),
                hold=partial(self._peek, seat),
            )
            for seat, place in zip(people, places, strict=True)
        )
        return [Sprite("peek:hint", top, hint), *buttons]

    def _peek(self, seat: int, held: bool) -> None:
        self.client.curtain.peeker = seat if held else None

    def read_out(self, view: BoursicocotteView) -> list[str]:
        return table_text(view, self.names)

    def advice(self, view: BoursicocotteView, move: Move) -> Advice:
        drawing = boursicocotte_drawing(self, view)
        pointers = [Pointer(f"note:{value}") for value in set(move.notes)] if isinstance(move, moves.WithNotes) else []
        match move:
            case moves.Trade(rival=rival, animal=animal):
                pointers.insert(0, Pointer(f"pen:{view.seat}:{animal}", drawing.layout.pen_place(rival, animal)))
            case moves.AUCTION:
                pointers = [Pointer("pile:0", drawing.layout.block)]
            case moves.Bid():
                pointers = [Pointer("paddle" if _is_least(view, move) else "bid"), Pointer("lot")]
            case moves.Word(word):
                pointers = [Pointer(word), Pointer("lot")]
            case moves.Keep():
                pointers += [Pointer("keep"), Pointer("lot")]
        return Advice(self.move_text(view, move), reason_text(view, move, self.names), pointers)

    def move_text(self, view: BoursicocotteView, move: Move) -> str:
        return move_text(move, self.names)

    def occasion(self, view: BoursicocotteView) -> str:
        if view.auction:
            return _("{animal} at {bid}", animal=some(view.auction.animal), bid=view.auction.bid)
        return some(view.haggle.animal, view.haggle.count) if view.haggle else ""

    def contrast(self, view: BoursicocotteView, good: Move, poor: Move) -> str:
        return contrast_text(view, good, poor, self.names)

    def quiet_places(self, view: BoursicocotteView) -> list[QRectF]:
        layout = boursicocotte_drawing(self, view).layout
        corner = QPointF(layout.farms[layout.nearest].left(), layout.stall.top())
        beside_stall = QRectF(corner, layout.stall.bottomLeft())
        places = [band(column(self.stage), 0, 110) if self.is_upright else beside_stall, layout.desk]
        has_buttons = view.phase is not Phase.CHOOSE or self.client.draft
        return places if has_buttons else places[::-1]

    @classmethod
    def lesson(cls) -> Lesson:
        return lesson()

    def escape(self) -> bool:
        dial = self._dial
        if dial.typing:
            dial.typing = False
        elif dial.amount:
            dial.put_away()
        else:
            return super().escape()
        return True

    def forced_move(self, view: BoursicocotteView) -> Move | None:
        """Never on a shared screen, where it would tell of a purse."""
        move, *others = self.client.moves()
        if others or view.viewer != self.client.actor:
            return None
        has_other_notes = isinstance(move, moves.WithNotes) and move.notes != view.purses[view.seat]
        return None if has_other_notes else move

    def score_detail(self, view: BoursicocotteView, seat: int) -> str:
        values = [WORTH[animal] for animal in families_in(view.farms[seat])]
        if not values:
            return _("No whole family")
        return ngettext("{sum} × {count} family", "{sum} × {count} families", len(values), sum=sum(values))

    def final_emblem(self, view: BoursicocotteView, seat: int) -> Look:
        return Families(tuple(families_in(view.farms[seat])))

    def beats(self, step: ShownStep[BoursicocotteView]) -> list[Beat]:
        self._dial.put_away()
        return Animation(self).beats(step)
