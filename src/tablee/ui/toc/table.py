from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.control.controller import Step
from tablee.rules.contract import Event, Move
from tablee.rules.toc.box import partner_of
from tablee.rules.toc.events import Dealt, Discarded, Gave, Played, Skipped
from tablee.rules.toc.hops import Leg, Pawns
from tablee.rules.toc.moves import Discard, Give, Play
from tablee.rules.toc.view import TocView
from tablee.text.language import ngettext
from tablee.text.toc.advice import move_text, reason_text
from tablee.text.toc.readout import table_text
from tablee.ui.sound.sounds import Sound
from tablee.ui.style import palette
from tablee.ui.style.painting import inset, row
from tablee.ui.table.advice import Advice, Pointer
from tablee.ui.table.lesson import Lesson
from tablee.ui.table.looks import Patch
from tablee.ui.table.sprites import CONTROL, Beat, Frame, Sprite
from tablee.ui.table.table import Table
from tablee.ui.toc.handling import Handling
from tablee.ui.toc.lesson import lesson
from tablee.ui.toc.looks import Card, Doom
from tablee.ui.toc.picture import TocPicture

SECONDS_A_STEP = 0.055


class TocTable(Table[TocView]):
    piece_sound = Sound.PAWN

    def frame(self, view: TocView) -> Frame:
        picture = TocPicture(self, view)
        return (
            Frame(picture.sprites(), self.waiting(view)) if self.controller.actor is None else Handling(picture).frame()
        )

    def read_out(self, view: TocView) -> list[str]:
        return table_text(view, self.names)

    def advice(self, view: TocView, move: Move) -> Advice:
        picture, ghosts = TocPicture(self, view), []
        match move:
            case Give(card):
                pointers = [Pointer(f"card:{card}0", picture.board.portrait(partner_of(view.seat, view.players)))]
            case Discard(card):
                pointers = [Pointer(f"card:{card}0", inset(picture.discards, 6))]
            case Play(card):
                legs, hole = view.legs_of(move), picture.board.hole
                hops = (Pointer(hole(leg.path[0], leg.pawn), hole(leg.path[-1], leg.pawn)) for leg in legs)
                pointers = [*hops, Pointer(f"card:{card}0")]
                ghosts = picture.trail("advised", legs, Patch(palette.SKY, palette.DARK_WALNUT, 20), 0.36)
            case _:
                pointers = [Pointer("fold")]
        return Advice(self.move_text(move), reason_text(view, move, self.names), pointers, ghosts)

    def move_text(self, move: Move) -> str:
        return move_text(move, self.names)

    def quiet_places(self, view: TocView) -> list[QRectF]:
        picture = TocPicture(self, view)
        return [QRectF(picture.panel.topLeft(), picture.desk.topRight()), picture.slate]

    @classmethod
    def lesson(cls) -> Lesson:
        return lesson()

    def score_detail(self, view: TocView, seat: int) -> str:
        return ngettext("{count} pawn parked", "{count} pawns parked", view.parked(seat))

    def beats(self, step: Step[TocView]) -> list[Beat]:
        beats = []
        for event in step.events:
            match event:
                case Played():
                    beats += self._playing(step, event)
                case Discarded() if not step.by_hand:
                    beats.append(
                        Beat(
                            partial(self._discarding, self._just_after(step, event), event),
                            0.6 + 0.4 * event.folded,
                            sound=Sound.CARD,
                        )
                    )
                case Skipped():
                    beats.append(Beat(partial(self._skipping, step.after, event), 0.8))
                case Dealt():
                    beats.append(
                        Beat(
                            partial(self._still, step.after, self._words(event), "deal"),
                            0.8,
                            motion=0.6,
                            sound=Sound.CARD,
                        )
                    )
        if any(isinstance(event, Gave) for event in step.events):
            beats.append(
                Beat(
                    partial(self._still, step.after, self.told(step) or self.waiting(step.after), "swap"),
                    1.0,
                    motion=0.6,
                )
            )
        return beats

    def _words(self, event: Event) -> str:
        return " ".join(self.wording.event(event, self.names))

    def _still(self, view: TocView, words: str, phase: str) -> Frame:
        return Frame(TocPicture(self, view).sprites(), words, phase=phase)

    def _just_after(self, step: Step[TocView], event: Played | Discarded) -> TocView:
        """The table with the card laid down, but the turn not passed and the next hand not dealt."""
        view = step.after
        if view.swapping:
            hands, sizes = ((),) * view.players, (0,) * view.players
            view = evolve(step.before, history=(*step.before.history, event), hands=hands, hand_sizes=sizes)
        return evolve(view, actors=(step.seat,))

    def _playing(self, step: Step[TocView], played: Played) -> list[Beat]:
        view, before = self._just_after(step, played), step.before.pawns

        def draw(pawns: Pawns, leg: Leg | None = None, phase: str = "") -> Frame:
            picture = TocPicture(self, view)
            sprites = picture.sprites(pawns)
            if leg:
                via = tuple(picture.board.point(place, leg.pawn) for place in leg.path[1:-1])
                sprites.append(evolve(picture.pawn(leg.pawn, pawns), via=via, z=CONTROL))
            return Frame(sprites, self._words(played), phase=phase)

        beats = [Beat(partial(draw, before), 0.3, motion=0.28, sound=Sound.CARD)]
        for leg in played.legs:
            # Victims wait until the pawn has arrived.
            arrived = tuple(before[pawn] if pawn in leg.eaten else place for pawn, place in enumerate(leg.pawns))
            seconds = max(0.35, SECONDS_A_STEP * len(leg.path))
            beats.append(Beat(partial(draw, arrived, leg), seconds + 0.08, motion=seconds))
            if leg.eaten:
                beats.append(Beat(partial(draw, leg.pawns, phase="capture"), 0.6, motion=0.45))
            before = leg.pawns
        settle = Beat(partial(draw, before, phase="garage" * (view.parked(step.seat) == 3)), 0.2, sound=Sound.PAWN)
        return [evolve(settle, seconds=0.4, sound=None)] if step.by_hand else [*beats, settle]

    def _discarding(self, view: TocView, discarded: Discarded) -> Frame:
        picture = TocPicture(self, view)
        sprites = picture.sprites()
        if discarded.folded:
            origin = picture.board.portrait(discarded.seat).center()
            places = row(picture.board.box.center(), len(discarded.cards), 58, 82, 4)
            sprites += [
                Sprite(f"folded:{index}", place, Card(card), CONTROL, origin=origin)
                for index, (card, place) in enumerate(zip(discarded.cards, places, strict=True))
            ]
        return Frame(sprites, self._words(discarded), phase="fold" * discarded.folded)

    def _skipping(self, view: TocView, skipped: Skipped) -> Frame:
        picture = TocPicture(self, evolve(view, actors=()))
        cross = Sprite("skipped", picture.board.portrait(skipped.seat), Doom(), CONTROL)
        return Frame([*picture.sprites(), cross], self._words(skipped))
