from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.client.client import Client
from tablee.client.steps import ShownStep
from tablee.games.toque.rules.events import Served, Voted
from tablee.games.toque.rules.view import Phase, ToqueView
from tablee.games.toque.text.readout import table_text
from tablee.games.toque.text.wording import award_name
from tablee.games.toque.ui.advice import advice_on
from tablee.games.toque.ui.brigade import brigade
from tablee.games.toque.ui.ceremony import awards_at
from tablee.games.toque.ui.clearing import clearing
from tablee.games.toque.ui.illustrations import ILLUSTRATIONS
from tablee.games.toque.ui.kitchen import RIVALS_HEIGHT, Kitchen
from tablee.games.toque.ui.lesson import lesson
from tablee.games.toque.ui.presenting import Presentation
from tablee.games.toque.ui.racks import Racks
from tablee.games.toque.ui.reveal import reveal
from tablee.games.toque.ui.slate import Chalking
from tablee.games.toque.ui.timer import CookingTimer
from tablee.games.toque.ui.upright_dining import dining_room
from tablee.games.toque.ui.upright_kitchen import UprightKitchen, upright_brigade
from tablee.games.toque.ui.voting import Voting
from tablee.rules.contract import Move
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.sprites import Beat, Frame
from tablee.ui.stage.stage import column
from tablee.ui.style.painting import band, inset
from tablee.ui.table.advice import Advice
from tablee.ui.table.curtain import gathering
from tablee.ui.table.lesson import Lesson
from tablee.ui.table.table import Table


class ToqueTable(Table[ToqueView]):
    illustrations = ILLUSTRATIONS
    piece_sound = Sound.MAGNET

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._chalking = Chalking()
        self._racks = Racks(self)
        self._timer = CookingTimer(int(client.setup.options.get("timer", 0)))

    def frame(self, view: ToqueView) -> Frame:
        actor = self.client.actor
        if actor is None or view.phase is not Phase.COOK:
            self._chalking = Chalking()
        if view.phase is Phase.COOK:
            return self._brigade(view) if self.is_onlooking else self._own_kitchen(view, actor)
        self.close_drawer()
        if view.phase is Phase.VOTE:
            return Voting(dining_room(self, view), active=actor is not None).frame()
        if len(self.client.seats_due()) > 1:
            return self._racks.frame(view)
        return clearing(dining_room(self, view), actor)

    def _kitchen(self, view: ToqueView, chalking: Chalking | None) -> Kitchen:
        return (UprightKitchen if self.is_upright else Kitchen)(self, view, chalking)

    def _own_kitchen(self, view: ToqueView, cook: int | None) -> Frame:
        if cook is None:
            return self._kitchen(view, chalking=None).frame()
        kitchen = self._kitchen(view, self._chalking)
        return self._timed(kitchen.frame(), view, cook, kitchen.timer_place())

    def _brigade(self, view: ToqueView) -> Frame:
        frame = (upright_brigade if self.is_upright else brigade)(self, view)
        whole = column(self.stage) if self.is_upright else inset(self.stage, 12, 6)
        height = 28 if self.is_upright else 46
        place = QRectF(whole.right() - 3.2 * height, whole.bottom() - height, 3.2 * height, height)
        return self._timed(frame, view, None, place)

    def _timed(self, frame: Frame, view: ToqueView, cook: int | None, place: QRectF) -> Frame:
        countdown = self._timer.countdown(view.round, cook, self.stopwatch.read())
        if countdown is None:
            return frame
        status = (countdown.warning() if cook is not None else "") or frame.status
        return evolve(frame, sprites=[*frame.sprites, countdown.sprite(place)], status=status, alarm=countdown.alarm())

    def scene(self, view: ToqueView) -> list[Beat]:
        if view.phase is Phase.COOK:
            return []
        return Presentation(self, view).beats() if view.phase is Phase.VOTE else reveal(self, view)

    def finished_seats(self, view: ToqueView) -> list[int]:
        return [cook for cook in range(view.players) if cook not in view.actors]

    def beats(self, step: ShownStep[ToqueView]) -> list[Beat]:
        view = step.after
        if view.scene() != step.before.scene():
            call = [Beat(lambda: gathering(self.stage), seconds=None, lingers=True)] if self.is_shared else []
            return call + self.scene(view)
        if step.seat != view.viewer or step.by_hand:
            return []
        # A bot plays the seat that is being watched, so give the watcher time to see what it did.
        match step.events[0]:
            case Served():
                return [Beat(partial(self._served_frame, view), seconds=3, motion=0.9)]
            case Voted():
                return [Beat(partial(self._voted_frame, view), seconds=2, motion=0.9)]
        return [Beat(lambda: clearing(dining_room(self, step.before), cook=None), seconds=2)]

    def _served_frame(self, view: ToqueView) -> Frame:
        return evolve(self._kitchen(view, chalking=None).frame(), phase="cook")

    def _voted_frame(self, view: ToqueView) -> Frame:
        return evolve(Voting(dining_room(self, view), active=False).frame(), phase="vote")

    def read_out(self, view: ToqueView) -> list[str]:
        return table_text(view, self.names)

    def advice(self, view: ToqueView, move: Move) -> Advice:
        return advice_on(self, view, move)

    def quiet_places(self, view: ToqueView) -> list[QRectF]:
        if self.is_upright:
            return [band(column(self.stage), 0, 100)]
        if view.phase is Phase.COOK:
            return [band(self.stage, 10, RIVALS_HEIGHT)]
        room = dining_room(self, view)
        places = [inset(room.slates[cook], 24) for cook in (self.client.anchor, *room.order)]
        if view.players == 3:  # one slate has a side to itself, with bare wood above it
            lone = room.slates[room.order[-1]]
            places.insert(0, QRectF(lone.left(), 0, lone.width(), lone.top()))
        return places

    @classmethod
    def lesson(cls) -> Lesson:
        return lesson()

    def score_detail(self, view: ToqueView, seat: int) -> str:
        rounds = " + ".join(str(scores[seat]) for scores in view.past_scores) if len(view.past_scores) > 1 else ""
        won = ", ".join(award_name(award.merit) for award in awards_at(self) if seat in award.cooks)
        return f"{rounds}\n{won}".strip()

    def trophy(self) -> str:
        return "toque-hat"

    def escape(self) -> bool:
        was_chalking = self._chalking.gap is not None
        self._chalking.gap = None
        return was_chalking
