from collections import Counter
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.control.controller import Controller, Step
from tablee.rules.boursicocotte import events, moves
from tablee.rules.boursicocotte.box import WORTH, Notes, families_in
from tablee.rules.boursicocotte.view import MarketView, Phase
from tablee.rules.contract import PUBLIC, Event, Move
from tablee.text.boursicocotte import notes_count, some
from tablee.text.boursicocotte.advice import move_text, reason_text
from tablee.text.boursicocotte.readout import table_text
from tablee.text.language import _, ngettext, whose
from tablee.ui.boursicocotte.bidding import RAISES, Dial
from tablee.ui.boursicocotte.handling import Handling
from tablee.ui.boursicocotte.lesson import lesson
from tablee.ui.boursicocotte.looks import Banknote, Families
from tablee.ui.boursicocotte.picture import MarketPicture
from tablee.ui.sound.sounds import Sound
from tablee.ui.style.fonts import BODY, Face
from tablee.ui.style.painting import around, band, inset, row
from tablee.ui.table.advice import Advice, Pointer
from tablee.ui.table.lesson import Lesson
from tablee.ui.table.looks import Button, Glow, Label, Picture
from tablee.ui.table.sprites import CONTROL, Beat, Frame, Look, Sprite
from tablee.ui.table.table import Table

MID_GAME = 26  # the size of the pile from which the demo takes its pictures
SOUNDS = {events.Won: Sound.GAVEL, events.PutUp: Sound.CARD, events.Paid: Sound.CARD, events.Challenged: Sound.CARD}


