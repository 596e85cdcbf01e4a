"""How each move is shown, beat by beat."""

from collections import Counter
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF

from tablee.client.steps import ShownStep
from tablee.games.boursicocotte.rules import events
from tablee.games.boursicocotte.rules.box import Notes
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Phase
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.games.boursicocotte.ui.envelopes import Opening
from tablee.games.boursicocotte.ui.looks import Banknote
from tablee.games.boursicocotte.ui.upright import boursicocotte_drawing
from tablee.rules.contract import Event
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.looks import Glow
from tablee.ui.stage.sprites import CONTROL, Beat, Frame, Sprite
from tablee.ui.style.painting import around, row
from tablee.ui.table.table import Table

MID_GAME = 26  # the size of the pile from which the demo takes its pictures
SOUNDS = {events.Won: Sound.CARD, events.PutUp: Sound.CARD, events.Paid: Sound.CARD, events.Challenged: Sound.CARD}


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

        def add(
            event: Event, view: BoursicocotteView, *, seconds: float, arrived: bool = False, phase: str = ""
        ) -> None:
            if len(view.pile) > MID_GAME:
                phase = ""
            sound = None if arrived else SOUNDS.get(type(event))
            draw = partial(self._draw, event, view, arrived=arrived, phase=phase)
            beats.append(Beat(draw, seconds, motion=min(0.45, seconds), sound=sound))

        for event in step.events:
            match event:
                case events.PutUp():
                    on_stall = evolve(during, auction=during.auction or step.before.auction)
                    add(event, on_stall, seconds=0.35 if step.by_hand else 0.8)
                case events.Called(amount=None) if not step.by_hand and step.after.phase is not Phase.DECIDE:
                    add(event, during, seconds=0.3)
                case events.Called(amount=int(amount)) if not step.by_hand:
                    add(event, during, seconds=0.45, phase="auction" if amount > 90 else "")
                case events.DonkeyMoney() | events.Paid():
                    add(event, during, seconds=0.65)
                    add(event, during, seconds=0.45, arrived=True)
                case events.Caught():
                    add(event, before, seconds=2.6, phase="bluff")
                case events.Challenged() if not step.by_hand:
                    add(event, during, seconds=1.5, phase="trade")
                case events.Answered():
                    won = next((each for each in step.events if isinstance(each, events.Won)), None)
                    beats += Opening(self._table, evolve(step.before, actors=()), event).beats(won)
                case events.Won():
                    add(event, during, seconds=0.45)
                    if event.completes:
                        add(event, after, seconds=1.2, arrived=True, phase="family")
                    else:
                        add(event, after, seconds=0.3, arrived=True)
                case events.TurnMissed():
                    add(event, after, seconds=1.0)
        if step.before.phase is Phase.BID and step.after.phase in (Phase.DECIDE, Phase.PAY):
            beats.append(Beat(partial(self._hammer_down, during), seconds=0.55, motion=0.12, sound=Sound.GAVEL))
        return beats

    def _hammer_down(self, view: BoursicocotteView) -> Frame:
        assert view.auction
        words = _("{name} bids {amount}.", name=self._table.names[view.auction.leader or 0], amount=view.auction.bid)
        return Frame(boursicocotte_drawing(self._table, view).sprites(), words)

    def _draw(self, event: Event, view: BoursicocotteView, *, arrived: bool, phase: str) -> Frame:
        """What changes hands is drawn twice: on its way, and once it has `arrived`."""
        drawing = boursicocotte_drawing(self._table, view)
        sprites = drawing.sprites()
        match event:
            case events.Called(seat, amount=None):
                sprites.append(drawing.bubble(seat, _("Pass!"), strong=False))
            case events.DonkeyMoney(note):
                sprites += self._gifts(drawing, note, arrived=arrived)
            case events.Paid(payer, payee, notes):
                pocket = around(drawing.layout.face_of(payee), 50, 30)
                for paid in self._notes_shown(drawing, notes, payer):
                    sprites.append(evolve(paid, rect=pocket) if arrived else paid)
            case events.Caught(seat, _bid, purse):
                sprites += self._notes_shown(drawing, purse, seat)
                sprites.append(drawing.bubble(seat, _("Caught!"), strong=True))
            case events.Won(seat, animal):
                place = drawing.layout.pen_place(seat, animal)
                flying = [sprite for sprite in sprites if sprite.id.startswith(("lot", "stake"))]
                sprites += [
                    evolve(sprite, rect=around(place.center(), 1.16 * place.height(), 1.58 * place.height()), z=CONTROL)
                    for sprite in flying
                ]
                if arrived:
                    sprites.append(Sprite("won", place, Glow(), CONTROL))
        if any(sprite.id.startswith("shown") for sprite in sprites):
            sprites = [sprite for sprite in sprites if not sprite.id.startswith(("recap", "paddle", "pass", "bid:"))]
        return Frame(sprites, self._table.told(event), phase=phase)

    def _gifts(self, drawing: BoursicocotteDrawing, note: int, *, arrived: bool) -> list[Sprite]:
        origin = drawing.layout.block.center()
        opacity = 0 if arrived else 1
        sprites = []
        for seat in range(drawing.view.players):
            place = around(drawing.layout.face_of(seat) + QPointF(0 if arrived else 60, 0), 76, 46)
            sprites.append(Sprite(f"gift:{seat}", place, Banknote(note), CONTROL, origin=origin, opacity=opacity))
        return sprites

    def _notes_shown(self, drawing: BoursicocotteDrawing, notes: Notes, seat: int) -> list[Sprite]:
        counts = Counter(notes)
        width = drawing.layout.note_width
        places = row(drawing.layout.desk.center(), len(counts), width, 0.6 * width, gap=width / 10)
        origin = drawing.layout.face_of(seat)
        return [
            Sprite(f"shown:{seat}:{value}", place, Banknote(value, copies), CONTROL, origin=origin)
            for (value, copies), place in zip(counts.items(), places, strict=True)
        ]
