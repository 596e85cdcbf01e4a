"""What a game's table must do: draw a view, and turn a move into beats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, cast

from PySide6.QtCore import QRectF, QSizeF

from tablee.client.client import Client
from tablee.client.steps import ShownStep
from tablee.registry import part_of
from tablee.rules.contract import PUBLIC, Event, Move, Refusal, Result, View, clockwise
from tablee.text.language import _, listed, ngettext
from tablee.text.wording import level_name, wording_for
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.aids import Aids
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Player
from tablee.ui.stage.sprites import Beat, Frame, Objection, Sprite, Target
from tablee.ui.stage.stage import column
from tablee.ui.style.painting import band
from tablee.ui.style.widgets import is_upright
from tablee.ui.table.advice import Advice, advised
from tablee.ui.table.illustration import Illustration
from tablee.ui.table.lesson import Lesson
from tablee.ui.table.stopwatch import Stopwatch

V = TypeVar("V", bound=View)
MOST_NAMED = 4  # more names would not fit the status line


class Table(ABC, Generic[V]):
    illustrations: ClassVar[Mapping[str, Illustration]]  # the pictures of its rules, by name
    shows_seat_colours = True
    piece_sound = Sound.CARD
    emblem_width = 0  # of `final_emblem`

    def __init__(self, client: Client) -> None:
        self.client = client
        self.wording = wording_for(client.setup.game)
        self.stage = QRectF()
        self.by_touch = False
        self.aids = Aids()
        self.stopwatch = Stopwatch()
        self.drawer: int | None = None  # the seat whose things lie open, on an upright table
        self.offer_picture: Callable[[Look, QSizeF], None] = lambda _look, _size: None

    @abstractmethod
    def frame(self, view: V) -> Frame:
        """The table at rest, ready for the person due to act, if there is one."""

    @abstractmethod
    def beats(self, step: ShownStep[V]) -> list[Beat]:
        """With none, the table goes straight to its new frame, and nobody is interrupted."""

    def scene(self, view: V) -> list[Beat]:
        """The scene that leads to this view. Each beat has its cue, and every screen must count them alike."""
        return []

    def finished_seats(self, view: V) -> list[int]:
        """Where all act at once, those who already have."""
        return []

    @abstractmethod
    def score_detail(self, view: V, seat: int) -> str:
        """How a final score came about."""

    @abstractmethod
    def read_out(self, view: V) -> list[str]:
        """The whole table in words."""

    @abstractmethod
    def advice(self, view: V, move: Move) -> Advice:
        """Shows a move of the viewer's on the table, with a reason for it."""

    @abstractmethod
    def quiet_places(self, view: V) -> list[QRectF]:
        """Where a card of advice hides little that matters, the best first."""

    def advised(self, frame: Frame, advice: Advice) -> Frame:
        places = self.quiet_places(self.view)
        if self.is_upright:  # where a card spans the table, and may have to go at any height
            whole = column(self.stage)
            places += [band(whole, top, 1) for top in range(0, int(whole.height()), 12)]
        return advised(frame, advice, self.stage, places)

    def leads_to(self, draft: Move, move: Move) -> bool:
        """Whether a hint of that move is still of use to someone who has begun this one."""
        return isinstance(draft, type(move))

    def forced_move(self, view: V) -> Move | None:
        """The only move that the person due to act can make."""
        return None

    def move_text(self, view: V, move: Move) -> str:
        """For the review, in a game whose decisions are appraised."""
        return str(move)

    def contrast(self, view: V, good: Move, poor: Move) -> str:
        """A fact of the table that speaks for one move against another, if there is any."""
        return ""

    def occasion(self, view: V) -> str:
        """What a decision was about, where the move alone does not say."""
        return ""

    @classmethod
    @abstractmethod
    def lesson(cls) -> Lesson:
        """The guided first game."""

    def ranking(self, view: V, result: Result) -> dict[int, int]:
        """Each seat's rank, in the order of the final screen."""
        ranks = {seat: 1 + sum(other > score for other in result.scores) for seat, score in enumerate(result.scores)}
        return dict(sorted(ranks.items(), key=lambda each: each[1]))

    def final_detail(self, view: V, seat: int) -> str:
        return _("Resigned: a bot played on") if seat in self.client.status.resigned else self.score_detail(view, seat)

    def trophy(self) -> str:
        return "crown"

    def final_emblem(self, view: V, seat: int) -> Look | None:
        """Something small for the seat's line on the final screen."""
        return None

    def escape(self) -> bool:
        """Backs out of whatever is half done, and says whether anything was."""
        had_draft = self.client.draft is not None
        self.client.drop_draft()
        return had_draft

    def toggle_drawer(self, seat: int) -> None:
        self.drawer = None if seat == self.drawer else seat

    def close_drawer(self) -> bool:
        """Says whether it was open."""
        was_open = self.drawer is not None
        self.drawer = None
        return was_open

    @property
    def is_upright(self) -> bool:
        return is_upright(self.stage)

    @property
    def how_to_skip(self) -> str:
        if self.client.pacing.follows:
            return ""
        return _("Tap to skip ahead") if self.by_touch else _("Click to skip ahead")

    @property
    def view(self) -> V:
        return cast(V, self.client.view)

    @property
    def names(self) -> list[str]:
        return self.client.setup.names()

    @property
    def is_shared(self) -> bool:
        return self.client.is_shared

    @property
    def is_onlooking(self) -> bool:
        """It has no seat, and no secret to show: it is a shared screen, or a watcher's."""
        return not self.client.seats and self.client.view.viewer is PUBLIC

    def seats_from_anchor(self) -> list[int]:
        return clockwise(self.client.anchor, len(self.client.setup.seats))

    def player(self, seat: int, view: View | None = None) -> Player:
        """Given a view, it also shows whether the seat is due."""
        place = self.client.setup.seats[seat]
        level = self.client.status.levels[seat]
        due = view is not None and seat in view.actors
        return Player(
            name=self.names[seat],
            face=self.client.setup.portrait_at(seat),
            colour=place.colour if self.shows_seat_colours else "",
            level=level_name(level) if level else "",
            due=due,
            thinking=due and bool(level),
            away=seat in self.client.status.away,
        )

    def prompt(self, seat: int, instruction: str) -> str:
        return f"{self.names[seat]} · {instruction}" if self.client.has_several_seats else instruction

    def waiting(self, view: View) -> str:
        if view.result:
            return self.wording.verdict(view.result, self.names)
        status = self.client.status
        absent = [self.names[seat] for seat in view.actors if seat in status.away and not status.levels[seat]]
        if absent and len(absent) == len(view.actors):
            return ngettext(
                "Waiting for {names} to come back…",
                "Waiting for {names} to come back…",
                len(absent),
                names=listed(absent),
            )
        if len(view.actors) > MOST_NAMED:
            return _("Waiting for {count} players…", count=len(view.actors))
        return _("Waiting for {names}…", names=listed(self.names[seat] for seat in view.actors))

    def told(self, *events: Event) -> str:
        return " ".join(line for event in events for line in self.wording.event(event, self.names))

    def explain(self, refusal: Refusal | None) -> Objection | None:
        return Objection(self.wording.refusal(refusal, self.names), refusal.code) if refusal else None

    def only_move(self) -> Move | None:
        """The listed move, when there is just one. It is forced only in a game that lists them all."""
        moves = self.client.moves()
        return moves[0] if len(moves) == 1 else None

    def play(self, move: Move) -> Objection | None:
        return self.explain(self.client.play(move))

    def set_draft(self, draft: Move) -> Objection | None:
        return self.explain(self.client.set_draft(draft))

    def move_target(
        self, key: str, rect: QRectF, move: Move, preview: Callable[[], Sequence[Sprite]] = tuple, **details: Any
    ) -> Target:
        refusal = self.explain(self.client.check(move))
        return Target(key, rect, lambda: self.play(move), refusal, preview, **details)

    def draft_target(
        self, key: str, rect: QRectF, draft: Move, preview: Callable[[], Sequence[Sprite]] = tuple, **details: Any
    ) -> Target:
        refusal = self.explain(self.client.check_draft(draft))
        return Target(key, rect, lambda: self.set_draft(draft), refusal, preview, **details)


def table_class(game: str) -> type[Table[Any]]:
    table: type[Table[Any]] = part_of(game, "table")
    return table
