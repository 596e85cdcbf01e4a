"""Where a state becomes a message. All that a screen ever learns of a match passes through here."""

from collections.abc import Iterable
from copy import deepcopy
from random import Random
from typing import Any, TypeVar

from attrs import evolve

from tablee.host.live_match import LiveMatch
from tablee.match.match import Match
from tablee.match.stars import known_in
from tablee.protocol.evening import PositionGiven, RecordGiven
from tablee.protocol.match import Status, Step, Sync
from tablee.rules.contract import Event, Game, Move, Viewer

Told = TypeVar("Told", bound=Sync | Step)


def sync_for(
    viewer: Viewer, match: Match, status: Status, seats: tuple[int, ...] = (), turn: int = 0, draft: Move | None = None
) -> Sync:
    return Sync(
        **_outlook(viewer, match, status, turn),
        setup=deepcopy(match.setup),  # its options and packs are dictionaries, which a client must not share
        seats=seats,
        events=seen_by(viewer, match.events),
        draft=None if draft is None else str(draft),
    )


def step_for(viewer: Viewer, match: Match, status: Status, turn: int = 0) -> Step:
    """The match's latest move."""
    mover, _move = match.played[-1]
    return Step(**_outlook(viewer, match, status, turn), mover=mover, events=seen_by(viewer, match.latest_events()))


def with_moves(told: Told, game: Game) -> Told:
    """From the view alone, as `tablee.api.View.moves` lists them."""
    if not told.due:
        return told
    return evolve(told, moves=tuple(map(str, game.stand_in(told.view).moves(told.view.seat))))


def made_up_position(live: LiveMatch, viewer: Viewer, rng: Random) -> PositionGiven:
    sample = live.match.game.sample(live.match.state.view(viewer), rng)
    return PositionGiven(turn=live.turn_of(viewer), position=sample.position())


def record_to_share(live: LiveMatch) -> RecordGiven:
    """Of a finished game. Its shuffles are enough to replay it."""
    return RecordGiven(record=evolve(live.record(), seed=0))


def seen_by(viewer: Viewer, events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(event.seen_by(viewer) for event in events)


def _outlook(viewer: Viewer, match: Match, status: Status, turn: int) -> dict[str, Any]:
    view = match.state.view(viewer)
    seat = viewer if isinstance(viewer, int) else None
    return {
        "seat": seat,
        "turn": turn,
        "due": seat is not None and seat in view.actors and status.levels[seat] is None,
        "view": view,
        "scores": view.result.scores if view.result else None,
        "played": len(match.played),
        "status": status,
        "stars": known_in(view, match.stars),
    }
