"""Plays a move that leaves no choice, for someone who has asked for that."""

from typing import Any

from attrs import evolve

from tablee.text.language import _
from tablee.ui.stage.sprites import Beat, Frame
from tablee.ui.table.table import Table

NOTICE_SECONDS = 0.9


class ForcedMoves:
    def __init__(self, table: Table[Any]) -> None:
        self.are_allowed = True
        self._table = table
        self._left_alone: int | None = None  # by the number of moves before it

    def leave_this_one(self) -> None:
        """The game has gone back to it, and to play it again at once would undo the undoing."""
        self._left_alone = self._table.client.played

    def beat(self) -> Beat | None:
        """Says what is about to be played. The move follows as soon as the screen is ready for one."""
        table = self._table
        client = table.client
        view = client.view
        seat = client.acting
        if (
            not (table.aids.forced_moves and self.are_allowed)
            or seat is None
            or seat.draft
            or client.played == self._left_alone
        ):
            return None
        move = table.forced_move(view)
        if move is None:
            return None
        words = _("Your only move: {move}.", move=table.move_text(view, move))
        known = seat.view
        seat.leave_standing_bid(lambda now: move if now is known else None)

        def draw() -> Frame:
            return evolve(table.frame(view), status=words)

        return Beat(draw, NOTICE_SECONDS)