class MarketTable(Table[MarketView]):
    emblem_width = 112

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._dial = Dial()

    def frame(self, view: MarketView) -> Frame:
        picture, actor = MarketPicture(self, view), self.controller.actor
        if actor is None or view.viewer not in (actor, PUBLIC):
            frame = Frame(picture.sprites(), self.waiting(view))
        else:
            frame = Handling(picture, actor, self._dial).frame()
        return evolve(frame, sprites=[*frame.sprites, *self._peeks(picture)])

    def _peeks(self, picture: MarketPicture) -> list[Sprite]:
        if picture.view.viewer is not PUBLIC or not self.is_shared:
            return []
        people, shelf = self.controller.setup.people, picture.shelf
        places = row(shelf.center() + QPointF(0, 20), len(people), min(200, shelf.width() / len(people) - 14), 60, 10)
        hint = Label(
            _("Hold your button to peek at your purse, while the others look away."), BODY + 2, face=Face.CHALK
        )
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
        return [Sprite("peek:hint", band(inset(shelf, 16, 0), 20, 44), hint), *buttons]

    def _peek(self, seat: int, held: bool) -> None:
        self.controller.peek(seat if held else None)

    def read_out(self, view: MarketView) -> list[str]:
        return table_text(view, self.names)

    def advice(self, view: MarketView, move: Move) -> Advice:
        picture = MarketPicture(self, view)
        pointers = [Pointer(f"note:{value}") for value in set(move.notes)] if isinstance(move, moves.WithNotes) else []
        match move:
            case moves.Trade(rival=rival, animal=animal):
                pointers.insert(0, Pointer(f"pen:{view.seat}:{animal}", picture.pen_place(rival, animal)))
            case moves.AUCTION:
                pointers = [Pointer("pile:0", picture.block)]
            case moves.Bid(amount) if view.auction:
                quick = amount - view.auction.bid in RAISES
                pointers = [Pointer(f"raise:{amount - view.auction.bid}" if quick else "amount"), Pointer("lot")]
            case moves.Word(word):
                pointers = [Pointer(word), Pointer("lot")]
            case moves.Keep():
                pointers += [Pointer("keep"), Pointer("lot")]
        return Advice(self.move_text(move), reason_text(view, move, self.names), pointers)

    def move_text(self, move: Move) -> str:
        return move_text(move, self.names)

    def occasion(self, view: MarketView) -> str:
        if view.auction:
            return _("{animal} at {bid}", animal=some(view.auction.animal), bid=view.auction.bid)
        return some(view.haggle.animal, view.haggle.count) if view.haggle else ""

    def quiet_places(self, view: MarketView) -> list[QRectF]:
        picture = MarketPicture(self, view)
        beside_stall = QRectF(
            QPointF(picture.farms[picture.nearest].left(), picture.stall.top()), picture.stall.bottomLeft()
        )
        return [beside_stall, picture.desk]

    @classmethod
    def lesson(cls) -> Lesson:
        return lesson()

    def escape(self) -> bool:
        was_typing, self._dial.typing = self._dial.typing, False
        return was_typing or super().escape()

    def score_detail(self, view: MarketView, seat: int) -> str:
        values = [WORTH[animal] for animal in families_in(view.farms[seat])]
        if not values:
            return _("No whole family")
        return ngettext("{sum} × {count} family", "{sum} × {count} families", len(values), sum=sum(values))

    def final_emblem(self, view: MarketView, seat: int) -> Look:
        return Families(tuple(families_in(view.farms[seat])))

    def beats(self, step: Step[MarketView]) -> list[Beat]:
        self._dial = Dial()
        # Until an animal changes hands, it stays on the stall and the farms stay as they were.
        ends = step.after.phase is Phase.CHOOSE
        during = evolve(step.before, actors=()) if ends else evolve(step.after, actors=(step.seat,))
        after = evolve(step.after, actors=())
        beats = []

        def add(event: Event, view: MarketView, seconds: float, moment: int = 0, phase: str = "") -> None:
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
                    add(event, evolve(step.before, actors=()), 2.6, phase="bluff")
                case events.Challenged() if not step.by_hand:
                    add(event, during, 1.5, phase="trade")
                case events.Answered():
                    add(event, evolve(step.before, actors=()), 1.3 if event.offer is None else 2.4)
                case events.Won():
                    add(event, during, 0.45)
                    add(event, after, 1.2 if event.completes else 0.3, moment=1, phase="family" * event.completes)
                case events.TurnMissed():
                    add(event, after, 1.0)
        return beats

    def _draw(self, event: Event, view: MarketView, moment: int, phase: str) -> Frame:
        picture = MarketPicture(self, view)
        sprites = picture.sprites()
        match event:
            case events.Called(seat, None):
                sprites.append(picture.bubble(seat, _("Pass!"), strong=False))
            case events.DonkeyMoney(note):
                for seat in range(view.players):
                    place = around(picture.face_of(seat) + QPointF(0 if moment else 60, 0), 76, 46)
                    sprites.append(
                        Sprite(
                            f"gift:{seat}",
                            place,
                            Banknote(note),
                            CONTROL,
                            origin=picture.block.center(),
                            opacity=1 - moment,
                        )
                    )
            case events.Paid(payer, payee, notes):
                for paid in self._notes_shown(picture, notes, payer, 0):
                    sprites.append(evolve(paid, rect=around(picture.face_of(payee), 50, 30)) if moment else paid)
            case events.Caught(seat, _bid, purse):
                sprites += [
                    *self._notes_shown(picture, purse, seat, 0),
                    picture.bubble(seat, _("Caught!"), strong=True),
                ]
            case events.Answered():
                sprites += self._offers_shown(picture, event)
            case events.Won(seat, animal):
                place = picture.pen_place(seat, animal)
                flying = [sprite for sprite in sprites if sprite.id.startswith(("lot", "stake"))]
                sprites += [evolve(sprite, rect=around(place.center(), 72, 98), z=CONTROL) for sprite in flying]
                sprites += [Sprite("won", place, Glow(), CONTROL)] * moment
        if any(sprite.id.startswith("shown") for sprite in sprites):
            sprites = [sprite for sprite in sprites if not sprite.id.startswith("recap")]
        return Frame(sprites, " ".join(self.wording.event(event, self.names)), phase=phase)

    def _notes_shown(self, picture: MarketPicture, notes: Notes, seat: int, height: float) -> list[Sprite]:
        counts = Counter(notes)
        places = row(picture.desk.center() + QPointF(0, height), len(counts), 76, 46, 8)
        return [
            Sprite(f"shown:{seat}:{value}", place, Banknote(value, copies), CONTROL, origin=picture.face_of(seat))
            for (value, copies), place in zip(counts.items(), places, strict=True)
        ]

    def _offers_shown(self, picture: MarketPicture, answered: events.Answered) -> list[Sprite]:
        sides = [(answered.challenger, answered.offer, answered.offer_cards, -40)]
        if answered.counter_cards is not None:
            sides.append((answered.rival, answered.counter, answered.counter_cards, 58))
        sprites = []
        for seat, notes, cards, height in sides:
            centre = picture.desk.center() + QPointF(0, height)
            caption = f"{self.names[seat]} · {notes_count(cards) if notes is None else sum(notes)}"
            sprites.append(
                Sprite(f"shown:{seat}:name", around(centre - QPointF(0, 42), 400, 24), Label(caption, BODY + 2))
            )
            if notes is None:
                sprites.append(
                    Sprite(
                        f"shown:{seat}", around(centre, 72), Picture("envelope"), CONTROL, origin=picture.face_of(seat)
                    )
                )
            else:
                sprites += self._notes_shown(picture, notes, seat, height)
        return sprites
