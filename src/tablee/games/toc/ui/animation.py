"""How each move is shown, beat by beat."""

from functools import partial

from attrs import evolve

from tablee.client.steps import ShownStep
from tablee.games.toc.rules.events import Dealt, Discarded, Forced, Gave, Laid, Played, Skipped
from tablee.games.toc.rules.hops import Leg, Pawns
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.ui.looks import Doom
from tablee.games.toc.ui.upright import toc_drawing
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.sprites import CONTROL, Beat, Frame, Sprite
from tablee.ui.style.painting import row
from tablee.ui.table.table import Table

SECONDS_A_STEP = 0.055


class Animation:
    def __init__(self, table: Table[TocView]) -> None:
        self._table = table

    def beats(self, step: ShownStep[TocView], *, was_carried: bool) -> list[Beat]:
        beats = []
        for event in step.events:
            match event:
                case Played():
                    beats += self._playing(step, event, was_carried=was_carried)
                case Discarded() if not step.by_hand:
                    discarding = partial(self._discarding, self._just_after(step, event), event)
                    beats.append(Beat(discarding, seconds=1.0 if event.folded else 0.6, sound=Sound.CARD))
                case Skipped(seat):
                    beats.append(Beat(partial(self._crossing_out, step.after, seat, event), seconds=0.8))
                case Forced(victim=seat):
                    forcing = partial(self._crossing_out, step.after, seat, event)
                    beats.append(Beat(forcing, seconds=0.9, sound=Sound.CARD))
                case Dealt():
                    dealt = partial(self._still, step.after, self._table.told(event), phase="deal")
                    beats.append(Beat(dealt, seconds=0.8, motion=0.6, sound=Sound.CARD))
        if any(isinstance(event, Gave) for event in step.events):
            words = self._table.told(*step.events) or self._table.waiting(step.after)
            swapped = partial(self._still, step.after, words, phase="swap")
            beats.append(Beat(swapped, seconds=1.0, motion=0.6))
        return beats

    def _still(self, view: TocView, words: str, phase: str) -> Frame:
        return Frame(toc_drawing(self._table, view).sprites(), words, phase=phase)

    def _just_after(self, step: ShownStep[TocView], event: Laid) -> TocView:
        """The table with the card laid down, but the turn not passed and the next hand not dealt."""
        view = step.after
        if any(isinstance(each, Dealt) for each in step.events):
            hands = ((),) * view.players
            sizes = (0,) * view.players
            view = evolve(step.before, history=(*step.before.history, event), hands=hands, hand_sizes=sizes)
        return evolve(view, actors=(step.seat,))

    def _playing(self, step: ShownStep[TocView], played: Played, *, was_carried: bool) -> list[Beat]:
        view = self._just_after(step, played)
        before = step.before.pawns

        def draw(pawns: Pawns, leg: Leg | None = None, phase: str = "") -> Frame:
            drawing = toc_drawing(self._table, view)
            sprites = drawing.sprites(pawns)
            if leg:
                via = tuple(drawing.layout.board.point(place, leg.pawn) for place in leg.path[1:-1])
                sprites.append(evolve(drawing.pawn(leg.pawn, pawns), via=via, z=CONTROL))
            return Frame(sprites, self._table.told(played), phase=phase)

        beats = [Beat(partial(draw, before), seconds=0.3, motion=0.28, sound=Sound.CARD)]
        for leg in played.legs:
            # Victims wait until the pawn has arrived.
            arrived = tuple(before[pawn] if pawn in leg.eaten else place for pawn, place in enumerate(leg.pawns))
            seconds = max(0.35, SECONDS_A_STEP * len(leg.path))
            beats.append(Beat(partial(draw, arrived, leg), seconds + 0.08, motion=seconds))
            if leg.eaten:
                beats.append(Beat(partial(draw, leg.pawns, phase="capture"), seconds=0.6, motion=0.45))
            before = leg.pawns
        settled = partial(draw, before, phase="garage" if view.parked(step.seat) == 3 else "")
        if was_carried:
            return [Beat(settled, seconds=0.4)]
        return [*beats, Beat(settled, seconds=0.2, sound=Sound.PAWN)]

    def _discarding(self, view: TocView, discarded: Discarded) -> Frame:
        drawing = toc_drawing(self._table, view)
        sprites = drawing.sprites()
        if discarded.folded:
            origin = drawing.layout.board.portrait(discarded.seat).center()
            places = row(drawing.layout.board.middle, len(discarded.cards), width=58, height=82, gap=4)
            sprites += [
                Sprite(f"folded:{index}", place, drawing.card(card), CONTROL, origin=origin)
                for index, (card, place) in enumerate(zip(discarded.cards, places, strict=True))
            ]
        return Frame(sprites, self._table.told(discarded), phase="fold" if discarded.folded else "")

    def _crossing_out(self, view: TocView, seat: int, cause: Skipped | Forced) -> Frame:
        drawing = toc_drawing(self._table, evolve(view, actors=()))
        cross = Sprite("skipped", drawing.layout.board.portrait(seat), Doom(), CONTROL)
        return Frame([*drawing.sprites(), cross], self._table.told(cause))
