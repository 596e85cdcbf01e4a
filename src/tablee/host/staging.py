"""A game that starts from a chosen position, in which the rivals know their lines. It is never saved."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from tablee.bots.contract import Question
from tablee.bots.thinker import InlineThinker, Job, Reply
from tablee.host.host import Host
from tablee.host.live_match import LiveMatch
from tablee.match.match import Match
from tablee.match.setup import COLOURS, REGULARS, Seat, Setup
from tablee.registry import game_named
from tablee.rules.chance import Chance
from tablee.rules.contract import Game, Position


class _Prompter(InlineThinker):
    """A seat with no line left plays as its level does."""

    def __init__(self, game: Game, lines: Iterable[str]) -> None:
        self._game = game
        self._lines: dict[int, deque[str]] = {}
        for seat, move in (line.split(maxsplit=1) for line in lines):
            self._lines.setdefault(int(seat), deque()).append(move)

    def ask(self, job: Job[Any], reply: Reply[Any]) -> None:
        lines = self._lines.get(job.view.seat) if isinstance(job, Question) else None
        reply(self._game.parse_move(lines.popleft()) if lines else job())


def staged_host(position: Position, rival_moves: Iterable[str], seated: Callable[[Setup], Setup]) -> Host:
    """The person takes seat 0, and `seated` gives them their name."""
    game = game_named(position["game"])
    state = game.read_position(position, Chance(0))
    rivals = (Seat(COLOURS[seat], "medium", face=REGULARS[seat - 1]) for seat in range(1, state.players))
    match = Match(seated(Setup(game.id, (Seat(COLOURS[0]), *rivals))), seed=0)
    match.state = state
    return Host(LiveMatch(match), _Prompter(game, rival_moves))
