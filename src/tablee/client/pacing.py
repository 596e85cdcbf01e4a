"""Keeps a screen in step with the room during a scene.

A gate is a beat at which someone reads aloud. It lasts until they move on, or anyone does if they are not there.
"""

from typing import Protocol

from tablee.protocol.match import Cue, ForMatch, MoveOn, Role, Room, Status

PAST_THE_END = 10_000  # beats


class Screen(Protocol):
    status: Status
    is_connected: bool

    def send(self, message: ForMatch) -> None: ...


class Pacing:
    def __init__(self, screen: Screen, seats: tuple[int, ...]) -> None:
        self._screen = screen
        self._seats = seats
        self._reported = Cue()

    @property
    def _room(self) -> Room | None:
        return self._screen.status.room

    @property
    def cue(self) -> Cue:
        return self._room.cue if self._room else Cue()

    @property
    def follows(self) -> bool:
        return self._room is not None and self._room.role is Role.FOLLOWER

    @property
    def has_readers(self) -> bool:
        """If not, a gate is timed like any other beat."""
        return self._room is not None and bool(self._room.readers)

    def is_there(self, reader: int | None) -> bool:
        return self._room is not None and reader in self._room.readers

    def is_own(self, reader: int | None) -> bool:
        return reader in self._seats and self.is_there(reader)

    def may_move_on(self, reader: int | None) -> bool:
        if self._room is None or not self.has_readers:
            return False
        return self._room.is_hosts or (reader in self._seats if self.is_there(reader) else bool(self._seats))

    def holds(self, *, is_gate: bool) -> bool:
        """Whether a beat must stay until the room has passed it."""
        return self.follows or (is_gate and self.has_readers)

    def has_passed(self, cue: Cue, *, is_gate: bool) -> bool:
        """With no leader, each screen keeps its own speed from one gate to the next."""
        if self._room is None:
            return False
        is_binding = self._room.role is not Role.FREE or (is_gate and self.has_readers)
        return not self._screen.is_connected or (is_binding and self._room.cue > cue)

    def reach(self, cue: Cue) -> None:
        """The screen has got this far by itself."""
        if not self.follows:
            self._report(cue)

    def rest(self, scene: int) -> None:
        """A leader with nothing to show must hold nobody back."""
        if self._room and self._room.role is Role.LEADER:
            self._report(Cue(scene, PAST_THE_END))

    def move_on(self, gate: Cue) -> None:
        self._report(gate.following())

    def _report(self, cue: Cue) -> None:
        has_a_say = self._room is not None and (self._seats or self._room.is_hosts)
        if has_a_say and cue > max(self.cue, self._reported):
            self._reported = cue
            self._screen.send(MoveOn(cue=cue))
