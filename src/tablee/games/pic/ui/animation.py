"""How each move is shown, beat by beat."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF

from tablee.client.steps import ShownStep
from tablee.games.pic.rules.box import WASH
from tablee.games.pic.rules.events import Laid, Passed, Struck, Took
from tablee.games.pic.rules.view import PicView
from tablee.games.pic.ui.drawings import pic_drawing
from tablee.games.pic.ui.ending import Ending, unscored
from tablee.games.pic.ui.looks import Bubbles, Plate, SpecialTile
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.sprites import CONTROL, Beat, Frame, Sprite, numbered
from tablee.ui.style.painting import around
from tablee.ui.table.table import Table

MID_GAME = 26  # how many events in, the demo takes its pictures


class Strike(Enum):
    """The moments of a special tile's visit to a pile."""

    ARRIVES = auto()
    WORKS = auto()
    LEAVES = auto()


class Animation:
    def __init__(self, table: Table[PicView]) -> None:
        self._table = table

    def beats(self, step: ShownStep[PicView]) -> list[Beat]:
        event = step.events[0]
        words = self._table.told(event)
        if isinstance(event, Passed):  # the hand is on show, and too long to tell in one line
            passes = _("{name} cannot play.", name=self._table.names[event.seat])
            words = " ".join([passes, *self._table.wording.event(event, self._table.names)[1:]])
        # The mover stays lit while their move plays, and the waiters turn over only afterwards.
        after = evolve(step.after, actors=(step.seat,), waiters=step.before.waiters, result=None)

        def beat(
            draw: Callable[[], list[Sprite]], *, seconds: float, phase: str = "", sound: Sound | None = None
        ) -> Beat:
            if len(after.history) < MID_GAME:
                phase = ""

            def frame() -> Frame:
                return Frame(unscored(draw()) if step.after.result else draw(), words, phase=phase)

            return Beat(frame, seconds, motion=min(0.55, seconds), sound=sound)

        def settled() -> list[Sprite]:
            return pic_drawing(self._table, after).sprites()

        match event:
            case Laid() | Took() if step.by_hand:
                beats = []
            case Laid():
                beats = [beat(partial(self._laying, after, event), seconds=1.0, phase="lay", sound=Sound.PLATE)]
            case Took():
                taking = partial(self._taking, step.before, event)
                beats = [beat(taking, seconds=0.55, phase="take", sound=Sound.CARD), beat(settled, seconds=0.35)]
            case Struck():
                striking = partial(self._striking, step.before, after, event)
                beats = [beat(partial(striking, moment), seconds=0.55) for moment in (Strike.WORKS, Strike.LEAVES)]
                if not step.by_hand:
                    beats.insert(0, beat(partial(striking, Strike.ARRIVES), seconds=0.55, sound=Sound.PLATE))
            case _:
                beats = [beat(settled, seconds=2.2, phase="pass")]
        if step.after.result:
            beats += Ending(self._table, step.before, step.after).beats()
        return beats

    def _laying(self, view: PicView, laid: Laid) -> list[Sprite]:
        drawing = pic_drawing(self._table, view)
        plates = [
            drawing.plate(square, len(pile), laid.colour)
            for square, pile in zip(laid.squares, laid.covered, strict=True)
        ]
        flying = [
            evolve(plate, origin=drawing.home_of(laid.seat), delay=0.1 * order) for order, plate in enumerate(plates)
        ]
        return drawing.sprites() + flying

    def _taking(self, view: PicView, took: Took) -> list[Sprite]:
        drawing = pic_drawing(self._table, view)
        taken = {f"market:{name}" for name, _tile in numbered(took.tiles)}
        home = around(drawing.home_of(took.seat), 40)
        # Under other names, so that the market's new tiles come from the bag and not back from the rack.
        return [
            evolve(sprite, id=f"taken:{sprite.id}", rect=home, origin=sprite.rect.center())
            if sprite.id in taken
            else sprite
            for sprite in drawing.sprites()
        ]

    def _striking(self, before: PicView, after: PicView, struck: Struck, moment: Strike) -> list[Sprite]:
        pile_stays = moment is Strike.ARRIVES or (moment is Strike.WORKS and struck.tile == WASH)
        drawing = pic_drawing(self._table, evolve(after, board=before.board) if pile_stays else after)
        top = drawing.layout.plate(struck.square, len(struck.pile) - 1)
        leaving = moment is Strike.LEAVES
        opacity = 0 if leaving else 1
        sprites = drawing.sprites()
        if moment is Strike.ARRIVES:
            tile = SpecialTile(struck.tile)
            home = drawing.home_of(struck.seat)
            sprites.append(Sprite("special", around(top.center(), 66), tile, CONTROL + 2, origin=home))
        elif struck.tile == WASH:
            centre = top.center() + QPointF(0, -62 if leaving else 8)
            foam = around(centre, top.width() * 1.6, top.width() * 1.3)
            sprites.append(Sprite("foam", foam, Bubbles(), CONTROL + 2, origin=foam.center(), opacity=opacity))
        else:
            shift = 60 if leaving else 5
            tilt = 60 if leaving else 7
            for side in (-1, 1):
                place = top.translated(side * shift, 0)
                shard = Plate(struck.removed, shard=side)
                sprites.append(Sprite(f"shard:{side}", place, shard, CONTROL + 2, angle=side * tilt, opacity=opacity))
        return sprites
