"""How each move is shown, beat by beat."""

from collections import Counter
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF

from tablee.client.steps import ShownStep
from tablee.games.boursicocotte.rules import events
from tablee.games.boursicocotte.rules.box import Notes
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Phase
from tablee.games.boursicocotte.text.wording import notes_count
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.games.boursicocotte.ui.looks import Banknote
from tablee.rules.contract import Event
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.looks import Artwork, Glow, Label
from tablee.ui.stage.sprites import CONTROL, Beat, Frame, Sprite
from tablee.ui.style.fonts import BODY
from tablee.ui.style.painting import around, row
from tablee.ui.table.table import Table

MID_GAME = 26  # the size of the pile from which the demo takes its pictures
SOUNDS = {events.Won: Sound.GAVEL, events.PutUp: Sound.CARD, events.Paid: Sound.CARD, events.Challenged: Sound.CARD}


class Animation:
    def __init__(self, table: Table[BoursicocotteView]) -> None:
        self._table = table

    def beats(self, step: ShownStep[BoursicocotteView]) -> list[Beat]:
        # Until an animal changes hands, it stays on the stall and the farms stay as they were.
        ends = step.after.phase is Phase.CHOOSE
        before = evolve(step.before, actors=())
        if step.by_hand and step.before.viewer == step.after.viewer:  # its notes have already left the purse
            before = evolve(before, purses=step.after.purses, purse_sizes=step.after.purse_sizes)
        during = before if ends else evolve(step.after, actors=(step.seat,))
        after = evolve(step.after, actors=())
        beats = []

        def add(event: Event, view: BoursicocotteView, seconds: float, moment: int = 0, phase: str = "") -> None:
            phase *= len(view.pile) <= MID_GAME
            sound = None if moment else SOUNDS.get(type(event))
            beats.append(
                Beat(partial(self._draw, event, view, moment, phase), seconds, motion=min(0.45, seconds), sound=sound)
            )

        for event in step.events:
            match event:
                case events.PutUp():
                    add(
                        event,
                        evolve(during, auction=during.auction or step.before.auction),
                        0.35 if step.by_hand else 0.8,
                    )
                case events.Called(_seat, amount) if not step.by_hand:
                    add(event, during, 0.45 if amount else 0.3, phase="auction" * bool(amount and amount > 90))
                case events.DonkeyMoney() | events.Paid():
                    add(event, during, 0.65)
                    add(event, during, 0.45, moment=1)
                case events.Caught():
                    add(event, before, 2.6, phase="bluff")
                case events.Challenged() if not step.by_hand:
                    add(event, during, 1.5, phase="trade")
                case events.Answered():
                    add(event, before, 1.3 if event.offer is None else 2.4)
                case events.Won():
                    add(event, during, 0.45)
                    add(event, after, 1.2 if event.completes else 0.3, moment=1, phase="family" * event.completes)
                case events.TurnMissed():
                    add(event, after, 1.0)
        return beats

    def _draw(self, event: Event, view: BoursicocotteView, moment: int, phase: str) -> Frame:
        drawing = BoursicocotteDrawing(self._table, view)
        sprites = drawing.sprites()
        match event:
            case events.Called(seat, None):
                sprites.append(drawing.bubble(seat, _("Pass!"), strong=False))
            case events.DonkeyMoney(note):
                for seat in range(view.players):
                    place = around(drawing.layout.face_of(seat) + QPointF(0 if moment else 60, 0), 76, 46)
                    sprites.append(
                        Sprite(
                            f"gift:{seat}",
                            place,
                            Banknote(note),
                            CONTROL,
                            origin=drawing.layout.block.center(),
                            opacity=1 - moment,
                        )
                    )
            case events.Paid(payer, payee, notes):
                for paid in self._notes_shown(drawing, notes, payer, 0):
                    sprites.append(evolve(paid, rect=around(drawing.layout.face_of(payee), 50, 30)) if moment else paid)
            case events.Caught(seat, _bid, purse):
                sprites += [
                    *self._notes_shown(drawing, purse, seat, 0),
                    drawing.bubble(seat, _("Caught!"), strong=True),
                ]
            case events.Answered():
                sprites += self._offers_shown(drawing, event)
            case events.Won(seat, animal):
                place = drawing.layout.pen_place(seat, animal)
                flying = [sprite for sprite in sprites if sprite.id.startswith(("lot", "stake"))]
                sprites += [evolve(sprite, rect=around(place.center(), 72, 98), z=CONTROL) for sprite in flying]
                sprites += [Sprite("won", place, Glow(), CONTROL)] * moment
        if any(sprite.id.startswith("shown") for sprite in sprites):
            sprites = [sprite for sprite in sprites if not sprite.id.startswith("recap")]
        return Frame(sprites, self._table.told(event), phase=phase)

    def _notes_shown(self, drawing: BoursicocotteDrawing, notes: Notes, seat: int, height: float) -> list[Sprite]:
        counts = Counter(notes)
        places = row(drawing.layout.desk.center() + QPointF(0, height), len(counts), 76, 46, 8)
        return [
            Sprite(
                f"shown:{seat}:{value}", place, Banknote(value, copies), CONTROL, origin=drawing.layout.face_of(seat)
            )
            for (value, copies), place in zip(counts.items(), places, strict=True)
        ]

    def _offers_shown(self, drawing: BoursicocotteDrawing, answered: events.Answered) -> list[Sprite]:
        sides = [(answered.challenger, answered.offer, answered.offer_cards, -40)]
        if answered.counter_cards is not None:
            sides.append((answered.rival, answered.counter, answered.counter_cards, 58))
        sprites = []
        for seat, notes, cards, height in sides:
            centre = drawing.layout.desk.center() + QPointF(0, height)
            caption = f"{self._table.names[seat]} · {notes_count(cards) if notes is None else sum(notes)}"
            sprites.append(
                Sprite(f"shown:{seat}:name", around(centre - QPointF(0, 42), 400, 24), Label(caption, BODY + 2))
            )
            if notes is None:
                sprites.append(
                    Sprite(
                        f"shown:{seat}",
                        around(centre, 72),
                        Artwork("envelope"),
                        CONTROL,
                        origin=drawing.layout.face_of(seat),
                    )
                )
            else:
                sprites += self._notes_shown(drawing, notes, seat, height)
        return sprites
