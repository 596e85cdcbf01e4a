from collections import Counter

from PySide6.QtCore import QRectF

from tablee.client.client import Client
from tablee.client.steps import ShownStep
from tablee.games.pic.rules.moves import Lay, Special, Take
from tablee.games.pic.rules.view import PicView
from tablee.games.pic.text.advice import move_text, reason_text
from tablee.games.pic.text.contrast import contrast_text
from tablee.games.pic.text.readout import table_text
from tablee.games.pic.text.wording import plate_colour
from tablee.games.pic.ui.animation import Animation
from tablee.games.pic.ui.drawings import pic_drawing
from tablee.games.pic.ui.handling import Handling, gone_from_market
from tablee.games.pic.ui.illustrations import ILLUSTRATIONS
from tablee.games.pic.ui.lesson import lesson
from tablee.games.pic.ui.looks import Plate
from tablee.rules.contract import Move
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Artwork
from tablee.ui.stage.sprites import Beat, Frame, Sprite, numbered
from tablee.ui.stage.stage import column
from tablee.ui.style.painting import band, inset
from tablee.ui.table.advice import Advice, Pointer
from tablee.ui.table.lesson import Lesson
from tablee.ui.table.table import Table

ROOM_FOR_A_CARD = 150
ADVISED = 0.55  # the opacity of a hint's plates, which must not pass for played


class PicTable(Table[PicView]):
    illustrations = ILLUSTRATIONS
    shows_seat_colours = False  # they would be taken for the secret ones
    emblem_width = 56
    piece_sound = Sound.PLATE

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._picks: list[str] = []

    def frame(self, view: PicView) -> Frame:
        drawing = pic_drawing(self, view)
        if self.client.actor is not None:
            return Handling(drawing, self._picks).frame()
        return Frame(drawing.sprites() + drawing.sinks(), self.waiting(view))

    def read_out(self, view: PicView) -> list[str]:
        return table_text(view, self.names)

    def advice(self, view: PicView, move: Move) -> Advice:
        drawing = pic_drawing(self, view)
        pointers: list[Pointer] = []
        ghosts: list[Sprite] = []
        match move:
            case Lay(plates, squares):
                places = [inset(drawing.layout.cell(square), 9, 7) for square in squares]
                pointers = [Pointer(f"hand:{plates[0]}0", places[0]), *(Pointer(place=place) for place in places[1:])]
                ghosts = [] if self.client.draft else drawing.planned(move, opacity=ADVISED, standings=False)
            case Special(tile, square):
                pointers = [Pointer(f"hand:{tile}0", inset(drawing.layout.cell(square), 9, 7))]
            case Take(tiles):
                pointers = [Pointer(name) for name in self._still_to_take(view, tiles)]
            case _:
                pointers = [Pointer("pass")]
        return Advice(self.move_text(view, move), reason_text(view, move), pointers, ghosts)

    def _still_to_take(self, view: PicView, tiles: str) -> list[str]:
        draft = self.client.draft
        taken = draft.tiles if isinstance(draft, Take) else ""
        gone = gone_from_market(view, taken, self._picks)
        left = [(f"market:{name}", tile) for name, tile in numbered(view.market) if f"market:{name}" not in gone]
        names = []
        for tile, wanted in (Counter(tiles) - Counter(taken)).items():
            alike = [name for name, each in left if each == tile]
            names += alike[:wanted]
        return names

    def leads_to(self, draft: Move, move: Move) -> bool:
        if isinstance(draft, Lay) and isinstance(move, Lay):
            return draft.plates[0] == move.plates[0] and set(draft.squares) <= set(move.squares)
        if isinstance(draft, Take) and isinstance(move, Take):
            return Counter(draft.tiles) <= Counter(move.tiles)
        return draft == move

    def forced_move(self, view: PicView) -> Move | None:
        return self.only_move()

    def move_text(self, view: PicView, move: Move) -> str:
        return move_text(move)

    def contrast(self, view: PicView, good: Move, poor: Move) -> str:
        return contrast_text(view, good, poor)

    def quiet_places(self, view: PicView) -> list[QRectF]:
        layout = pic_drawing(self, view).layout
        if self.is_upright:
            return [band(column(self.stage), 0, 90)]
        mine, *rivals = layout.panels.values()
        gap = QRectF(rivals[-1].bottomLeft(), mine.topRight())
        return [gap if gap.height() > ROOM_FOR_A_CARD else rivals[0].united(rivals[-1]), layout.standings]

    @classmethod
    def lesson(cls) -> Lesson:
        return lesson()

    def score_detail(self, view: PicView, seat: int) -> str:
        colour = _("Played for {colour}", colour=plate_colour(view.waiters[seat] or ""))
        return f"{colour}\n" + _("Does the dishes!") if seat in view.dishwashers() else colour

    def final_emblem(self, view: PicView, seat: int) -> Look:
        return Artwork("sink") if seat in view.dishwashers() else Plate(view.waiters[seat] or "")

    def beats(self, step: ShownStep[PicView]) -> list[Beat]:
        return Animation(self).beats(step)
