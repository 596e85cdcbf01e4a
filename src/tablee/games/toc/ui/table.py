from PySide6.QtCore import QRectF

from tablee.client.client import Client
from tablee.client.steps import ShownStep
from tablee.games.toc.rules.moves import Discard, Force, Give, Play
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.text.advice import move_text, reason_text
from tablee.games.toc.text.contrast import contrast_text
from tablee.games.toc.text.readout import table_text
from tablee.games.toc.ui.animation import Animation
from tablee.games.toc.ui.handling import Handling
from tablee.games.toc.ui.illustrations import ILLUSTRATIONS
from tablee.games.toc.ui.intent import Intent
from tablee.games.toc.ui.lesson import lesson
from tablee.games.toc.ui.upright import toc_drawing
from tablee.rules.contract import Move, Result
from tablee.text.language import ngettext
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.looks import Patch
from tablee.ui.stage.sprites import Beat, Frame
from tablee.ui.style import palette
from tablee.ui.style.painting import inset
from tablee.ui.table.advice import Advice, Pointer
from tablee.ui.table.lesson import Lesson
from tablee.ui.table.table import Table


class TocTable(Table[TocView]):
    illustrations = ILLUSTRATIONS
    piece_sound = Sound.PAWN

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._intent = Intent()

    def frame(self, view: TocView) -> Frame:
        drawing = toc_drawing(self, view)
        if self.client.actor is not None:
            return Handling(drawing, self._intent).frame()
        return Frame(drawing.sprites(), self.waiting(view))

    def read_out(self, view: TocView) -> list[str]:
        return table_text(view, self.names)

    def advice(self, view: TocView, move: Move) -> Advice:
        drawing = toc_drawing(self, view)
        ghosts = []
        match move:
            case Give(card):
                partner = view.terms.partner(view.seat)
                pointers = [Pointer(f"card:{card}0", drawing.layout.board.portrait(partner))]
            case Discard(card):
                pointers = [Pointer(f"card:{card}0", inset(drawing.layout.discards, 6))]
            case Force(card):
                victim = view.next_with_cards(view.seat) or 0
                pointers = [Pointer(f"card:{card}0", drawing.layout.board.portrait(victim))]
            case Play(card):
                legs = view.legs_of(move)
                hole = drawing.layout.board.hole
                hops = (Pointer(hole(leg.path[0], leg.pawn), hole(leg.path[-1], leg.pawn)) for leg in legs)
                pointers = [*hops, Pointer(f"card:{card}0")]
                ghosts = drawing.trail("advised", legs, Patch(palette.SKY, palette.DARK_WALNUT, radius=20), size=0.36)
            case _:
                pointers = [Pointer("fold")]
        return Advice(self.move_text(view, move), reason_text(view, move, self.names), pointers, ghosts)

    def leads_to(self, draft: Move, move: Move) -> bool:
        return isinstance(draft, Play) and isinstance(move, Play | Force) and draft.card == move.card

    def escape(self) -> bool:
        was_asking = bool(self._intent.plays_in_question(self.view))
        self._intent.drop_question()
        return was_asking or super().escape()

    def forced_move(self, view: TocView) -> Move | None:
        return self.only_move()

    def move_text(self, view: TocView, move: Move) -> str:
        return move_text(view, move, self.names)

    def contrast(self, view: TocView, good: Move, poor: Move) -> str:
        return contrast_text(view, good, poor, self.names)

    def quiet_places(self, view: TocView) -> list[QRectF]:
        drawing = toc_drawing(self, view)
        if self.is_upright:
            return [drawing.layout.panel]
        places = [drawing.layout.row_place(drawing.layout.rows - 1), drawing.layout.slate]
        return places if self.client.draft else places[::-1]  # a card in play has its buttons on the slate

    @classmethod
    def lesson(cls) -> Lesson:
        return lesson()

    def ranking(self, view: TocView, result: Result) -> dict[int, int]:
        """Partners side by side, and the losing teams by their parked pawns."""
        teams = [view.terms.team_of(seat) for seat in range(view.terms.teams)]
        parked = {team: sum(map(view.parked, team)) for team in teams}
        teams.sort(key=lambda team: -parked[team])
        ranks = {team: 1 + sum(other > parked[team] for other in parked.values()) for team in teams}
        return {seat: ranks[team] for team in teams for seat in team}

    def score_detail(self, view: TocView, seat: int) -> str:
        return ngettext("{count} pawn parked", "{count} pawns parked", view.parked(seat))

    def beats(self, step: ShownStep[TocView]) -> list[Beat]:
        return Animation(self).beats(step, was_carried=step.by_hand and self._intent.has_carried_a_pawn)
